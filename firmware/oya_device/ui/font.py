"""Glyphs, read from the flash as they are first needed."""

import struct
from collections.abc import Callable
from typing import TypeAlias

from oya_device.hal.board import Board, Pixels
from oya_device.layout import ASSETS

Glyph: TypeAlias = bytes  # its width, the number of its stamp or 0 if it is blank, and its pixels
# A buffer to copy a glyph into, the pixels over it, and their height above the baseline.
Stamp: TypeAlias = tuple[bytearray, Pixels, int]


# By font, smallest first.
HEIGHTS = (8, 12, 16, 24)
ASCENTS = (7, 10, 14, 22)
RECORDS = (9, 25, 33, 37)  # bytes a glyph: its width, then its columns a page at a time
INVERTED = 4  # added to a font's number

_BIG, _MISSING = 2, 0x25A1
_PAGE = 256  # bytes of codes, which is few enough to fit in the gaps of a crowded heap
_MOST_CACHED = 240  # at about 50 bytes each; a frame buffer of its own would double that


class GlyphFile:
    """Four counts, each font's code points in order, then each font's records."""

    def __init__(self, read: Callable[[int, int], bytes]) -> None:
        self._read = read
        counts = struct.unpack("<4H", read(0, 8))
        self.pages: dict[int, bytes] = {}  # of the codes, by where they start
        # The span of each font's codes, where its records begin, and the first code of each page.
        self._fonts = []
        first, offset = 8, 8 + 2 * sum(counts)
        for count, size in zip(counts, RECORDS):
            end = first + 2 * count
            heads = [int.from_bytes(read(start, 2), "big") for start in range(first, end, _PAGE)]
            self._fonts.append((first, end, offset, heads))
            first, offset = end, offset + count * size

    def record(self, font: int, code: int) -> bytes | None:
        first, end, offset, heads = self._fonts[font]
        start = first - _PAGE
        for head in heads:
            if head > code:
                break
            start += _PAGE
        if start < first or code > 0xFFFF:
            return None
        page = self.pages.get(start) or self._read(start, min(_PAGE, end - start))
        wanted = struct.pack(">H", code)
        self.pages[start], at = page, page.find(wanted)
        while at > 0 and at & 1:
            at = page.find(wanted, at + 1)
        if at < 0:
            return None
        return self._read(offset + (start + at - first) // 2 * RECORDS[font], RECORDS[font])


def _raised(bits: bytes, width: int) -> bytes | None:
    """Big figures and cards leave their top four rows blank, so a lower row holds them."""
    raised = bytearray(2 * width)
    for x in range(width):
        column = bits[x] | bits[width + x] << 8
        if column & 15:
            return None
        raised[x], raised[width + x] = column >> 4 & 255, column >> 12
    return bytes(raised)


class Fonts:
    def __init__(self, board: Board, name_glyphs: Callable[[], bytes | None]) -> None:
        self._board = board
        self._file = open(ASSETS + "glyphs.bin", "rb")
        self._sources = [GlyphFile(self._read)]
        self._name_glyphs = name_glyphs  # sent by a computer, for the letters of names
        self._names_are_unread = True
        self.cache: dict[int, Glyph] = {}  # by `code << 3 | font`
        self.stamps: dict[int, Stamp] = {}  # one for each size of glyph
        self.missing: list[int] = []

    def load(self, key: int) -> Glyph:
        font, record = self._find(key & 3, key >> 3)
        width, code = record[0], key >> 3
        bits = record[1 : 1 + width * (HEIGHTS[font] + 7 >> 3)]
        is_lower_case = 96 < code < 123
        if font == _BIG and not is_lower_case and (raised := _raised(bits, width)) is not None:
            font, bits = _BIG - 1, raised
        stamp = width << 2 | font
        if key & INVERTED:
            bits = bytes([byte ^ 255 for byte in bits])
        if stamp not in self.stamps:
            buffer = bytearray(2 + len(bits))
            pixels = self._board.pixels(memoryview(buffer)[2:], width, HEIGHTS[font])
            self.stamps[stamp] = buffer, pixels, ASCENTS[font]
        glyph = self.cache[key] = bytes((width, stamp if any(bits) else 0)) + bits
        return glyph

    def trim(self) -> None:
        """Forget the index that was read, and the glyphs too once there are many."""
        if len(self.cache) > _MOST_CACHED:
            self.forget()
        self._sources[0].pages = {}

    def forget(self) -> None:
        self.cache, self.stamps, self._sources[0].pages = {}, {}, {}

    def forget_names(self) -> None:
        """For when their glyphs may have been saved anew."""
        self._sources, self._names_are_unread, self.missing = self._sources[:1], True, []
        self.forget()

    def letter_width(self, letter: str) -> int:
        """In the normal font, or 0 if there is no such glyph."""
        width = self._find(1, ord(letter))[1][0]
        return 0 if ord(letter) in self.missing else width

    def _find(self, font: int, code: int) -> tuple[int, bytes]:
        """In this font, or else the nearest smaller one."""
        for size in range(font, -1, -1):
            for source in self._sources:
                record = source.record(size, code)
                if record:
                    return size, record
            if self._names_are_unread:  # before a smaller font, lest a name's kanji differ in size
                break
        if self._names_are_unread:
            data, self._names_are_unread = self._name_glyphs() or b"", False
            if data:
                self._sources.append(GlyphFile(lambda at, size: data[at : at + size]))
            return self._find(font, code)
        if code not in self.missing:
            self.missing.append(code)
        return self._find(font, _MISSING)

    def _read(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)
