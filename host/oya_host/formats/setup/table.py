"""A TOML table whose keys may be in any case, and whose faults name a line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.textfile import LineError


class Table:
    def __init__(self, values: Any, lines: list[str], start: int | None, title: str = "") -> None:
        """`start` is its first line, where that is known."""
        self.lines, self.start, self.title = lines, start, title
        with self.blaming():
            if not isinstance(values, dict):
                raise OyaError("write this as names and values, as in the manual's example")
        self._given: dict[str, Any] = values
        self.values: dict[str, Any] = {}

    def allow(self, keys: Iterable[str], what: str, strictly: bool = True) -> None:
        """Fill `values` under these spellings."""
        known = {key.replace("_", "-"): key for key in keys}
        self.values = {}
        for typed, value in self._given.items():
            if strictly or spelling.plain(typed).replace("_", "-") in known:
                with self.blaming(typed):
                    key = spelling.choice(typed, known.values(), what)
                    if key in self.values:
                        raise OyaError(f"{key} is given twice; keep one")
                self.values[key] = value

    def word(self, key: str) -> str:
        """A value as a record would spell it. Call it inside `blaming`."""
        if key not in self.values:
            raise OyaError(f"{key} is missing; add '{key} = ...'")
        return word_of(self.values[key])

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        with self.blaming(key):
            if default is None or key in self.values:
                number = spelling.number(self.word(key))
            else:
                number = default
            if not least <= number <= most:
                raise OyaError(f"{key} must be between {least} and {most}")
        return number

    def items(self, key: str, most: int, opening: str) -> Iterator[tuple[int | None, Any]]:
        """A list's items, each with its line: the next one that has `opening`, a pattern."""
        items = self.values.get(key, [])
        items = [items] if isinstance(items, dict) else items
        with self.blaming(key):
            if not isinstance(items, list):
                raise OyaError(f"{key} is a list; put it in square brackets")
            if len(items) > most:
                raise OyaError(f"{key} has {len(items)} items, and the device holds {most}")
        starts = self.find(opening)
        for item in items:
            yield next(starts, self.line_of(key)), item

    def find(self, pattern: str) -> Iterator[int]:
        """A line's number for each match from `start` on, outside comment lines."""
        first = self.start or 1
        for number, line in enumerate(self.lines[first - 1 :], first):
            if not line.lstrip().startswith("#"):
                yield from (number for _ in re.finditer(pattern, line, re.IGNORECASE))

    def line_of(self, key: str) -> int | None:
        word = "[-_]".join(map(re.escape, re.split("[-_]", key)))
        return next(self.find(rf"(?<![\w-]){word}[\"']?\s*[=\].]"), self.start)

    @contextmanager
    def blaming(self, key: str = "") -> Iterator[None]:
        try:
            yield
        except OyaError as error:
            reason = error.reason if isinstance(error, LineError) else str(error)
            given = key and (key in self._given or key in self.values)
            line = self.line_of(key) if given else self.start
            raise LineError(f"{self.title}: {reason}" if self.title else reason, line) from error


def word_of(value: Any) -> str:
    if isinstance(value, list):
        return "-".join(map(word_of, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()
