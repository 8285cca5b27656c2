"""A clock's levels: the presets, and what a level comes to in tonight's game."""

from oya_engine.schedule import MOST_STAKE, Level

from .data import Text
from .sitting import Sitting

PRESETS = ((15, 4), (8, 6), (25, 3))  # minutes a level, and levels between breaks
BREAK_MINUTES = 10
MOST_CLOCKS = 8  # that the host can save
# Whole multiples of the first stakes, so that the same chips can pay every level.
_LADDER = (1, 2, 3, 4, 6, 8, 12, 16, 20, 30, 40, 60, 80, 120, 160, 200)
MOST_FIRST_STAKE = MOST_STAKE // _LADDER[-1]


def preset_levels(preset: tuple[int, int], opening: list[int], big: int = 0) -> list[Level]:
    """From the `opening` small, big and ante, scaled so that the first level has this `big`."""
    minutes, between_breaks = preset
    big = big or min(MOST_FIRST_STAKE, opening[1])
    first = [max(1, figure * big // opening[1]) if figure else 0 for figure in opening]
    levels: list[Level] = []
    for at, times in enumerate(_LADDER):
        if at and not at % between_breaks:
            levels.append(Level(BREAK_MINUTES, 0, 0, 0))
        levels.append(Level(minutes, *[min(MOST_STAKE, figure * times) for figure in first]))
    return levels


def figures(sitting: Sitting, level: Level) -> tuple[Text, Text]:
    """The blinds or bets, and the ante, as tonight's game will take them."""
    clock = sitting.clock
    stakes = clock.stakes(sitting.night, level) if clock and sitting.is_open else {}
    ante = stakes.get("bb_ante") or stakes.get("ante", level.ante)
    antes: Text = ("clock.ante", ante) if ante else ""
    if not stakes or "big_blind" in stakes or "big_bet" in stakes:
        return f"{level.small}/{level.big}", antes
    if "max_bet" in stakes:
        return ("clock.most", level.big), antes if "ante" in stakes else ""
    return antes, ""


def stakes_will_change(sitting: Sitting) -> bool:
    """At the next deal."""
    clock = sitting.clock
    return bool(clock and clock.changes(sitting.night))
