"""A recipe as a round needs it. `reading` makes one from its settings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from oya_engine.refusal import Refused
from oya_engine.shapes import Deal

MOST_EXCHANGED = 5
DISCARD = "discard"  # In a script, this step keeps its words, as in `discard 2`.


class Counts(NamedTuple):
    """The cards that some steps deal to one player and to the board, and that each throws away."""

    down: int
    up: int
    common: int
    thrown: int


class Recipe(NamedTuple):
    values: tuple[str, ...]  # of its settings, in their order
    script: tuple[Deal | str, ...]
    counts: Counts
    wins: str
    uses_two: bool
    short: bool
    has_blinds: bool
    follows_queen: bool
    wild: tuple[int, ...]  # ranks
    extra: tuple[int, ...]
    lowest_card: int
    held: int  # how many cards each player ends with, apart from any extra ones
    seats: tuple[int, ...]  # the most players, with one board and with two
    # Why its steps do not suit its other settings, if so. That is no reason to refuse a setting:
    # badugi needs both a `play` of four cards and its own `wins`, and one has to come first.
    fault: tuple[Any, ...]


def check_playable(recipe: Recipe) -> None:
    if recipe.fault:
        raise Refused(*recipe.fault)


def thrown_in(step: Deal | str) -> int:
    """How many cards a `discard` step takes from each player. For any other step it is 0."""
    return int(step.split()[1]) if isinstance(step, str) and step.startswith(DISCARD) else 0


def counts_of(steps: Sequence[Deal | str]) -> Counts:
    down = up = common = thrown = 0
    for step in steps:
        if isinstance(step, str):
            thrown += thrown_in(step)
        else:
            down, up, common = down + step.down, up + step.up, common + step.board
    return Counts(down, up, common, thrown)
