"""The simulated device behind the simulator's page. `Emulated` can stand in its place."""

import traceback

from oya_device.presses import HOLD_MS
from oya_host.sim.device import Device
from oya_host.web.phones.guests import Guests, Knock, Tap
from oya_host.web.watch.news import News
from oya_host.web.watch.reporter import Reporter
from oya_table.data import Files


class Simulated(Device):
    busy = False  # It is never behind life.

    def __init__(self, files: Files | None = None, phones: bool = False) -> None:
        self._has_phones = phones
        self._guests: Guests | None = None
        self._reporter: Reporter
        self._pressed_at = 0
        self._ahead_ms = 0  # of life. It is given back, so that a tournament's clock keeps time.
        super().__init__(files)

    def power_on(self) -> None:
        if self.app is None:
            super().power_on()
            assert self.app
            self._guests = Guests(self.app) if self._has_phones else None
            self._reporter = Reporter(self.app, self._guests)

    @property
    def news(self) -> News | None:
        return self._reporter.news()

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

    def take(self, request: Tap | Knock) -> None:
        if self.app and self._guests:
            self._guests.take(request)
            self._serve_guests()

    def type_in(self, name: str) -> None:
        if self.app:
            self.app.type_in(name)

    def _serve_guests(self) -> None:
        while self.app and self._guests and self._guests.step():
            self.wait(0)

    def advance(self, milliseconds: int) -> list[int]:
        """Go on by at most this much. Returns the buzzer's pitches meanwhile, 0 for silence."""
        given_back = min(self._ahead_ms, milliseconds)
        self._ahead_ms -= given_back
        self.wait(milliseconds - given_back)
        self._serve_guests()
        while self.board.errors:
            traceback.print_exception(self.board.errors.pop(0))
        pitches = list(self.board.tones)
        self.board.tones.clear()
        return pitches
