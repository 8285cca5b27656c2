"""What a record's file says of its night, since the device has no calendar."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from oya_host.formats import spelling

_DATE = re.compile(r"(?<!\d)(20\d\d)(?:[-._ 年](\d\d?)[-._ 月](\d\d?)|(\d\d)(\d\d))(?!\d)")
_NUMBER = re.compile(r"\bnight-(\d+)(?:-secrets)?(?:-(\d+))?")


@dataclass(frozen=True)
class Label:
    written: date | None  # the date in the file's name
    number: int | None  # the night's number on the device
    version: int  # It starts at 1. Pull writes the next beside a record that it may not replace.
    saved: float  # when the file was last saved

    @property
    def day(self) -> date:
        return self.written or date.fromtimestamp(self.saved)


def label_of(path: Path) -> Label:
    name = spelling.plain(path.name)
    found = _NUMBER.search(_DATE.sub("", name))
    number, version = (int(found[1]), int(found[2] or 1)) if found else (None, 1)
    return Label(date_in(name), number, version, path.stat().st_mtime)


def date_in(name: str) -> date | None:
    if found := _DATE.search(name):
        with suppress(ValueError):
            return date(*map(int, filter(None, found.groups())))
    return None
