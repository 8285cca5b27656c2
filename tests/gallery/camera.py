"""Watches the catalogue, the canvas and the pixels while a scene is played."""

import itertools
import re
from contextlib import contextmanager
from unittest.mock import patch

from oya_device.ui.canvas import Canvas
from oya_device.ui.screen import BIG, HEIGHT, HUGE, NORMAL, SMALL, TAB, WIDTH, plain
from oya_host.sim.pixels import Pixels
from oya_table.text.catalogue import Catalogue

from .lines import KANJI, LINES, wordings


class Camera:
    def __init__(self, language):
        self.language = language
        self.frames = {}  # each different picture, and its rows
        self.faults = set()
        self.shrunk = set()  # rows meant for 12 px or more that were drawn at 8
        self.small_kanji = set()  # rows with any at 8 px, but for a heading that asks nothing
        self.drawn = set()  # catalogue keys

    @contextmanager
    def rolling(self):
        """A key counts as drawn if it was looked up and all its words then reached the screen."""
        asked, screens, boxes = set(), [], []
        find, draw, blit, fitting = Catalogue.find, Canvas.draw, Pixels.blit, Canvas.fitting

        def cutting(canvas, text):
            end = fitting(canvas, text)
            if end < len(text.rstrip()) and not text.isascii():
                self.faults.add("broken inside a word: " + text)
            return end

        def finding(catalogue, key):
            asked.add(key)
            return find(catalogue, key)

        def blitting(pixels, glyph, x, y, *rest):
            boxes.append((y, x, y + glyph.height, x + glyph.width))
            blit(pixels, glyph, x, y, *rest)

        def drawing(canvas, screen):
            boxes.clear()
            draw(canvas, screen)
            rows = [plain(row[3]) for row in canvas.drawn]
            screens.append(rows)
            self.frames.setdefault(bytes(canvas.frame), rows)
            self._inspect(canvas, screen, boxes, " | ".join(rows))

        with (
            patch.object(Catalogue, "find", finding),
            patch.object(Pixels, "blit", blitting),
            patch.object(Canvas, "draw", drawing),
            patch.object(Canvas, "fitting", cutting),
        ):
            yield
        # The second reading leaves out titles and key rows, as a paragraph may turn a page.
        rows = itertools.chain(*screens, *(rows[1:-1] for rows in screens))
        seen = "".join("".join(rows).replace("_", "").split())
        for key in asked & LINES.keys():
            if any(
                all(piece in seen for piece in pieces) for pieces in wordings(key, self.language)
            ):
                self.drawn.add(key)

    def _inspect(self, canvas, screen, boxes, text):
        if canvas.clipped or any(min(b) < 0 or b[2] > HEIGHT or b[3] > WIDTH for b in boxes):
            self.faults.add("clipped: " + text)
        if _overlap(boxes):
            self.faults.add("overlap: " + text)
        if canvas.fonts.missing:
            self.faults.add("no glyph: " + text)
        canvas.clipped, canvas.fonts.missing = [], []  # or the table would stop at the first
        for row, _, height, shown in canvas.drawn[: len(screen.rows)]:
            first = (row if isinstance(row, str) else row[0]).lstrip(TAB)
            meant_small = first[:1] == SMALL and NORMAL not in first and BIG not in first
            if height == 8 and plain(shown) and not meant_small:
                self.shrunk.add(plain(shown))
        for _, top, height, shown in canvas.drawn:
            parts = re.findall(f"{SMALL}([^{NORMAL}{BIG}{HUGE}]*)", shown)
            is_heading = not top and "？" not in shown and "！" not in shown
            if not is_heading and KANJI.search(shown if height == 8 else "".join(parts)):
                self.small_kanji.add(plain(shown))


def _overlap(boxes):
    taken = [0] * HEIGHT
    for top, left, bottom, right in boxes:
        span = (1 << right) - (1 << max(0, left))
        for y in range(max(0, top), min(HEIGHT, bottom)):
            if taken[y] & span:
                return True
            taken[y] |= span
    return False
