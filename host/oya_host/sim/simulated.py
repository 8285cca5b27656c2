"""The simulated device behind the simulator's page. `Emulated` can stand in its place."""

import traceback

from oya_host.sim.device import Device
from oya_host.web.watch.line import REQUEST, Table
from oya_host.web.watch.sources import ask


class Simulated(Device):
    table: Table | None = None  # as last told through the watch line
    request = REQUEST  # that it is asked for that with
    busy = False  # it is never behind life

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
        super().set_key(key, down)
        if not self.app:
            self.board.cut_power()  # only a key that is still down is seen at power-on

    def send(self, message: bytes) -> None:
        """Over its USB."""
        if self.app:
            self.table = ask(self, message) or self.table

    def advance(self, milliseconds: int) -> list[int]:
        """Go on by at most this much. Returns the buzzer's pitches meanwhile, 0 for silence."""
        self.wait(milliseconds)
        self.send(self.request)
        while self.board.errors:
            traceback.print_exception(self.board.errors.pop(0))
        pitches = list(self.board.tones)
        self.board.tones.clear()
        return pitches
