"""Running the table for a Pico, which lends its keys, display, buzzer and flash."""

import os
import traceback
import zlib
from collections.abc import Callable
from typing import Any

from oya_device.app import App
from oya_device.link import STRIP, take_over_clock
from oya_host.dock.files import RemoteFiles
from oya_host.dock.line import Line
from oya_host.sim.board import KeepingAll
from oya_host.sim.pixels import Pixels
from oya_host.web.room.herald import Herald
from oya_host.web.room.room import Room
from oya_table.storage.layout import PREFS
from oya_table.text.source import packed

POLL_MS = 5  # that the computer waits between two looks at the keys
_MOST_STEPS = 20  # of the app between two polls, so that the Pico hears from it often
_WINDOW_BITS = 10  # The Pico sets aside a window of this size to unpack a picture.


class _Discarding:
    """The app's own display driver talks to this. The Pico's drives the real display."""

    def writeto(self, address: int, data: bytes | bytearray | memoryview, /) -> None:
        pass


class DockedBoard:
    def __init__(self, line: Line, ticks: Callable[[], int]) -> None:
        self.files, self.i2c, self.loader = RemoteFiles(line), _Discarding(), KeepingAll()
        self.pixels, self.wordings, self.inflate = Pixels, packed, zlib.decompress
        self.ticks = self.jitter = ticks
        self.entropy, self.report = os.urandom, traceback.print_exception
        self.contacts: list[int] = []
        self.hertz, self.millivolts = 0, 0
        self.wants_check = False  # of the display and the supply

    def keys(self) -> int | None:
        return self.contacts.pop(0) if self.contacts else None

    def tone(self, hertz: int, /) -> None:
        self.hertz = hertz

    def supply_millivolts(self) -> int:
        self.wants_check = True
        return self.millivolts

    def receive(self) -> bytes:
        return b""

    def send(self, data: bytes, /) -> None:
        """Nothing is ever received, so nothing is answered."""

    def reset_display(self) -> None:
        """The Pico does that itself."""

    def led(self, lit: bool, /) -> None:
        """It only tells of a missing display, which the Pico looks after."""


class Dock:
    """Making one docks the Pico. Any call raises `LinkLost` once that has ended."""

    def __init__(self, line: Line, ticks: Callable[[], int]) -> None:
        line.status()  # This refuses a Pico of another release before it is docked.
        line.dock, place, passed = line.ask("dock")
        docked_at = ticks()
        self._line, self._board = line, DockedBoard(line, ticks)
        self.app = app = App(self._board, inspects=False)
        take_over_clock(app, place, passed + app.panel.since(docked_at))
        self.room = Room(app)
        self._herald = Herald(self.room)
        self.news = self._herald.news
        self._shown = b""
        self._show()
        for name in self._board.files.names(PREFS):  # A menu then never waits for one.
            self._board.files.read(f"{PREFS}/{name}")

    def step(self) -> None:
        """Take the keys that were pressed, and do all that is due."""
        app, board = self.app, self._board
        contrast = app.panel.display.contrast or 0
        board.contacts += self._line.ask("poll", board.hertz, contrast, self._clock_place())
        for _ in range(_MOST_STEPS):
            is_idle = app.step() > 0 and not self.room.step()
            self._show()
            if is_idle:
                break
        self._herald.work()
        if board.wants_check:
            board.wants_check, board.millivolts = False, self._line.ask("supply", app.panel.kind)

    def _clock_place(self) -> list[Any] | None:
        clock = None if self.app.scenes.failure else self.app.table.clock
        return clock.handed_over() if clock else None

    def _show(self) -> None:
        frame = bytes(self.app.canvas.frame)
        if spans := changed_spans(self._shown, frame):
            edges = bytes(edge // STRIP for span in spans for edge in span)
            changed = b"".join(frame[start:end] for start, end in spans)
            deflated = zlib.compress(changed, 9, _WINDOW_BITS)
            self._line.ask("show", edges, deflated, self._clock_place())
            self._shown = frame


def changed_spans(before: bytes, after: bytes) -> list[tuple[int, int]]:
    """The start and end of each. The Pico takes bytes in slowly, so only these are sent."""
    spans: list[tuple[int, int]] = []
    for start in range(0, len(after), STRIP):
        end = start + STRIP
        if before[start:end] == after[start:end]:
            continue
        if spans and spans[-1][1] == start:
            spans[-1] = spans[-1][0], end
        else:
            spans.append((start, end))
    return spans
