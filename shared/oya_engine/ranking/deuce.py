"""Deuce-to-seven low: the worst high hand wins, and the ace is only high."""

from collections.abc import Iterator

from oya_engine.cards import ACE, rank_of

from .high import FLUSH, HIGH_CARD, STRAIGHT, STRAIGHT_FLUSH, Ranking, high, short_order

_WORST = (1 << 30) - 1
_FIVE_HIGH = 1 << 3
_ACE_TO_FIVE = (1 << ACE) | 15


def _fours(cards: list[int]) -> Iterator[list[int]]:
    for fourth in range(len(cards)):
        for third in range(fourth):
            for second in range(third):
                for first in cards[:second]:
                    yield [first, cards[second], cards[third], cards[fourth]]


class DeuceLow(Ranking):
    is_low = True

    def __init__(self, short: bool = False) -> None:
        self.short = short

    def _of_five(self, cards: list[int]) -> int:
        strength = high(cards)
        kind, ranks = strength >> 26, strength & ((1 << 26) - 1)
        if kind in (STRAIGHT, STRAIGHT_FLUSH) and ranks == _FIVE_HIGH << 13:
            kind, ranks = HIGH_CARD if kind == STRAIGHT else FLUSH, _ACE_TO_FIVE << 13
        return _WORST - (((short_order(kind) if self.short else kind) << 26) | ranks)

    def _best(self, cards: list[int]) -> tuple[int, list[int]]:
        cards = sorted(cards)
        five = cards[:5]
        best = self._of_five(five)
        for top in range(5, len(cards)):
            if self.kind(best) == HIGH_CARD and rank_of(cards[top]) > rank_of(five[-1]):
                break  # A higher card can only make it worse.
            for four in _fours(cards[:top]):
                strength = self._of_five(four + [cards[top]])
                if strength > best:
                    best, five = strength, four + [cards[top]]
        return best, five

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength, _ = self._best(hand + board)
        return strength

    def kind(self, strength: int) -> int:
        place = (_WORST - strength) >> 26
        return short_order(place) if self.short else place

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        _, five = self._best(hand + board)
        ranks = [rank_of(card) for card in five]
        return sorted(five, key=lambda card: -(ranks.count(rank_of(card)) * 64 + card))

    def decider(self, winner: int, loser: int) -> str:
        return "tie" if winner == loser else "rank"


DEUCE_LOW = DeuceLow()
SHORT_DEUCE_LOW = DeuceLow(short=True)
