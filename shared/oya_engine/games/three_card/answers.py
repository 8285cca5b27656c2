"""Which answers about real cards one deck can still give, at Three Card Poker's showing.

The round takes any answer, because stored rounds hold impossible ones and have to replay.
"""

from typing import TypeAlias

from oya_engine.cards import UNKNOWN, is_red
from oya_engine.ranking.high import FLUSH, STRAIGHT_FLUSH, TRIPS
from oya_engine.ranking.three_cards import KINDS, THREE_CARDS

from . import ALL_SIX, ANSWERS, LEAST_QUALIFYING, MIXED, ONE_COLOUR, TIE, ThreeCard

Shape: TypeAlias = tuple[int, int, int, int]  # a kind, its least and greatest strength, a colour

_BLACK, _RED, _BOTH = 0, 1, 2
# The worst and the best hand of each kind: 5-3-2 and A-K-J, 2-2-3 and A-A-K, and so on.
_EXTREMES = (
    ([12, 5, 0], [48, 45, 36]),
    ([0, 1, 4], [48, 49, 44]),
    ([12, 4, 0], [48, 44, 36]),
    ([48, 1, 4], [48, 45, 40]),
    ([0, 1, 2], [48, 49, 50]),
    ([48, 0, 4], [48, 44, 40]),
)
_SHAPES = [
    (kind, THREE_CARDS.strength(worst, []), THREE_CARDS.strength(best, []), colour)
    for kind, (worst, best) in zip(KINDS, _EXTREMES)
    for colour in (_BLACK, _RED, _BOTH)
    if kind not in ((FLUSH, STRAIGHT_FLUSH) if colour == _BOTH else (TRIPS,))
]


def possible_answers(hand: ThreeCard, fact: str, player: int) -> list[int]:
    """All of them, if what has been told is impossible already."""
    banks = _shapes(hand.hands[hand.dealer])
    for other in hand.around(hand.dealer):
        banks = _banks_left(banks, hand.hands[other], hand.told[other])
    answers, possible = list(ANSWERS[fact]), []
    for answer in answers:
        told = dict(hand.told[player])
        told[fact] = answer
        if _banks_left(banks, hand.hands[player], told):
            possible.append(answer)
    return possible or answers


def _shapes(cards: list[int]) -> list[Shape]:
    if UNKNOWN in cards:
        return _SHAPES
    strength, reds = THREE_CARDS.strength(cards, []), sum(is_red(card) for card in cards)
    return [(THREE_CARDS.kind(strength), strength, strength, (_BLACK, _BOTH, _BOTH, _RED)[reds])]


def _banks_left(banks: list[Shape], cards: list[int], told: dict[str, int]) -> list[Shape]:
    """What the bank's hand can be, given what is known of this one."""
    if not told:
        return banks
    ours = [shape for shape in _shapes(cards) if told.get("kind", shape[0]) == shape[0]]
    left = []
    for kind, least, most, colour in banks:
        if told.get("qualifies"):
            least = max(least, LEAST_QUALIFYING)
        elif "qualifies" in told:
            most = min(most, LEAST_QUALIFYING - 1)
        fitting = ours
        if "colours" in told:
            fitting = [shape for shape in ours if _colours(shape[3], colour) == told["colours"]]
        versus = told.get("versus")
        if versus == TIE:  # two hands cannot hold three of one rank each
            fitting = [shape for shape in fitting if shape[0] == kind != TRIPS]
        if fitting and versus is not None:
            if versus <= TIE:
                least = max(least, fitting[0][1] - versus)
            if versus >= TIE:
                most = min(most, fitting[-1][2] - versus)
        if fitting and least <= most:
            left.append((kind, least, most, colour))
    return left


def _colours(ours: int, banks: int) -> int:
    return MIXED if ours == _BOTH else ALL_SIX if ours == banks else ONE_COLOUR
