"""Three Card Poker's ranking, in which a straight beats a flush."""

from oya_engine.cards import ACE, suit_of

from .high import FLUSH, HIGH_CARD, PAIR, STRAIGHT, STRAIGHT_FLUSH, TRIPS, Ranking, high, top_bit

KINDS = (HIGH_CARD, PAIR, FLUSH, STRAIGHT, TRIPS, STRAIGHT_FLUSH)  # worst first
_ACE_TWO_THREE = (1 << ACE) | 3


class ThreeCardRanking(Ranking):
    size = 3

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength = high(hand, False)
        kind, ranks = strength >> 26, strength >> 13
        if kind == HIGH_CARD:
            flush = len({suit_of(card) for card in hand}) == 1
            if ranks == _ACE_TWO_THREE or ranks & (ranks >> 1) & (ranks >> 2):
                kind = STRAIGHT_FLUSH if flush else STRAIGHT
                strength = (2 if ranks == _ACE_TWO_THREE else top_bit(ranks)) << 13
            elif flush:
                kind = FLUSH
        # The kind is replaced by its place in this game's own order.
        return (KINDS.index(kind) << 26) | (strength & ((1 << 26) - 1))

    def kind(self, strength: int) -> int:
        return KINDS[strength >> 26]


THREE_CARDS = ThreeCardRanking()
