"""Which answers about real cards one deck can still give, at Three Card Poker's showing.

The round takes any answer, because stored rounds hold impossible ones and have to replay.
"""

from typing import NamedTuple

from oya_engine.cards import UNKNOWN, is_red
from oya_engine.ranking.high import FLUSH, STRAIGHT_FLUSH, TRIPS
from oya_engine.ranking.three_cards import KINDS, THREE_CARDS

from . import ALL_SIX, ANSWERS, LEAST_QUALIFYING, MIXED, ONE_COLOUR, TIE, ThreeCard


class Shape(NamedTuple):
    """The hands of one kind and colour whose strengths lie between the least and the most."""

    kind: int
    least: int
    most: int
    colour: int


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
    Shape(kind, THREE_CARDS.strength(worst, []), THREE_CARDS.strength(best, []), colour)
    for kind, (worst, best) in zip(KINDS, _EXTREMES)
    for colour in (_BLACK, _RED, _BOTH)
    # A flush cannot have both colours, and three of a kind has to.
    if kind not in ((FLUSH, STRAIGHT_FLUSH) if colour == _BOTH else (TRIPS,))
]


def possible_answers(hand: ThreeCard, fact: str, player: int) -> list[int]:
    """The answers that fit all that is known. If none does, every answer is allowed."""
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
    strength = THREE_CARDS.strength(cards, [])
    colours = {_RED if is_red(card) else _BLACK for card in cards}
    colour = colours.pop() if len(colours) == 1 else _BOTH
    return [Shape(THREE_CARDS.kind(strength), strength, strength, colour)]


def _banks_left(banks: list[Shape], cards: list[int], told: dict[str, int]) -> list[Shape]:
    """What the bank's hand can be, given what is known of this one."""
    if not told:
        return banks
    ours = [shape for shape in _shapes(cards) if told.get("kind", shape.kind) == shape.kind]
    left = []
    for kind, least, most, colour in banks:
        if told.get("qualifies"):
            least = max(least, LEAST_QUALIFYING)
        elif "qualifies" in told:
            most = min(most, LEAST_QUALIFYING - 1)
        fitting = ours
        if "colours" in told:
            fitting = [shape for shape in ours if _colours(shape.colour, colour) == told["colours"]]
        versus = told.get("versus")
        if versus == TIE:  # Two hands cannot both hold three cards of the same rank.
            fitting = [shape for shape in fitting if shape.kind == kind and kind != TRIPS]
        if fitting and versus is not None:
            # `versus` is -1, 0 or 1, so subtracting it leaves out a tie unless there was one.
            if versus <= TIE:
                least = max(least, fitting[0].least - versus)
            if versus >= TIE:
                most = min(most, fitting[-1].most - versus)
        if fitting and least <= most:
            left.append(Shape(kind, least, most, colour))
    return left


def _colours(ours: int, banks: int) -> int:
    if ours == _BOTH:
        return MIXED
    return ALL_SIX if ours == banks else ONE_COLOUR
