"""Formats 1 and 2 kept the clock and the mix beside the journal, and format 1 its tournaments.

Their entries join a step that is there already. A step of their own would become the last action
on the screen, be the first thing that undo takes back, and drop whatever was waiting to be redone.
"""

from typing import Any

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.schedule import SETS_STAKES, TIMES_ONLY
from oya_table.data import Files
from oya_table.storage.archive import Page
from oya_table.storage.codec import pack_step
from oya_table.storage.documents import CLOCK_PLACES, LONE_CLOCK, Documents
from oya_table.storage.head import Head, head_from, read_live
from oya_table.storage.layout import NIGHTS
from oya_table.storage.rounds import Rounds
from oya_table.storage.sealed import Damaged, replace

_ALL_NIGHT = ("tournament", "all-night")


def move_into_the_journal(files: Files) -> None:
    """It can be cut short and run again, because it adds nothing that a night has already."""
    documents = Documents(files, [])
    live = read_live(files)[0]
    night = _night_of(files, live)
    entries = _clock_entries(documents, live.night if live else 0, night)
    hands, games = documents.load("mix", (None, []))
    if games:
        documents.save("mixed-games", games)
    if night and hands is not None and not night.mix:
        entries.append(("mix", hands, games))
    if live and entries:
        _add_to_step(live, 0, entries)
        live.save_both(files)
    for number in documents.load("tournaments", []):
        _mark_tournament(files, number)


def _night_of(files: Files, head: Head | None) -> Night | None:
    try:
        return Rounds(files, head).at_the_end() if head else None
    except Damaged:
        return None


def _clock_entries(documents: Documents, live: int, night: Night | None) -> list[Entry]:
    levels, state = documents.load("clock-levels", None), documents.load("clock", None)
    if not (levels and state):
        return []
    at, left, its_night, sets_stakes = state[:4]
    place, use = [min(at, len(levels) - 1), left], SETS_STAKES if sets_stakes else TIMES_ONLY
    if not its_night and (night is None or night.ended):
        documents.save(LONE_CLOCK, {"use": use, "levels": levels})
        documents.save(CLOCK_PLACES, [[0, 0] + place])
    if its_night != live or night is None or night.clocks_set:
        return []
    documents.save(CLOCK_PLACES, [[live, 1] + place])
    entries: list[Entry] = [("clock", use, levels)]
    is_format_1 = len(state) == 4
    if is_format_1 and sets_stakes and night.counts_chips and not (night.ended or night.tournament):
        entries.append(_ALL_NIGHT)
    return entries


def _mark_tournament(files: Files, number: int) -> None:
    live, parked_at = read_live(files)[0], f"{NIGHTS}/{number}"
    try:
        head = live if live and live.night == number else head_from(files.read(parked_at))
    except Damaged:
        return
    night = _night_of(files, head)
    if not (night and night.ended and night.spec.chips):
        return
    if night.tournament or any(not contest.game for contest in night.finished):
        return
    _add_to_step(head, head.cursor - 1, [_ALL_NIGHT])
    if head is live:
        head.save_both(files)
    else:
        replace(files, parked_at, head.sealed())


def _add_to_step(head: Head, which: int, entries: list[Any]) -> None:
    old = head.page
    step = old.steps[which]
    at = len(step) - 1 if step[-1][0] in ("result", "void") else len(step)  # Those come last.
    step[at:at] = entries
    data = b"".join([pack_step(step) for step in old.steps])
    head.turn_to(Page(old.address, old.previous, old.stored_snapshot, data), head.cursor)
    head.top = 0
