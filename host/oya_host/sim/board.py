"""The board that the simulator hands to the firmware. Its time moves only when told to."""

import os
import random
import zlib
from collections import deque
from collections.abc import Callable

from oya_device.hal.pins import KEYS
from oya_engine.games import Game
from oya_host.sim.oled import Oled
from oya_host.sim.pixels import Pixels
from oya_table.data import Files
from oya_table.text.source import packed


class KeepingAll:
    """A computer has room for all of the code, so it frees none."""

    def when_short(self, forget_caches: Callable[[], None]) -> None:
        pass

    def begin_scene(self, scene: str, game: Game | None) -> None:
        pass

    def begin_turn(self, is_a_computers: bool) -> None:
        pass

    def begin_menu(self, game: Game | None) -> None:
        pass

    def begin_aside(self, start: object) -> None:
        pass

    def end_aside(self, game: Game | None) -> None:
        pass

    def tidy(self) -> None:
        pass


class SimBoard:
    def __init__(self, files: Files, oled: Oled, seed: int | None) -> None:
        self.files = files
        self.i2c = oled
        self.now = 0
        self.entropy = os.urandom if seed is None else random.Random(seed).randbytes
        self.millivolts = 4800
        self.lit = False
        self.tones: deque[int] = deque(maxlen=100)
        self.incoming = b""
        self.sent = bytearray()
        self.loader, self.inflate, self.send = KeepingAll(), zlib.decompress, self.sent.extend
        self.errors: list[Exception] = []
        self.pixels, self.wordings, self.reset_display = Pixels, packed, oled.reset
        self.tone, self.report, self.jitter = self.tones.append, self.errors.append, self.ticks
        self._closed = 0
        self._changes: deque[int] = deque()

    def set_key(self, key: str, down: bool) -> None:
        bit = 1 << KEYS.index(key)
        self._closed = self._closed | bit if down else self._closed & ~bit
        self._changes.append(self._closed)

    def cut_power(self) -> None:
        """A key that stays down is the first thing that the next scan sees."""
        self._changes = deque([self._closed])
        self.i2c.cut_power()
        self.lit = False
        self.tone(0)

    def keys(self) -> int | None:
        return self._changes.popleft() if self._changes else None

    def led(self, lit: bool) -> None:
        self.lit = lit

    def ticks(self) -> int:
        return self.now % 2**30

    def supply_millivolts(self) -> int:
        return self.millivolts

    def receive(self) -> bytes:
        data, self.incoming = self.incoming, b""
        return data
