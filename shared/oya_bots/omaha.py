"""Omaha's strengths, worked out from the ranks that are held instead of from sixty hands of five.

This is about eight times as quick as the engine's ranking, and a bot ranks hundreds of hands for a
move. It ignores some kickers that seldom matter. Sets of ranks are masks, as in `ranking.high`.
"""

from oya_engine.cards import ACE
from oya_engine.ranking.high import (
    FLUSH,
    FULL_HOUSE,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    Ranking,
    straight_top,
    top_bit,
)
from oya_engine.ranking.low import eight_low


def _masks(cards: list[int]) -> tuple[list[int], int, int, int]:
    """The ranks of each suit, and those that are there at least once, twice and three times."""
    suits, once, twice, thrice = [0, 0, 0, 0], 0, 0, 0
    for card in cards:
        rank = 1 << (card >> 2)
        suits[card & 3] |= rank
        thrice |= twice & rank
        twice |= once & rank
        once |= rank
    return suits, once, twice, thrice


def _top_two(ranks: int) -> int:
    first = top_bit(ranks)
    return first | top_bit(ranks ^ first)


def _straight(own: int, common: int) -> int:
    """The top card of the best straight that takes two of the first ranks and three others."""
    if not straight_top(own | common):
        return 0
    own, common = (own << 1) | (own >> ACE), (common << 1) | (common >> ACE)
    for foot in range(9, -1, -1):
        held, missing = (own >> foot) & 31, ~(common >> foot) & 31
        if held & missing == missing and held & (held - 1):
            missing &= missing - 1
            if not missing & (missing - 1):  # The board lacks two ranks at most.
                return 8 << foot
    return 0


class _High(Ranking):
    def strength(self, hand: list[int], board: list[int]) -> int:
        own_suits, own, own_pairs, _ = _masks(hand)
        suits, common, pairs, trips = _masks(board)
        best = 0
        for suit in range(4):
            held, rest = own_suits[suit], suits[suit] & (suits[suit] - 1)
            if held & (held - 1) and rest & (rest - 1):
                if top := _straight(held, suits[suit]):
                    return (STRAIGHT_FLUSH << 26) | (top << 13)
                best = (FLUSH << 26) | (top_bit(held) << 13)
        matched, sets = own & common, own_pairs & common
        if pairs:
            if quads := (own_pairs & pairs) | (own & trips):
                return (QUADS << 26) | (top_bit(quads) << 13)
            three, two = top_bit(sets), top_bit(pairs)
            if own & pairs > three and matched & (matched - 1):
                three = top_bit(own & pairs)
                two = top_bit(matched ^ three)
            if trips > three and own_pairs:
                three, two = top_bit(trips), top_bit(own_pairs)
            if three:
                return (FULL_HOUSE << 26) | (three << 13) | two
        if best:
            return best
        if top := _straight(own, common):
            return (STRAIGHT << 26) | (top << 13)
        if three := top_bit(sets | (own & pairs) | trips):
            return (TRIPS << 26) | (three << 13) | (0 if three & sets else own & ~three)
        if matched & (matched - 1):
            best = _top_two(matched)
        if pairs and matched | own_pairs:
            best = max(best, top_bit(pairs) | top_bit(matched | own_pairs))
        if best:
            return (TWO_PAIR << 26) | (best << 13) | (own & ~best if pairs else 0)
        if two := top_bit(matched | own_pairs | pairs):
            return (PAIR << 26) | (two << 13) | (own & ~two)
        return own << 13


class _Low(Ranking):
    def strength(self, hand: list[int], board: list[int]) -> int:
        own, common, best = _eights(hand), _eights(board), 0
        rest = common & (common - 1)
        while own and rest & (rest - 1):  # `mask & -mask` is the lowest rank of a mask.
            first = own & -own
            own = others = own ^ first
            while others:
                pair = first | (others & -others)
                others &= others - 1
                # Whatever is left after dropping three ranks is not among the lowest three.
                three = spare = common & ~pair
                for _ in range(3):
                    spare &= spare - 1
                best = max(best, eight_low(pair | (three ^ spare)))
        return best


def _eights(cards: list[int]) -> int:
    """As `low.eights`, without a call for each card."""
    ranks = 0
    for card in cards:
        ranks |= 2 << (card >> 2)
    return (ranks | (ranks >> 13)) & 0xFF


QUICK: list[Ranking] = [_High(), _Low()]
