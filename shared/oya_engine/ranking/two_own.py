"""Any ranking of five cards, played with exactly two of the hand and three of the board."""

from oya_engine.cards import ACE
from oya_engine.data import Beaten, Value

from .any_high import AnyHigh
from .high import Ranking
from .omaha import groups_of

# The ranks of each straight, from the highest down to the one in which the ace is low.
_RUNS = [31 << foot for foot in range(8, -1, -1)] + [(1 << ACE) | 15]
_SHORT_RUNS = _RUNS[:5] + [(1 << ACE) | (15 << 4)]


class TwoOwn(Ranking):
    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.is_low = ranking.is_low

    def pairs_of(self, hand: list[int]) -> list[list[int]]:
        return groups_of(hand, 2)

    def triples_for(self, pair: list[int], board: list[int]) -> list[list[int]]:
        return groups_of(board, 3)

    def _best(self, hand: list[int], board: list[int], known: int = 0) -> tuple[int, list[int]]:
        """Two cards can do no better than with the whole board, which rules most of them out.

        If the best strength is `known`, the search ends as soon as it is reached.
        """
        best, five, strength_of = 0, hand, self.ranking.strength
        bounds = []
        for pair in self.pairs_of(hand):  # A comprehension would be a call too deep for the Pico.
            bounds.append((-strength_of(pair, board), pair))
        for bound, pair in sorted(bounds):
            if best >= -bound:
                break
            for triple in self.triples_for(pair, board) if len(board) > 3 else [board]:
                strength = strength_of(pair, triple)
                if strength > best:
                    best, five = strength, pair + triple
                if best >= -bound or (known and best == known):
                    return best, five
        return best, five

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength, _ = self._best(hand, board)
        return strength

    def kind(self, strength: int) -> int:
        return self.ranking.kind(strength)

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        _, five = self._best(hand, board)
        return self.ranking.playing(five, [])

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        strength, five = self._best(hand, board, strength)
        return self.ranking.value(five, [], strength)

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        return self.ranking.beaten(winner, player, loser)

    def decider(self, winner: int, loser: int) -> str:
        return self.ranking.decider(winner, loser)


class TwoOwnHigh(TwoOwn):
    """It tries only the few groups that could make the best high hand, however long the board.

    A wild card is as good as any other, so as many are used as may be.
    """

    ranking: AnyHigh

    def _parted(self, cards: list[int]) -> tuple[list[int], list[int]]:
        """The wild cards, and the others from the highest down."""
        wilds = [card for card in cards if (card >> 2) in self.ranking.wild]
        return wilds, sorted([card for card in cards if card not in wilds], reverse=True)

    def pairs_of(self, hand: list[int]) -> list[list[int]]:
        wilds, naturals = self._parted(hand)
        if len(wilds) > 1:
            return [wilds[:2]]
        return [wilds + [card] for card in naturals] if wilds else groups_of(naturals, 2)

    def triples_for(self, pair: list[int], board: list[int]) -> list[list[int]]:
        wilds, naturals = self._parted(board)
        wanted = 3 - len(wilds)
        if wanted <= 0:
            return [wilds[:3]]
        _, own = self._parted(pair)
        orders = _for_sets(own, naturals) + [naturals, self._for_a_straight(own, naturals, wanted)]
        for suit in range(4):
            if not [card for card in own if card & 3 != suit]:
                suited = [card for card in naturals if card & 3 == suit]
                if len(suited) >= wanted:
                    orders += [suited, self._for_a_straight(own, suited, wanted)]
        triples: list[list[int]] = []
        for cards in orders:
            if cards and wilds + cards[:wanted] not in triples:
                triples.append(wilds + cards[:wanted])
        return triples

    def _for_a_straight(self, own: list[int], common: list[int], wanted: int) -> list[int]:
        """The common cards that fit the highest straight that holds `own`, if there is one."""
        held, by_rank = 0, {card >> 2: card for card in common}
        for card in own:
            held |= 1 << (card >> 2)
        for run in _SHORT_RUNS if self.ranking.short else _RUNS:
            if not held & ~run:
                cards = [card for rank, card in by_rank.items() if (run ^ held) & (1 << rank)]
                if len(cards) >= wanted:
                    return sorted(cards)
        return []


def _for_sets(own: list[int], common: list[int]) -> list[list[int]]:
    """The common cards in several orders. Each starts with one or two ranks that make a set."""
    ranks, held = [card >> 2 for card in common], [card >> 2 for card in own]
    leads = [rank for rank in held if rank in ranks]
    grouped = [rank for rank in ranks if rank not in held and ranks.count(rank) > 1]
    leads += grouped[:1] + [rank for rank in grouped if ranks.count(rank) > 2][:1]
    orders = []
    for first in leads:
        leading = [card for card in common if card >> 2 == first]
        for second in leads:
            cards = leading + [card for card in common if card >> 2 == second != first]
            orders.append(cards + [card for card in common if card not in cards])
    return orders
