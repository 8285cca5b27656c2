"""The catalogue's text files, packed as `catalogue` reads them. The Pico is given them packed."""

import re
import struct
from functools import cache
from pathlib import Path

from .catalogue import FOLDER, LANGUAGES, number_of
from .marks import BREAK, NORMAL, SMALL, cap

AREAS = {path.stem: path for path in sorted(Path(FOLDER).glob("*/*.txt"))}
ON_THE_COMPUTER = ("door",)  # A docked Pico is sent these lines as pixels.
_PIECE = 512  # bytes, which is as much as the Pico can be sure of reading at once
_ESCAPES = {"\\n": "\n", "\\t": "\t", "\\s": SMALL, "\\m": NORMAL}
_MARKUP = re.compile(r"\\[ntsm]|\[(.)\]")


@cache
def texts(language: str, area: str, full: bool = False) -> dict[str, str]:
    """An area's lines by name. A language that a line leaves out takes the one before it."""
    lines = AREAS[area].read_text(encoding="utf-8").splitlines()
    rows = ([part.strip() for part in line.split("|")] for line in lines if line[:1] != "#")
    return {
        name: _unescaped(columns[: LANGUAGES.index(language) + 1][-1], full)
        for name, *columns in rows
        if full or not name.endswith("+")
    }


def _unescaped(text: str, full: bool) -> str:
    """Only the display needs to be told where a line may end, or which font to use."""
    text = _MARKUP.sub(_marked, text)
    if full:
        return text.replace("~", "").replace(SMALL, "").replace(NORMAL, "")
    return text.replace("~", BREAK)


def _marked(markup: re.Match[str]) -> str:
    return cap(markup[1]) if markup[1] else _ESCAPES[markup[0]]


@cache
def packed(language: str, area: str, full: bool = False) -> list[bytes]:
    pieces: list[bytes] = []
    for name, text in texts(language, area, full).items():
        line = struct.pack("<I", number_of(f"{area}.{name}")) + text.encode() + b"\0"
        if pieces and len(pieces[-1] + line) <= _PIECE:
            line = pieces.pop() + line
        pieces.append(line)
    return pieces


def installed_keys() -> list[str]:
    """The keys of the lines that are installed on the device."""
    return sorted(f"{area}.{name}" for area in AREAS for name in texts("en", area))
