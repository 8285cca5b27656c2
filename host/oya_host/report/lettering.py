"""Text in the display's own large font, which has every letter that a name on the device can."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from PIL import Image

from oya_host.formats.setup.lettering import large_glyph

HEIGHT = 16
_PIECES = re.compile(r"[^\s\u2e80-\uffff]+ *|.[、。ー]? *")  # A line may end after any of these.


def width_of(text: str) -> int:
    return sum(glyph.width for glyph in _glyphs(text))


def mask_of(text: str, scale: int) -> Image.Image:
    mask, x = Image.new("1", (max(1, width_of(text)), HEIGHT)), 0
    for glyph in _glyphs(text):
        mask.paste(glyph, (x, 0))
        x += glyph.width
    return mask.resize((mask.width * scale, HEIGHT * scale))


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


def _glyphs(text: str) -> list[Image.Image]:
    return [*map(_glyph, unicodedata.normalize("NFKC", text).replace("−", "-"))]


@cache
def _glyph(character: str) -> Image.Image:
    record = large_glyph(character) or large_glyph("□")
    assert record
    width = record[0]
    columns = bytes(record[1 + x + page * width] for x in range(width) for page in range(2))
    on_its_side = Image.frombytes("1", (HEIGHT, width), columns, "raw", "1;R")
    return on_its_side.transpose(Image.Transpose.TRANSPOSE)
