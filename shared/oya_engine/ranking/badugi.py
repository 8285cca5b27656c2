"""Badugi: the most cards of different ranks and suits, and then the lowest, with the ace low."""

from oya_engine.cards import ace_low, rank_of, suit_of
from oya_engine.data import Value

from .high import KICKERS, Ranking

_KINDS = ("", "badugi-1", "badugi-2", "badugi-3", "badugi-4")  # by how many cards count


class Badugi(Ranking):
    is_low = True
    size = 4

    def _best(self, hand: list[int]) -> tuple[int, list[int]]:
        # Each group is some cards that may play together, with masks of their ranks and suits.
        groups: list[tuple[list[int], int, int]] = [([], 0, 0)]
        for card in hand:
            rank, suit = 1 << rank_of(ace_low(card)), 1 << suit_of(card)
            for cards, ranks, suits in list(groups):
                if not (ranks & rank or suits & suit):
                    groups.append((cards + [card], ranks | rank, suits | suit))
        return max([((len(cards) << 13) | (KICKERS ^ ranks), cards) for cards, ranks, _ in groups])

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength, _ = self._best(hand)
        return strength

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        _, cards = self._best(hand)
        return sorted(cards, key=lambda card: -ace_low(card))

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        value = super().value(hand, board, strength)
        if value:
            value["kind"] = _KINDS[len(value["cards"])]
        return value

    def decider(self, winner: int, loser: int) -> str:
        return "tie" if winner == loser else "rank"


BADUGI = Badugi()
