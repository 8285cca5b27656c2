"""The two house rankings of five-card draw, in which suits part equal hands."""

from oya_engine.cards import JOKER, SPADES, card_of, rank_of, suit_of
from oya_engine.data import Value

from .high import (
    FIVE_OF_A_KIND,
    FLUSH,
    HIGH_CARD,
    KICKERS,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    Ranking,
    high,
    top_bit,
    top_rank,
)


class NeverSplit(Ranking):
    """`draw`: the spade in the pair or the suit of the top card stands in for the kickers."""

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength = high(hand)
        kind, lead = strength >> 26, top_rank((strength >> 13) & KICKERS)
        if kind in (PAIR, TWO_PAIR):
            has_the_spade = card_of(lead, SPADES) in hand
            return (strength & ~KICKERS) | (1 if has_the_spade else 0)
        if kind in (HIGH_CARD, STRAIGHT, FLUSH, STRAIGHT_FLUSH):
            return strength | max(suit_of(card) for card in hand if rank_of(card) == lead)
        return strength

    def decider(self, winner: int, loser: int) -> str:
        if winner == loser or (winner >> 13) != (loser >> 13):
            return super().decider(winner, loser)
        return "spade" if self.kind(winner) in (PAIR, TWO_PAIR) else "suit"


class TopCardThenSuit(Ranking):
    """`draw-first`: a flush goes by its top card, then its suit. The joker is wild."""

    def strength(self, hand: list[int], board: list[int]) -> int:
        if JOKER in hand:
            rest = [card for card in hand if card != JOKER]
            if len({rank_of(card) for card in rest}) == 1:
                return (FIVE_OF_A_KIND << 26) | (1 << rank_of(rest[0]) << 13)
            return max(self.strength(rest + [card], []) for card in _stand_ins(rest))
        strength = high(hand)
        if (strength >> 26) not in (FLUSH, STRAIGHT_FLUSH):
            return strength
        ranks = (strength >> 13) & KICKERS
        # The top card is a five at least, so its mask leaves the two lowest bits for the suit.
        top = top_bit(ranks)
        return ((strength >> 26) << 26) | ((top | suit_of(hand[0])) << 13) | (ranks ^ top)

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        """The joker takes the place and the rank of the card that it stands for."""
        value = super().value(hand, board, strength)
        if value:
            value["home_names"] = True
        if value and JOKER in hand:
            rest, strength = [card for card in value["cards"] if card != JOKER], value["strength"]
            # If no card of the pack gives this strength, the hand is five of a kind.
            value["cards"], value["joker"] = rest + [JOKER], rank_of(rest[0])
            for card in _stand_ins(rest):
                if self.strength(rest + [card], []) == strength:
                    natural = self.arranged(rest + [card], strength)
                    value["cards"] = [JOKER if other == card else other for other in natural]
                    value["joker"] = rank_of(card)
        return value

    def decider(self, winner: int, loser: int) -> str:
        suits_differ_first = 0 < ((winner ^ loser) >> 13) < 4
        if self.kind(winner) in (FLUSH, STRAIGHT_FLUSH) and suits_differ_first:
            return "suit"
        return super().decider(winner, loser)


def _stand_ins(hand: list[int]) -> list[int]:
    """The cards to try for a joker: one of each rank, in the hand's own suit if that is free."""
    cards = []
    for rank in range(13):
        unheld = [card_of(rank, suit_of(hand[0] + step)) for step in range(4)]
        cards += [card for card in unheld if card not in hand][:1]
    return cards


NEVER_SPLIT = NeverSplit()
TOP_CARD_THEN_SUIT = TopCardThenSuit()
