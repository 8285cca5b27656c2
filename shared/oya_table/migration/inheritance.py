"""The clock, mix or tournament that a night inherits from the documents of an earlier release.

They belong to no step of that release's, so no undo may take them back. A step of their own would
also drop whatever was waiting to be redone. They therefore follow the last step in force, wherever
undo and redo leave that. Only when a new step is made do they join the step before it, from where
they pass into the snapshots. If an undo takes that step back too, they follow again.
"""

from typing import Any

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.snapshot import FIELDS, night_from
from oya_table.storage.archive import Archive, Page
from oya_table.storage.codec import Step, pack_step
from oya_table.storage.documents import Documents
from oya_table.storage.head import Head

INHERITED = "inherited"  # the document that holds the entries, by the number of their night


def steps_of_released_round(archive: Archive, head: Head) -> list[Step] | None:
    """The steps in force since the last deal, or None if this release made that deal."""
    page, steps = head.page, head.page.steps[: head.cursor]
    while not page.stored_snapshot:
        page = archive.read(page.previous)
        steps = page.steps + steps
    return steps if len(page.stored_snapshot) < FIELDS else None


def outstanding(archive: Archive, head: Head) -> list[Entry] | None:
    """What is inherited and in no step that is in force. None if this round inherits nothing."""
    saved = Documents(archive.files, []).load(INHERITED, {}).get(str(head.night))
    steps = steps_of_released_round(archive, head) if saved else None
    if steps is None:
        return None
    entries: list[Entry] = [tuple(entry) for entry in saved]
    has_joined = any(entry in step for step in steps for entry in entries)
    return [] if has_joined else entries


def inherit(night: Night, entries: list[Entry]) -> list[Entry]:
    """Apply those that suit the night as it stands, and return them."""
    if night.tournament or night.miscount or not night.spec.chips:
        entries = [entry for entry in entries if entry[0] != "tournament"]
    for entry in entries:
        night.apply(entry)
    return entries


def with_inheritance(
    archive: Archive, head: Head, snapshot: list[Any], steps: list[Step]
) -> list[Step]:
    """The steps of a night's last round, and then whatever it inherits as one more."""
    entries = outstanding(archive, head)
    if not entries:
        return steps
    night = night_from(snapshot)
    for step in steps:
        for entry in step:
            night.apply(entry)
    return steps + [inherit(night, entries)]


def join_last_step(page: Page, entries: list[Entry]) -> None:
    step = page.steps[-1]
    at = len(step) - 1 if step[-1][0] in ("result", "void") else len(step)  # Those come last.
    step[at:at] = entries
    begins = page.ends[-2] if len(page.ends) > 1 else 0
    page.data = page.data[:begins] + pack_step(step)
    page.ends[-1] = len(page.data)
