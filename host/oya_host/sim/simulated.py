"""The simulated device behind the simulator's page. `Emulated` can stand in its place."""

import traceback

from oya_device.presses import HOLD_MS
from oya_host.sim.device import Device
from oya_host.web.hub import Job
from oya_host.web.room.herald import Herald
from oya_host.web.room.news import News
from oya_host.web.room.room import Room
from oya_table.data import Files


class Simulated(Device):
    busy = False  # It is never behind life.
    has_room = True  # for pages to run the table from

    def __init__(self, files: Files | None = None, phones: bool = False) -> None:
        self._has_phones = phones
        self._room: Room
        self._herald: Herald
        self._pressed_at = 0
        self._ahead_ms = 0  # of life. It is given back, so that a tournament's clock keeps time.
        super().__init__(files)

    def power_on(self) -> None:
        if self.app is None:
            super().power_on()
            assert self.app
            self._room = Room(self.app, self._has_phones)
            self._herald = Herald(self._room)

    @property
    def news(self) -> News | None:
        return self._herald.news()

    @property
    def has_failed(self) -> bool:
        return bool(self.app and self.app.scenes.failure)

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

    def take(self, job: Job) -> None:
        if self.app and not self.has_failed:
            job(self._room)
            self._serve_room()

    def work(self) -> bool:
        """A short piece of what the news still lacks. False once it lacks nothing."""
        return self.app is not None and self._herald.work()

    def type_in(self, name: str) -> None:
        if self.app:
            self.app.type_in(name)

    def _serve_room(self) -> None:
        while self.app and self._room.step():
            self.wait(0)

    def advance(self, milliseconds: int) -> list[int]:
        """Go on by at most this much. Returns the buzzer's pitches meanwhile, 0 for silence."""
        given_back = min(self._ahead_ms, milliseconds)
        self._ahead_ms -= given_back
        self.wait(milliseconds - given_back)
        self._serve_room()
        while self.board.errors:
            traceback.print_exception(self.board.errors.pop(0))
        pitches = list(self.board.tones)
        self.board.tones.clear()
        return pitches
