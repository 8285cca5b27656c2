"""All the nights on the device: the live one, and earlier ones whose heads are parked.

The live night has no parked head. That is how it is known, should both its copies be lost.
"""

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.snapshot import snapshot_of
from oya_table.data import Files
from oya_table.text.keys import TextKey

from .archive import NOWHERE, Page
from .codec import pack_step
from .head import Head, head_from, read_live
from .journal import Journal
from .layout import LOW_BLOCKS, NIGHTS
from .sealed import Damaged, replace

PARKED_HEAD = -1  # This stands in for the number of a file in the archive.


def open_live(files: Files, notices: list[TextKey]) -> Journal | None:
    """The night to resume at power-on, mended as far as it has to be."""
    head, bad = read_live(files)
    journal = None
    try:
        if head and not bad:
            journal = Journal(files, head)
    except Damaged:
        pass
    if journal is None and (head or bad or stored(files)):
        from .rescue import rescue

        journal = rescue(files, head, bad, notices)
    if journal:
        _unpark(files, journal.head.night)
        return _under_these_rules(journal, notices)
    return None


def _unpark(files: Files, night: int) -> None:
    if files.read(f"{NIGHTS}/{night}", 0, 1) is not None:
        files.remove(f"{NIGHTS}/{night}")


def _under_these_rules(journal: Journal, notices: list[TextKey]) -> Journal:
    if journal.night.other_revision and journal.night.in_round:
        journal.add(("void",))
        notices.append("fault.new_rules")
    return journal


def stored(files: Files) -> list[tuple[int, int]]:
    """Every file in the archive as its night and its number there, or else `PARKED_HEAD`."""
    found = []
    for name in files.names(NIGHTS):
        parts = name.split("-")
        if all(part.isdigit() for part in parts):
            found.append((int(parts[0]), int(parts[1]) if len(parts) > 1 else PARKED_HEAD))
    return sorted(found)


def night_numbers(files: Files) -> list[int]:
    live, _ = read_live(files)
    numbers = {night for night, _ in stored(files)}
    return sorted(numbers | {live.night} if live else numbers)


def head_of(files: Files, night: int) -> Head:
    """This only reads. If it raises Damaged, `rescue.last_sound_head` is the next best."""
    live, _ = read_live(files)
    return live if live and live.night == night else head_from(files.read(f"{NIGHTS}/{night}"))


def begin(files: Files, entries: list[Entry]) -> Journal:
    """Park the live night and start another, whose first step seats the table."""
    page = Page(0, NOWHERE, snapshot_of(Night()), pack_step(entries))
    head = Head(max(night_numbers(files) + [0]) + 1, page, 1)
    Journal(files, head)  # This refuses bad entries before anything is written.
    _make_live(files, head)
    return Journal(files, head)


def resume(files: Files, head: Head, notices: list[TextKey]) -> Journal:
    Journal(files, head)  # This finds any damage before the open night is put away.
    _make_live(files, head)
    return _under_these_rules(Journal(files, head), notices)


def _make_live(files: Files, head: Head) -> None:
    live, _ = read_live(files)
    if live:
        replace(files, f"{NIGHTS}/{live.night}", live.sealed())
    head.serial = live.serial if live else 0
    head.save_both(files)
    _unpark(files, head.night)


def delete(files: Files, night: int) -> None:
    """Delete an earlier night. Its last file goes first, so a power cut leaves its beginning."""
    for number, part in reversed(stored(files)):
        if number == night:
            suffix = "" if part == PARKED_HEAD else f"-{part}"
            files.remove(f"{NIGHTS}/{night}{suffix}")


def mind_storage(files: Files, notices: list[TextKey]) -> None:
    """Warn if the flash is nearly full. This is slow, because it has to count its free blocks."""
    if files.free_blocks() < LOW_BLOCKS and "night.low" not in notices:
        notices.append("night.low")
