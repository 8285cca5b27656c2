"""Ace-to-five lows: razz, and the eight-or-better half of a hi/lo pot."""

from oya_engine.cards import ace_low

from .high import Ranking, high

_WORST = (1 << 30) - 1
NO_LOW = 0


def eights(cards: list[int]) -> int:
    """The ranks from ace to eight among these cards, the ace as bit 0."""
    mask = 0
    for card in cards:
        mask |= 1 << (ace_low(card) >> 2)
    return mask & 0xFF


def eight_low(ranks: int) -> int:
    """The strength of the five lowest of these ranks."""
    rest = ranks  # Each `rest & (rest - 1)` drops the lowest rank that is left.
    for _ in range(4):
        rest &= rest - 1
    if not rest:
        return NO_LOW
    unused = rest & (rest - 1)
    return _WORST - ((ranks ^ unused) << 13)


class Low(Ranking):
    is_low = True

    def strength(self, hand: list[int], board: list[int]) -> int:
        # Every new rank is taken before any second card of a rank, lowest first. So the sort key
        # has the number of earlier cards of the same rank above the card's own six bits.
        cards = sorted(ace_low(card) for card in hand + board)
        ranks = [card >> 2 for card in cards]
        order = sorted(((at - ranks.index(card >> 2)) << 6) | card for at, card in enumerate(cards))
        return _WORST - high([key & 63 for key in order[:5]], False)

    def kind(self, strength: int) -> int:
        return (_WORST - strength) >> 26

    def arranged(self, cards: list[int], strength: int) -> list[int]:
        ranks = [card >> 2 for card in cards]
        return sorted(cards, key=lambda card: -(ranks.count(card >> 2) * 64 + ace_low(card)))

    def decider(self, winner: int, loser: int) -> str:
        return "tie" if winner == loser else "rank"


class EightLow(Low):
    def strength(self, hand: list[int], board: list[int]) -> int:
        return eight_low(eights(hand + board))


LOW = Low()
EIGHT_LOW = EightLow()
