"""The entries about a clock and a mix. They change no chip: a deal records its own stakes."""

from .games import spec_of
from .night import Night
from .refusal import require
from .schedule import (
    MOST_HANDS,
    MOST_LEVELS,
    ORBIT,
    USES,
    ClockPlan,
    Level,
    Mix,
    check_levels,
    check_mix_size,
)


def do_clock(night: Night, use: str, levels: list[list[int]]) -> None:
    require(use in USES, "impossible")
    plan = ClockPlan(night.clocks_set + 1, use, [Level(*level) for level in levels])
    check_levels(plan.levels)
    night.clock, night.clocks_set = plan, plan.number


def do_clock_use(night: Night, use: str) -> None:
    require(use in USES, "impossible")
    if night.clock:
        night.clock = ClockPlan(night.clock.number, use, night.clock.levels)


def do_clock_off(night: Night, level: int) -> None:
    """The level that it had reached still decides whether a tournament takes entries."""
    do_level(night, level)
    night.clock = None


def do_level(night: Night, level: int) -> None:
    require(0 <= level <= MOST_LEVELS, "impossible")
    night.level = level


def do_mix(night: Night, hands: int | None, games: list[str], all_night: bool = False) -> None:
    """With None for the `hands`, there is one game only.

    A new rotation counts its hands from here. One from format 2 counts as there `all_night`.
    """
    if hands is None:
        night.mix = None
        return
    are_for_chips = all(spec_of(game).suits_a_mix for game in games)
    are_different = len(set(games)) == len(games) > 1
    require(ORBIT <= hands <= MOST_HANDS and are_for_chips and are_different, "mix", MOST_HANDS)
    check_mix_size(games)
    was_rotating = all_night or (night.mix and night.mix.hands)
    if not was_rotating:
        night.game_began = night.rounds
    night.mix = Mix(hands, list(games))
