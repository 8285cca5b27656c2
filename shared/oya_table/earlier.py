"""The nights on the shelf, other than the one that is open."""

from oya_engine.night import Night

from .data import Files
from .storage.head import read_live
from .storage.rounds import Rounds
from .storage.sealed import Damaged
from .storage.shelf import head_of, night_numbers


def numbers(files: Files) -> list[int]:
    """The latest comes first."""
    head = read_live(files)[0]  # After a fault it may be there without being open.
    live = head.night if head else 0
    return [number for number in reversed(night_numbers(files)) if number != live]


def rounds_of(files: Files, number: int) -> Rounds | None:
    """As far as the night can be read, or None if nothing can."""
    try:
        return Rounds(files, head_of(files, number))
    except Damaged:
        from .storage.rescue import last_sound_head

        head = last_sound_head(files, number)
        return Rounds(files, head) if head else None


def night_numbered(files: Files, number: int) -> Night | None:
    """As it ended."""
    rounds = rounds_of(files, number)
    return rounds.at_the_end() if rounds else None
