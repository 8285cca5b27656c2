"""Whether the strong level would clearly have done otherwise than a person did."""

from collections.abc import Generator

from oya_engine.data import Choice
from oya_engine.night import STRONG

from .seat import Mistake, Seat


def mistake(seat: Seat, made: Choice) -> Generator[None, None, Mistake | None]:
    """Judges `made`, one of the seat's choices. It pauses as `think` does."""
    seat.level = STRONG
    if seat.spec.family == "poker":
        from .poker_mistakes import judge
    elif seat.spec.family == "melding":
        from .melding_mistakes import judge
    else:
        from .banked_mistakes import judge
    return judge(seat, made)
