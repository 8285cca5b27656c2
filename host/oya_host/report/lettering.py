"""Text in the display's own large font, which has every letter that a name on the device can."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from oya_host.formats.setup.lettering import large_glyph

HEIGHT = 16
_PIECES = re.compile(r"[^\s\u2e80-\uffff]+ *|.[、。ー]? *")  # A line may end after any of these.


Box = tuple[int, int, int, int]  # left, top, right and bottom


class _Glyph(NamedTuple):
    width: int
    strokes: list[Box]


def width_of(text: str) -> int:
    return sum(glyph.width for glyph in _glyphs(text))


def mask_of(text: str, scale: int) -> list[Box]:
    """The boxes that the text inks."""
    mask, x = [], 0
    for glyph in _glyphs(text):
        for left, top, right, bottom in glyph.strokes:
            mask.append(((x + left) * scale, top * scale, (x + right) * scale, bottom * scale))
        x += glyph.width
    return mask


def wrapped(text: str, room: int) -> Iterator[str]:
    line = ""
    for piece in _PIECES.findall(text):
        parts = [piece] if width_of(piece) <= room else list(piece)
        for part in parts:
            if line and width_of((line + part).rstrip()) > room:
                yield line.rstrip()
                line = ""
            line += part
    yield line


def _glyphs(text: str) -> list[_Glyph]:
    return [*map(_glyph, unicodedata.normalize("NFKC", text).replace("−", "-"))]


@cache
def _glyph(character: str) -> _Glyph:
    record = large_glyph(character) or large_glyph("□")
    assert record
    width, strokes = record[0], []
    for y in range(HEIGHT):
        page, bit = divmod(y, 8)
        row = "".join(str(column >> bit & 1) for column in record[1 + page * width :][:width])
        strokes += [(lit.start(), y, lit.end(), y + 1) for lit in re.finditer("1+", row)]
    return _Glyph(width, strokes)
