"""Omaha's rankings: exactly two cards of the hand and three of the board."""

from collections.abc import Callable

from .high import Ranking, high
from .low import NO_LOW, EightLow, eight_low, eights


def groups_of(cards: list[int], size: int) -> list[list[int]]:
    """Every two or three of these different cards."""
    if size == 2:
        return [[first, second] for at, second in enumerate(cards) for first in cards[:at]]
    return [
        [first, cards[second], cards[third]]
        for third in range(len(cards))
        for second in range(third)
        for first in cards[:second]
    ]


class _TwoAndThree:
    """This does not derive from Ranking, or MicroPython would search that before a second base."""

    _best: Callable[[list[int], list[int]], tuple[int, list[int]]]
    arranged: Callable[[list[int], int], list[int]]

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength, _ = self._best(hand, board)
        return strength

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        strength, cards = self._best(hand, board)
        return self.arranged(cards, strength)


class OmahaHigh(_TwoAndThree, Ranking):
    def strength(self, hand: list[int], board: list[int]) -> int:
        """Two cards can do no better than with the whole board, which rules most of them out."""
        best, triples = 0, groups_of(board, 3) or [board]
        for bound, pair in sorted([(-high(pair + board), pair) for pair in groups_of(hand, 2)]):
            for triple in triples:
                if best >= -bound:
                    return best
                best = max(best, high(pair + triple))
        return best

    def _best(self, hand: list[int], board: list[int]) -> tuple[int, list[int]]:
        best, cards = 0, hand
        triples = groups_of(board, 3) or [board]
        for pair in groups_of(hand, 2):
            for triple in triples:
                strength = high(pair + triple)
                if strength > best:
                    best, cards = strength, pair + triple
        return best, cards


class OmahaLow(_TwoAndThree, EightLow):
    def _best(self, hand: list[int], board: list[int]) -> tuple[int, list[int]]:
        best, cards = NO_LOW, hand
        pairs = groups_of([card for card in hand if eights([card])], 2)
        if not pairs:
            return best, cards
        for triple in groups_of([card for card in board if eights([card])], 3):
            common = eights(triple)
            for pair in pairs:
                if (strength := eight_low(common | eights(pair))) > best:
                    best, cards = strength, pair + triple
        return best, cards


OMAHA_HIGH = OmahaHigh()
OMAHA_LOW = OmahaLow()
