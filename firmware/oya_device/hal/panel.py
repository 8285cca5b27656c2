"""Looking after the display: dimming, blanking, a loose plug, and the battery sign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .display import Display

if TYPE_CHECKING:
    from oya_device.app import App

DIM_MS, BLANK_MS = 60_000, 300_000
CONTRASTS = (16, 32, 64, 144, 255)  # dimmed, which must still be read, then by brightness
_CHECK_MS = 500
# Three cells at 1.1 V, less the diode's 0.3. No Pico runs under 1.8 V, so less is a misreading.
_DEAD_MV, _LOW_MV, _RECOVERED_MV = 1800, 3000, 3200
_STEADY_READINGS = 10


class Panel:
    def __init__(self, app: App) -> None:
        self._app = app
        self.display = Display(app.board, app.canvas.frame)
        self.woken_at = self._checked_at = app.board.ticks()
        self.stay_lit = False  # something worth watching is on the screen
        self.flooded = False  # with every pixel lit, a large panel can overload its supply
        self._blank = False
        self._warned = False
        self._readings = 0  # in a row that disagree with the battery sign

    def wake(self) -> bool:
        """Light it fully. False if there had been nothing to see."""
        seen = self.display.connected and not self._blank
        self.woken_at = self._app.board.ticks()
        self.light()
        return seen

    def light(self) -> None:
        app = self._app
        idle = 0 if self.stay_lit else app.since(self.woken_at)
        if idle > BLANK_MS:  # keep the count from wrapping
            self.woken_at = app.board.ticks() - BLANK_MS & 0x3FFFFFFF
        self._blank = idle >= BLANK_MS and not (app.live and app.night.in_round)
        level = 0 if self.flooded or idle >= DIM_MS else app.prefs["brightness"]
        self.display.light(0 if self._blank else CONTRASTS[level])

    def check(self) -> None:
        app, board = self._app, self._app.board
        if app.since(self._checked_at) < _CHECK_MS:
            return
        self._checked_at = board.ticks()
        if self.display.connected:
            self.display.check()
        else:
            self.display.connect(app.prefs["display"])
        self.light()
        missing = not self.display.connected
        if missing and not self._warned:
            board.send([b"Oya: no display answers. Run `oya doctor`.\n"])
        if missing or self._warned:
            board.led(missing and self._checked_at // _CHECK_MS % 2 == 0)
        self._warned = missing
        self._check_battery()

    def _check_battery(self) -> None:
        canvas = self._app.canvas
        limit = _RECOVERED_MV if canvas.battery_low else _LOW_MV
        low = _DEAD_MV < self._app.board.supply_millivolts() < limit
        self._readings = 0 if low == canvas.battery_low else self._readings + 1
        if self._readings == _STEADY_READINGS:
            canvas.battery_low, self._readings = low, 0
            canvas.draw(self._app.screen)
            self.display.show()
