"""Looking after the display: dimming, blanking, a loose plug, and the battery sign."""

from oya_device.hal.board import Board
from oya_device.hal.display import KINDS, Display

from .canvas import Canvas

DIM_MS, BLANK_MS = 60_000, 300_000
CONTRASTS = (16, 32, 64, 144, 255)  # dimmed, which must still be read, and then by brightness
_CHECK_MS = 500
# Three cells at 1.1 V, less the diode's 0.3. No Pico runs under 1.8 V, so less is a misreading.
_DEAD_MV, _LOW_MV, _RECOVERED_MV = 1800, 3000, 3200
_STEADY_READINGS = 10


class Panel:
    def __init__(self, board: Board, canvas: Canvas) -> None:
        self._board, self._canvas = board, canvas
        self.display = Display(board, canvas.frame)
        self.supply_millivolts, self.ticks = board.supply_millivolts, board.ticks
        self.kind, self.brightness = KINDS[0], len(CONTRASTS) - 1
        self.woken_at = self._checked_at = board.ticks()
        self.may_blank = True  # It never does in the middle of a round.
        self.stay_lit = False  # Something worth watching is on the screen.
        self.flooded = False  # With every pixel lit, a large panel can overload its supply.
        self._blank = False
        self._was_missing = False
        self._readings = 0  # in a row that disagree with the battery sign

    def since(self, ticks: int) -> int:
        """Milliseconds, by a count that wraps."""
        return (self.ticks() - ticks) & 0x3FFFFFFF

    def wake(self) -> bool:
        """Light it fully. False if there had been nothing to see."""
        seen = self.display.connected and not self._blank
        self.woken_at = self.ticks()
        self.light()
        return seen

    def light(self) -> None:
        idle = 0 if self.stay_lit else self.since(self.woken_at)
        if idle > BLANK_MS:  # This keeps the count from wrapping.
            self.woken_at = (self.ticks() - BLANK_MS) & 0x3FFFFFFF
        self._blank = idle >= BLANK_MS and self.may_blank
        level = 0 if self.flooded or idle >= DIM_MS else self.brightness
        self.display.light(0 if self._blank else CONTRASTS[level])

    def check(self) -> bool:
        """True if the battery sign has changed, so that the screen has to be drawn again."""
        if self.since(self._checked_at) < _CHECK_MS:
            return False
        self._checked_at = self.ticks()
        if self.display.connected:
            self.display.check()
        else:
            self.display.connect(self.kind)
        self.light()
        missing = not self.display.connected
        if missing or self._was_missing:
            self._board.led(missing and self._checked_at // _CHECK_MS % 2 == 0)
        self._was_missing = missing
        return self._check_battery()

    def _check_battery(self) -> bool:
        canvas = self._canvas
        limit = _RECOVERED_MV if canvas.battery_low else _LOW_MV
        low = _DEAD_MV < self.supply_millivolts() < limit
        self._readings = 0 if low == canvas.battery_low else self._readings + 1
        if self._readings < _STEADY_READINGS:
            return False
        canvas.battery_low, self._readings = low, 0
        return True
