"""Taking back the last step, and making it again."""

from collections.abc import Callable

from oya_table.data import HostVerb, Script
from oya_table.sitting import Sitting
from oya_table.storage.journal import entry_in

from . import asks
from .asks import READY


def undo(sitting: Sitting) -> Script:
    journal = sitting.journal
    question, reach = asks.confirm(("ui.undo_title",)), journal.undo_reach()
    replay = journal.replay.without_last(reach - 1) if reach > 1 else journal.replay
    question["events"] = replay.events
    del replay  # It can be a second copy of the whole night.
    if journal.undo_shows_cards():
        question["hint"] = ("ui.undo_seen",)
    yield question
    yield READY
    start = entry_in(journal.undoable() or [], "round")
    if start and isinstance(start[2], bytes):  # The round keeps its cards if it is dealt again.
        sitting.seeds.keep(journal.head.night, sitting.night.rounds, start[2])
    journal.undo()
    return None


def redo(sitting: Sitting) -> Script:
    """It needs no question, because it can be undone again."""
    yield READY
    sitting.journal.redo()
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {"undo": undo, "redo": redo}
