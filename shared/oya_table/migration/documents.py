"""Formats 1 and 2 kept the clock and the mix beside the journal, and format 1 its tournaments.

This turns them into the entries that each night inherits.
"""

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.schedule import SETS_STAKES, TIMES_ONLY
from oya_table.data import Files
from oya_table.storage.archive import Archive, Page
from oya_table.storage.documents import CLOCK_PLACES, LONE_CLOCK, Documents
from oya_table.storage.head import Head, read_live
from oya_table.storage.layout import NIGHTS
from oya_table.storage.rounds import Rounds
from oya_table.storage.sealed import Damaged, replace
from oya_table.storage.shelf import head_of

from .inheritance import INHERITED, join_last_step, steps_of_released_round

_ALL_NIGHT = ("tournament", "all-night")


def hand_down(files: Files) -> None:
    """It can be cut short and run again, because one write saves all that the nights inherit."""
    documents = Documents(files, [])
    if documents.read(INHERITED):
        return
    live = read_live(files)[0]
    night = _night_of(files, live)
    entries = _clock_entries(documents, live.night if live else 0, night)
    hands, games = documents.load("mix", (None, []))
    if games:
        documents.save("mixed-games", games)
    if night and hands is not None and not night.mix:
        entries.append(("mix", hands, games, True))
    due = {live.night: entries} if live and entries else {}
    for number in documents.load("tournaments", []):
        if _lacks_its_tournament(files, number):
            due[number] = due.get(number, []) + [_ALL_NIGHT]
    inherited: dict[str, list[Entry]] = {}
    for number, its_entries in due.items():
        head = head_of(files, number)
        if steps_of_released_round(Archive(files, number), head):
            inherited[str(number)] = its_entries
        else:  # A full flash stopped an earlier try, and the table has played on since.
            _write_in(files, head, its_entries, bool(live and live.night == number))
    if inherited:
        documents.save(INHERITED, inherited)


def _write_in(files: Files, head: Head, entries: list[Entry], is_live: bool) -> None:
    old = head.page
    in_force = old.data[: old.ends[head.cursor - 1]]
    head.turn_to(Page(old.address, old.previous, old.stored_snapshot, in_force), head.cursor)
    head.top = 0
    join_last_step(head.page, entries)
    if is_live:
        head.save_both(files)
    else:
        replace(files, f"{NIGHTS}/{head.night}", head.sealed())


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


def _lacks_its_tournament(files: Files, number: int) -> bool:
    try:
        night = _night_of(files, head_of(files, number))
    except Damaged:
        return False
    if not (night and night.ended and night.spec.chips):
        return False
    return not night.tournament and all(contest.game for contest in night.finished)
