"""The simulated device behind the simulator's page. `Emulated` can stand in its place."""

import traceback

from oya_device.app import HOLD_MS
from oya_host.sim.device import Device
from oya_host.web.watch.line import REQUEST, Table
from oya_host.web.watch.sources import ask


class Simulated(Device):
    table: Table | None = None  # as last told through the watch line
    request = REQUEST  # that it is asked for that with
    busy = False  # it is never behind life
    _pressed_at = 0
    _ahead_ms = 0  # of life; it is given back, so that a tournament's clock keeps time

    @property
    def led(self) -> bool:
        return self.board.lit

    @property
    def ms(self) -> int:
        """Its own clock."""
        return self.board.now

    def power(self, on: bool) -> None:
        (self.power_on if on else self.power_off)()

    def set_key(self, key: str, down: bool) -> None:
        if down:
            self._pressed_at = self.ms
        super().set_key(key, down)
        if not self.app:
            self.board.cut_power()  # only a key that is still down is seen at power-on

    def pause(self, milliseconds: int) -> None:
        """The next key moves at least this long after the last press."""
        missing = max(0, self._pressed_at + milliseconds - self.ms)
        self._ahead_ms += missing
        self.wait(missing)

    def hold(self) -> None:
        """Make the last press a hold."""
        self.pause(HOLD_MS)

    def send(self, message: bytes) -> None:
        """Over its USB."""
        if self.app:
            self.table = ask(self, message) or self.table

    def advance(self, milliseconds: int) -> list[int]:
        """Go on by at most this much. Returns the buzzer's pitches meanwhile, 0 for silence."""
        given_back = min(self._ahead_ms, milliseconds)
        self._ahead_ms -= given_back
        self.wait(milliseconds - given_back)
        self.send(self.request)
        while self.board.errors:
            traceback.print_exception(self.board.errors.pop(0))
        pitches = list(self.board.tones)
        self.board.tones.clear()
        return pitches
