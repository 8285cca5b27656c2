"""The folder of pulled records. A file there is replaced only by one that says all it did."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import filterfalse, takewhile
from pathlib import Path

from oya_engine.night import NOTES
from oya_host import folders
from oya_host.device.saved.labels import date_in
from oya_host.device.saved.nights import SavedNight
from oya_host.formats.record import write_record
from oya_host.formats.record.fields import ONCE_NAMES
from oya_host.formats.record.reader import MOST_MEGABYTES
from oya_host.formats.textfile import open_text

SECRETS_MARK = "# SECRETS: this file holds cards that the table never saw.\n"
_LISTS = ("cards ", "board ", "players ")  # lines that grow as play goes on
_NEWLY_QUOTED = re.compile(f'"({"|".join(ONCE_NAMES)})"', re.IGNORECASE)
_SCHEDULE = re.compile(r"clock (timer|stakes) [0-9]|mix all-night (chosen|orbit|[0-9]+) [a-z]")


def file_night(folder: Path, night: SavedNight, secrets: bool, today: date) -> tuple[Path, str]:
    """Where the night's record now is, and what was done."""
    notes = [f"# Night {night.number}: {loss}.\n" for loss in night.losses]
    label = f"night-{night.number}"
    if secrets:
        notes.insert(0, SECRETS_MARK)
        label += "-secrets"
    text = "".join([*notes, *write_record(night.entries, secrets)])
    lines = _lines(text.split("\n"))
    earlier = _pulled(folder, label)
    if same := [path for path in earlier if _adds_nothing(lines, earlier[path])]:
        if same[-1] != max(earlier, key=lambda path: path.stat().st_mtime):
            same[-1].touch()  # After a redo this is the newest again, which a season has to know.
        return same[-1], "unchanged"
    if shorter := [path for path in earlier if _covers(lines, earlier[path])]:
        path, done = max(shorter, key=lambda path: len(earlier[path])), "updated"
    elif twins := [path for path in earlier if _same_night(lines, earlier[path])]:
        path = folders.unused(folder, f"{twins[0].name[:10]}-{label}", ".oya")
        done = f"new; {twins[-1].name} is kept, as it has lines that the device now lacks"
    else:
        path, done = folders.unused(folder, f"{today}-{label}", ".oya"), "new"
    folders.write_whole(path, text.encode())
    return path, done


def first_pulled(folder: Path, night: SavedNight) -> date | None:
    lines = _lines(write_record(night.entries))
    earlier = _pulled(folder, f"night-{night.number}")
    same = [path for path, old in earlier.items() if _covers(lines, old) or _same_night(lines, old)]
    return date_in(same[0].name) if same else None


def _pulled(folder: Path, label: str) -> dict[Path, list[str]]:
    earlier = {}
    for path in sorted(folder.glob("*.oya")):
        if re.fullmatch(rf"\d{{4}}-\d\d-\d\d-{label}(-\d+)?", path.stem):
            with open_text(path, MOST_MEGABYTES) as file:
                earlier[path] = _lines(file)
    return earlier


def file_setup(folder: Path, text: str, today: date) -> tuple[Path, str]:
    """People edit these, so none is ever replaced."""
    for path in sorted(folder.glob("*setup*.toml")):
        if path.read_bytes() == text.encode():
            return path, "unchanged"
    path = folders.unused(folder, f"{today}-setup", ".toml")
    folders.write_whole(path, text.encode())
    return path, "new"


def _lines(lines: Iterable[str]) -> list[str]:
    """To compare. A name is the same with the quotes that an earlier release did not give it."""
    return [_NEWLY_QUOTED.sub(r"\1", line.strip()) for line in lines if line.strip()]


def _adds_nothing(new: list[str], old: list[str]) -> bool:
    """Only a night from an earlier release has no identity, and only its lines were migrated."""
    if _identity(new):
        return new == old
    return [line for line in new if not _is_migrated(line) or line in old] == old


def _covers(new: list[str], old: list[str]) -> bool:
    """A note of an undo stays at the night's end while steps are redone, so it may have moved."""
    if Counter(filter(_is_note, old)) - Counter(filter(_is_note, new)):
        return False
    coming = filterfalse(_is_note, new)
    for line in filterfalse(_is_note, old):
        candidate = next(coming, "")
        while _may_be_new(candidate) and not _says(candidate, line):
            candidate = next(coming, "")  # The old record may lack a line, such as a later board.
        if not _says(candidate, line):
            return False
    return True


def _may_be_new(line: str) -> bool:
    return line.startswith((*_LISTS, SECRETS_MARK.strip())) or _is_migrated(line)


def _is_migrated(line: str) -> bool:
    """Earlier formats kept these outside the night, so the records that they pulled lack them."""
    return line == "tournament all-night" or bool(_SCHEDULE.match(line))


def _is_note(line: str) -> bool:
    return line.split()[-1] in NOTES


def _says(new: str, old: str) -> bool:
    """A showing turns a bust hand's last hits into feints, and takes their `??` away."""
    if not old.startswith(_LISTS):
        return old in (new, re.sub(" feint$", " hit", new))
    now, before = new.split(), re.sub(r"( \?\?)+$", "", old).split()
    pairs = zip(now, before, strict=False)
    return len(now) >= len(before) and all(earlier in (word, "??") for word, earlier in pairs)


def _same_night(new: list[str], old: list[str]) -> bool:
    """The device reuses numbers, so a night is known by its identity, or else its first round."""
    if _identity(new) or _identity(old):
        return _identity(new) == _identity(old)
    new, old = ([line for line in lines if line[0] != "#"] for lines in (new, old))
    first = list(takewhile(lambda line: not line.startswith("result "), old))
    return _covers(old, new) or ("round" in first and _covers(new, first))


def _identity(lines: list[str]) -> str:
    return next((line for line in lines if re.fullmatch("night-id [0-9a-f]{16}", line)), "")
