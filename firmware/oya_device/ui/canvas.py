"""Lays a screen's rows out and draws those that changed."""

from typing import NamedTuple

from oya_device.hal.board import Board

from .font import HEIGHTS, Fonts
from .line import Line
from .screen import HEIGHT, WIDTH, Row, Screen

_BATTERY = b"\x00\x3e\x3e\x22\x22\x22\x22\x22\x3e\x1c"


class DrawnRow(NamedTuple):
    row: Row | tuple[Row, int]  # The keys' row comes with the largest font that it may have.
    top: int
    height: int
    text: str  # the wording that was chosen


class Canvas:
    def __init__(self, board: Board, fonts: Fonts) -> None:
        self.frame = bytearray(WIDTH * HEIGHT // 8)
        self.pixels = board.pixels(self.frame, WIDTH, HEIGHT)
        self.fonts = fonts
        self.drawn: list[DrawnRow] = []
        self.clipped: list[str] = []  # rows of the last screen that found no room
        self.battery_low = False
        self._sign_at = -1

    def fitting(self, text: str) -> int:
        """How many characters of unmarked text fit on a row."""
        room = WIDTH
        for count, glyph in enumerate(Line(self.fonts, text[:26]).parts[0]):
            room -= glyph[0]
            if room < 0:
                return count
        return len(text)

    def width(self, text: str) -> int:
        return sum(Line(self.fonts, text).widths)

    def set(self, row: Row, largest: int = 3) -> Line:
        """The first wording that fits; failing that, the last in ever smaller fonts."""
        for text in (row,) if isinstance(row, str) else row:
            line = Line(self.fonts, text, largest)
            if line.fits:
                return line
        while largest and not line.fits:
            largest = min(largest - 1, line.font)
            line = Line(self.fonts, text, largest)
        return line

    def draw(self, screen: Screen) -> None:
        keys, before = screen.keys, self.drawn
        if self._sign_at >= 0:
            self.frame[self._sign_at : self._sign_at + len(_BATTERY)] = bytes(len(_BATTERY))
            self._sign_at = -1
        self.drawn, self.clipped, fresh, top = [], [], [], 0
        bottom = HEIGHT - HEIGHTS[0] if keys else HEIGHT
        for row in screen.rows:
            for drawn in before:
                if drawn.top == top and drawn.row == row:
                    break
            else:
                line = self.set(row)
                drawn = DrawnRow(row, top, HEIGHTS[line.font], line.text)
                fresh.append((top, line))
            self.drawn.append(drawn)
            top += drawn.height
            if top > bottom:
                self.clipped.append(drawn.text)
        if keys:  # in the normal font, where the rows leave room for that
            sized = keys, 1 if top + HEIGHTS[1] <= HEIGHT else 0
            if before and before[-1].row == sized:
                self.drawn.append(before[-1])
            else:
                line = self.set(*sized)
                top = HEIGHT - HEIGHTS[line.font]
                self.drawn.append(DrawnRow(sized, top, HEIGHT - top, line.text))
                fresh.append((top, line))
        for drawn in before:
            if drawn not in self.drawn:
                self.pixels.fill_rect(0, drawn.top, WIDTH, drawn.height, 0)
        for top, line in fresh:
            line.draw(self.pixels, top)
            if not line.fits:
                self.clipped.append(line.text)
        if self.battery_low:
            self._draw_battery()

    def _draw_battery(self) -> None:
        """In the top right corner, or else the nearest place where it hides nothing."""
        room = bytes(len(_BATTERY) + 1)
        for row in range(0, len(self.frame), WIDTH):
            self._sign_at = self.frame.rfind(room, row, row + WIDTH)
            if self._sign_at >= 0:
                self.frame[self._sign_at : self._sign_at + len(_BATTERY)] = _BATTERY
                return

    def flood(self, colour: int) -> None:
        """Set every pixel. The next screen is drawn over it, so flood with 0 first."""
        self.pixels.fill_rect(0, 0, WIDTH, HEIGHT, colour)
        self.drawn, self._sign_at = [], -1
