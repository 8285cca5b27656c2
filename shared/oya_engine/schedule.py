"""What a table has planned for its later rounds: a clock's levels, and a mix of games."""

from typing import NamedTuple

from .refusal import require

MOST_MINUTES, MOST_LEVELS, MOST_STAKE, MOST_HANDS = 999, 40, 9_999_999, 99
# The names of a mix's games have to fit in a page of the journal, and a house game's is long.
MOST_MIX_BYTES = 800
# What a clock is for. One that sets the stakes is a tournament's unless it is said to be for cash.
TIMES_ONLY, SETS_STAKES, FOR_CASH = "timer", "stakes", "cash"
USES = (TIMES_ONLY, SETS_STAKES, FOR_CASH)
# A mix changes game after so many hands, or else when the dealer chooses, or after each orbit.
CHOSEN, ORBIT = 0, -1


class Level(NamedTuple):
    minutes: int
    small: int
    big: int  # 0 in a break
    ante: int


class ClockPlan(NamedTuple):
    number: int  # among the night's clocks, from 1
    use: str
    levels: list[Level]


class Mix(NamedTuple):
    hands: int
    games: list[str]


def level_number(levels: list[Level], at: int) -> int:
    """The number that people know `levels[at]` by. It starts at 1, and leaves out breaks."""
    return len([level for level in levels[: at + 1] if level.big])


def check_levels(levels: list[Level]) -> None:
    sound = len(levels) <= MOST_LEVELS and any(level.big for level in levels)
    for level in levels:
        in_range = all(type(figure) is int and 0 <= figure <= MOST_STAKE for figure in level)
        sound = sound and in_range and 1 <= level.minutes <= MOST_MINUTES
    require(sound, "levels", MOST_LEVELS, MOST_MINUTES, MOST_STAKE)


def check_mix_size(games: list[str]) -> None:
    require(len("".join(games).encode()) <= MOST_MIX_BYTES, "mix-too-large")
