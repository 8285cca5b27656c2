"""Sixteen contacts between the row and column pins, with bounce and without diodes."""

import random
from functools import partial

from rp2040py.gpio_pin import GPIOPinState

from oya_device.hal.pins import COLUMNS, KEYS, ROWS
from oya_host.chip.core import Core


class Keypad:
    def __init__(self, core: Core, chance: random.Random) -> None:
        self.bounce_ms = 5.0
        self.closed: set[str] = set()
        self._core, self._chance = core, chance
        self._levels: dict[int, bool] = {}
        for pin in ROWS + COLUMNS:
            core.mcu.gpio[pin].add_listener(self._on_pin)

    def move(self, key: str, closed: bool, in_ms: float = 0) -> None:
        """Book a contact's move on the chip's clock, so it can overlap another or an erase."""
        if key not in list(KEYS):
            raise ValueError(f"the keypad has no key {key!r}")
        count = 6 if self.bounce_ms else 0
        bounces = sorted(self._chance.uniform(0, self.bounce_ms) for _ in range(count))
        for ms in [0, *bounces]:
            self._core.after(in_ms + ms, partial(self._set, key, closed))
            closed = not closed

    def _set(self, key: str, closed: bool) -> None:
        self.closed = self.closed | {key} if closed else self.closed - {key}
        self._conduct()

    def _on_pin(self, _now: GPIOPinState, _was: GPIOPinState) -> None:
        if self.closed:
            self._conduct()

    def _nets(self) -> list[set[int]]:
        """Pins joined by closed keys: three keys can ghost a fourth."""
        nets: list[set[int]] = []
        for key in self.closed:
            row, column = divmod(KEYS.index(key), len(COLUMNS))
            ends = {ROWS[row], COLUMNS[column]}
            joined = ends.union(*(net for net in nets if net & ends))
            nets = [net for net in nets if not net & ends] + [joined]
        return nets

    def _conduct(self) -> None:
        gpio, levels = self._core.mcu.gpio, {}
        for net in self._nets():
            states = {gpio[pin].value for pin in net}
            if states & {GPIOPinState.LOW, GPIOPinState.HIGH}:  # low wins a fight
                levels.update(dict.fromkeys(net, GPIOPinState.LOW not in states))
        before, self._levels = self._levels, levels
        for pin in ROWS + COLUMNS:
            if levels.get(pin) == before.get(pin):
                continue  # the emulator latches an edge on every call
            if pin in levels:
                gpio[pin].set_input_value(levels[pin])
            else:
                gpio[pin].release_input()
