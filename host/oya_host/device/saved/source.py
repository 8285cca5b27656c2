"""The night that a report or export is asked for: a file, or one on the device."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from oya_engine.data import Entry
from oya_host import folders
from oya_host.device.saved.labels import label_of
from oya_host.device.saved.nights import SavedNight, Shelf
from oya_host.device.saved.records import first_pulled
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.phh import is_phh, read_hand
from oya_host.formats.record import read_file
from oya_host.formats.textfile import LineError
from oya_table.storage.layout import LIVE, NIGHTS, PREFS

FOLDERS = (LIVE, NIGHTS, PREFS)  # Earlier releases kept parts of a night among the preferences.


@dataclass(frozen=True)
class Source:
    name: str  # for titles and file names
    entries: Iterable[Entry]  # to be read once
    losses: list[str] = field(default_factory=list)
    day: date | None = None


def names_a_file(night: str) -> bool:
    word = spelling.plain(night)
    return Path(night).is_file() or not (word == "last" or word.isdecimal())


def from_file(path: Path) -> Source:
    def entries() -> Iterator[Entry]:
        try:
            yield from read_hand(path) if is_phh(path) else read_file(path)
        except LineError as error:
            raise OyaError(f"{path}: {error}") from error

    return Source(path.stem, entries(), day=label_of(path).day if path.exists() else None)


def number_named(night: str) -> int | None:
    """None stands for the latest night."""
    return None if spelling.plain(night) == "last" else spelling.number(night)


def from_shelf(shelf: Shelf, number: int | None) -> Source:
    """With no number, the latest night."""
    if shelf.latest is None:
        raise OyaError("the device has no saved night; play one, or name a record file")
    if number is None:
        number = shelf.latest
    if number not in shelf.numbers:
        numbers = spelling.listed(map(str, shelf.numbers))
        raise OyaError(f"the device has no night {number}; choose {numbers}")
    saved = shelf.night(number)
    if not saved.entries:
        raise OyaError(f"night {number} is too damaged to be read; use a record pulled earlier")
    return source_of(saved)


def source_of(saved: SavedNight) -> Source:
    day = first_pulled(folders.records(), saved) or date.today()
    return Source(f"night-{saved.number}", saved.entries, saved.losses, day)
