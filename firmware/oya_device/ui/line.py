"""One row, set in glyphs."""

from oya_device.hal.board import Pixels

from .font import ASCENTS, INVERTED, Fonts, Glyph
from .screen import WIDTH

_GAP = 3  # the least between the parts of a row
_INVERT, _COLUMN, _BREAK = 5, 6, 7


class Line:
    def __init__(self, fonts: Fonts, text: str, largest: int = 3) -> None:
        self.text = text
        self._stamps = fonts.stamps
        self.font = 0  # the largest that it has text in
        self.parts: list[list[Glyph]] = [[]]
        self.widths: list[int] = []
        self.columns = False
        # Bytes, because MicroPython looks up every one-character string among its names.
        cache, glyphs = fonts.cache, self.parts[0]
        style, used, width, code, pending = min(1, largest), 0, 0, 0, 0
        for byte in text.encode():
            if byte > 127:
                if byte > 191:
                    pending = 1 if byte < 224 else 2 if byte < 240 else 3
                    code = byte & 63 >> pending
                    continue
                code, pending = code << 6 | byte & 63, pending - 1
                if pending:
                    continue
                byte = code
            elif byte < 32:
                if byte == _INVERT:
                    style ^= INVERTED
                elif byte < _INVERT:
                    style = style & INVERTED | min(byte - 1, largest)
                elif byte != _BREAK:
                    self.columns = byte == _COLUMN
                    self.widths.append(width)
                    glyphs, width = [], 0
                    self.parts.append(glyphs)
                continue
            glyph = cache.get(byte << 3 | style) or fonts.load(byte << 3 | style)
            glyphs.append(glyph)
            width += glyph[0]
            if glyph[1]:
                used |= 1 << (glyph[1] & 3)
        self.widths.append(width)
        self.font = 3 if used > 7 else 2 if used > 3 else used >> 1 if used else style & 3
        widths = self.widths
        if self.columns:
            self.fits = max(widths) <= WIDTH // len(widths)
        else:
            self.fits = sum(widths) + _GAP * (len(widths) - widths.count(0) - 1) <= WIDTH

    def starts(self) -> list[int]:
        widths = self.widths
        if self.columns or len(widths) > 3:
            return [WIDTH * at // len(widths) for at in range(len(widths))]
        if len(widths) == 3:
            return [0, (WIDTH + widths[0] - widths[1] - widths[2]) // 2, WIDTH - widths[2]]
        return [0, WIDTH - widths[-1]]

    def draw(self, onto: Pixels, top: int) -> None:
        blit, stamps, baseline = onto.blit, self._stamps, top + ASCENTS[self.font]
        for x, glyphs in zip(self.starts(), self.parts):
            for glyph in glyphs:
                if glyph[1]:
                    buffer, pixels, ascent = stamps[glyph[1]]
                    buffer[:] = glyph
                    blit(pixels, x, baseline - ascent, 0)
                x += glyph[0]
