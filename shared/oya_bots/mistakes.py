"""Whether the strong level would clearly have done otherwise than a person did."""

from collections.abc import Generator
from typing import TypeAlias

from oya_engine.data import Choice
from oya_engine.night import STRONG

from . import think
from .seat import Reason, Seat

# The better move, the reason for it, and roughly what the move that was made costs.
Mistake: TypeAlias = tuple[Choice, Reason, int]

_OPINIONS = 2  # The strong level is asked this often, with other random numbers each time.
_LAYING_DOWN = ("meld", "layoff")  # One turn's melds and lay-offs may be made in any order.


def mistake(seat: Seat, made: Choice) -> Generator[None, None, Mistake | None]:
    """Judges `made`, one of the seat's choices. It pauses as `think` does."""
    seat.level = STRONG
    if seat.spec.family == "poker":
        from .poker_mistakes import judge

        return (yield from judge(seat, made))
    opinions = []
    for _ in range(_OPINIONS):
        better, reason = yield from think(seat)
        if not better or _is_alike(better, made):
            return None
        opinions.append((better, reason))
    better, reason = opinions[0]
    if not all(_is_alike(better, other) for other, _ in opinions):
        return None
    return better, reason, max(1, seat.view["pot"] // 4)


def _is_alike(one: Choice, other: Choice) -> bool:
    """Moves of one kind are alike, whatever their sizes or cards."""
    return one[0] == other[0] or (one[0] in _LAYING_DOWN and other[0] in _LAYING_DOWN)
