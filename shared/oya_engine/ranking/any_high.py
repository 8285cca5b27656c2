"""The high hand of a recipe: any number of cards, wild cards, and the short pack.

A hand is built from the ranks that are held, from the best kind down. No stand-in is ever tried for
a wild card, so four of them take no longer than none. Strengths are laid out as in `high`.
"""

from collections.abc import Sequence

from oya_engine.cards import ACE, card_of, rank_of, suit_of
from oya_engine.data import Beaten, Value

from .high import (
    FIVE_OF_A_KIND,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    KICKERS,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    Ranking,
    short_order,
    top_bit,
    top_rank,
)

_FIVE = 3  # the rank. In a short pack, the ace takes its place at the foot of a straight.
_BITS_IN = bytes([bin(mask).count("1") for mask in range(32)])
# By kind: how many cards there are of each rank that makes the hand, and of each kicker.
_COPIES = ((1, 0), (2, 1), (2, 1), (3, 1), (1, 0), (1, 0), (3, 2), (4, 1), (1, 0), (5, 0))


def _highest(ranks: int, count: int) -> int:
    kept, bit = 0, 1 << ACE
    while count and bit:
        if ranks & bit:
            kept |= bit
            count -= 1
        bit >>= 1
    return kept


def _run_top(ranks: int, wilds: int) -> int:
    """The bit of the top card of the best straight that the wild cards can fill, or 0."""
    ranks = (ranks << 1) | (ranks >> ACE)  # The ace also goes below the two.
    for foot in range(9, -1, -1):
        if _BITS_IN[(ranks >> foot) & 31] + wilds >= 5:
            return 8 << foot
    return 0


class AnyHigh(Ranking):
    def __init__(self, wild: Sequence[int] = (), short: bool = False) -> None:
        self.wild = wild  # the ranks that are
        self.short = short

    def strength(self, hand: list[int], board: list[int]) -> int:
        suits, lengths, wilds = [0, 0, 0, 0], [0, 0, 0, 0], 0
        for card in hand + board:
            if (card >> 2) in self.wild:
                wilds += 1
            else:
                suits[card & 3] |= 1 << (card >> 2)
                lengths[card & 3] += 1
        flushes = [suits[suit] for suit in range(4) if lengths[suit] + wilds >= 5]
        kind, made, kickers = self._built(suits, flushes, wilds)
        return ((short_order(kind) if self.short else kind) << 26) | (made << 13) | kickers

    def _built(self, suits: list[int], flushes: list[int], wilds: int) -> tuple[int, int, int]:
        """The best kind, the ranks that make it, and its kickers."""
        c, d, h, s = suits
        ranks = c | d | h | s
        pairs = ((c | d) & (h | s)) | (c & d) | (h & s)
        trips = (c & d & (h | s)) | (h & s & (c | d))
        # `reach[n]` has the ranks of which there are at least n cards, counting the wild ones.
        reach = [KICKERS] * (wilds + 1) + [ranks, pairs, trips, c & d & h & s, 0]
        if reach[5]:
            return FIVE_OF_A_KIND, top_bit(reach[5]), 0
        flush = straight_flush = 0
        for suit in flushes:
            straight_flush = max(straight_flush, self._straight(suit, wilds))
            flush = max(flush, _highest(suit | _highest(KICKERS ^ suit, wilds), 5))
        if straight_flush:
            return STRAIGHT_FLUSH, straight_flush, 0
        # Each set below takes every wild card, because a spare one would make it a larger set.
        if four := top_bit(reach[4]):
            return QUADS, four, top_bit(ranks & ~four)
        three = top_bit(reach[3])
        if three and pairs & ~three and not (flush and self.short):
            return FULL_HOUSE, three, top_bit(pairs & ~three)
        if flush:
            return FLUSH, flush, 0
        if straight := self._straight(ranks, wilds):
            return STRAIGHT, straight, 0
        if three:
            return TRIPS, three, _highest(ranks & ~three, 2)
        if pairs & (pairs - 1):
            pairs = _highest(pairs, 2)
            return TWO_PAIR, pairs, top_bit(ranks & ~pairs)
        if two := top_bit(reach[2]):
            return PAIR, two, _highest(ranks & ~two, 3)
        return HIGH_CARD, _highest(reach[1], 5), 0

    def _straight(self, ranks: int, wilds: int) -> int:
        return _run_top(ranks | ((ranks >> ACE) << _FIVE) if self.short else ranks, wilds)

    def kind(self, strength: int) -> int:
        return short_order(strength >> 26) if self.short else strength >> 26

    def _places(self, strength: int) -> list[int]:
        """The rank of each card of a hand of this strength, the most telling first."""
        kind, made = self.kind(strength), (strength >> 13) & KICKERS
        if kind in (STRAIGHT, STRAIGHT_FLUSH):
            top, below_the_pack = top_rank(made), _FIVE if self.short else -1
            return [ACE if rank == below_the_pack else rank for rank in range(top, top - 5, -1)]
        places = []
        for ranks, copies in zip((made, strength & KICKERS), _COPIES[kind]):
            for rank in range(ACE, -1, -1):
                if ranks & (1 << rank):
                    places += [rank] * copies
        return places

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        """A wild card takes the place of the card that it stands for."""
        strength, cards = self.strength(hand, board), sorted(hand + board)
        places = self._places(strength)
        wilds = [card for card in cards if rank_of(card) in self.wild]
        naturals = [card for card in cards if card not in wilds]
        if self.kind(strength) in (FLUSH, STRAIGHT_FLUSH):
            fitting = [suit_of(card) for card in naturals if rank_of(card) in places]
            suit = max(range(4), key=fitting.count)
            naturals = [card for card in naturals if suit_of(card) == suit]
        playing: list[int] = []
        for rank in places:
            held = [card for card in naturals if rank_of(card) == rank and card not in playing]
            playing.append(held[-1] if held else wilds.pop())
        return playing

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        value = super().value(hand, board, strength)
        if value:
            placed = zip(value["cards"], self._places(value["strength"]))
            if wilds := [[card, rank] for card, rank in placed if rank_of(card) in self.wild]:
                value["wilds"] = wilds
        return value

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        beaten = super().beaten(self._as_natural(winner), player, self._as_natural(loser))
        beaten["value"] = loser
        return beaten

    def _as_natural(self, value: Value) -> Value:
        cards = [card_of(rank, 0) for rank in self._places(value["strength"])]
        return {"strength": value["strength"], "cards": cards}


ANY_HIGH = AnyHigh()
SHORT_HIGH = AnyHigh(short=True)
