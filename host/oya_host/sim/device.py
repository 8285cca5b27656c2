"""A whole simulated device: keys and a power switch in, a picture out."""

import re

from oya_device.app import App
from oya_device.hal.pins import KEYS
from oya_device.presses import HOLD_MS
from oya_device.ui.screen import plain
from oya_host.errors import OyaError
from oya_host.sim.board import SimBoard
from oya_host.sim.files import MemoryFiles
from oya_host.sim.oled import Oled
from oya_table.data import Files

TAP_MS = 60
MOST_WAIT_MS = 24 * 3600 * 1000
SCRIPT_HELP = (
    "keys 0-9 A-D * #, and {twice KEY}, {hold KEY}, {release KEY}, {wait MILLISECONDS}, {cut}"
)
_WORD = re.compile(r"\{[^}]*\}|\S")


class Device:
    def __init__(
        self, files: Files | None = None, seed: int | None = None, oled: Oled | None = None
    ) -> None:
        self.oled = oled or Oled()
        self.board = SimBoard(files or MemoryFiles(), self.oled, seed)
        self.app: App | None = None
        self.power_on()

    def power_on(self) -> None:
        if self.app is None:
            self.app = App(self.board)
            self.wait(0)

    def power_off(self) -> None:
        """The app is dropped with no chance to clean up."""
        self.app = None
        self.board.cut_power()

    def wait(self, milliseconds: int) -> None:
        end = self.board.now + milliseconds
        while self.app:
            idle = self.app.step()
            if idle and self.board.now == end:
                break
            self.board.now = min(end, self.board.now + idle)
        self.board.now = end

    def set_key(self, key: str, down: bool) -> None:
        self.board.set_key(key, down)
        self.wait(0)

    def tap(self, key: str) -> None:
        """A deliberate press, however soon it follows the last."""
        self._deliberate()
        self._touch(key)

    def twice(self, key: str) -> None:
        """A doubled press: the key goes down again 120 ms after it first did."""
        self.tap(key)
        self._touch(key)

    def _touch(self, key: str) -> None:
        for down in (True, False):
            self.board.set_key(key, down)
            self.wait(TAP_MS)

    def _deliberate(self) -> None:
        """A person would pause here. A script cannot, since the times of its presses seed the
        shuffle, and a pause would change its cards."""
        if self.app:
            self.app.presses.doubles.forget_double()

    def run(self, script: str) -> None:
        """Nothing is pressed unless the whole script can be read."""
        for verb, detail in [_command(word) for word in _WORD.findall(script)]:
            if verb == "tap":
                self.tap(detail)
            elif verb == "twice":
                self.twice(detail)
            elif verb == "wait":
                self.wait(int(detail))
            elif verb == "cut":
                self.power_off()
                self.power_on()
            elif verb == "hold":
                self._deliberate()
                self.board.set_key(detail, True)
                self.wait(HOLD_MS + TAP_MS)
            else:
                self.board.set_key(detail, False)
                self.wait(TAP_MS)

    @property
    def picture(self) -> bytes:
        return self.oled.picture

    @property
    def text(self) -> str:
        """The screen's rows, with `[A]` for a key and `_x_` for inverted text."""
        if self.app is None or not any(self.picture):
            return ""
        return "\n".join(plain(row[3]) for row in self.app.canvas.drawn)


def _command(word: str) -> tuple[str, str]:
    verb, *details = word.strip("{}").upper().split() or [""]
    detail = " ".join(details)
    if len(word) == 1 and verb in tuple(KEYS):
        return "tap", verb
    waits = verb == "WAIT" and re.fullmatch("[0-9]{1,8}", detail) and int(detail) <= MOST_WAIT_MS
    names_key = verb in ("TWICE", "HOLD", "RELEASE") and detail in tuple(KEYS)
    if waits or names_key or word.lower() == "{cut}":
        return verb.lower(), detail
    raise OyaError(f"cannot read {word!r} in the keys; use {SCRIPT_HELP}")
