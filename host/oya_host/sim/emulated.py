"""The emulated Pico behind the simulator's page."""

import secrets
import sys

from oya_device.app import HOLD_MS
from oya_device.hal import pins
from oya_device.layout import BLOCKS, DATA_FOLDERS, LIVE
from oya_device.watch import PREFIX
from oya_host.chip import Pico, image_of
from oya_host.device.build import device_files
from oya_host.sim.files import MemoryFiles
from oya_host.sim.pacing import Pacer
from oya_host.web.watch.line import REQUEST, Table, table_in

_SLICE_MS = 5
_QUIET_MS = 30
_ASK_MS = 1000
_BOOT_MS = 5000  # by when it has drawn, if it ever will


class Emulated:
    text = ""  # only pixels leave a chip
    table: Table | None = None
    request = REQUEST

    def __init__(self, files: MemoryFiles) -> None:
        self._files, files.blocks = files, BLOCKS  # the chip says when its flash is full
        image = image_of(device_files() | files.contents)
        self.pico = Pico(image, seed=secrets.randbits(256))
        self.oled = self.pico.oled
        self._down: set[str] = set()
        self._on = True
        self._begin()

    @property
    def led(self) -> bool:
        return self._on and self.pico.led

    @property
    def busy(self) -> bool:
        """It is behind life, and wants `advance` again at once."""
        return self._on and (self._pacer.waiting or not self._idle)

    @property
    def ms(self) -> int:
        return round(self.pico.ms)

    @property
    def _idle(self) -> bool:
        return self.pico.ms - self._worked_at >= _QUIET_MS

    def power(self, on: bool) -> None:
        if on == self._on:
            return
        self._on = self.oled.plugged = on
        if on:
            self.pico.reset()
            self._begin()
        else:
            self._save()

    def set_key(self, key: str, down: bool) -> None:
        (self._down.add if down else self._down.discard)(key)
        self._pacer.add(key, down)

    def pause(self, milliseconds: int) -> None:
        """The next key moves at least this long after the last press."""
        self._pacer.pause(milliseconds)

    def hold(self) -> None:
        """Make the last press a hold, with time to draw what that shows."""
        self.pause(2 * HOLD_MS)

    def send(self, message: bytes) -> None:
        if self._on:
            self.pico.usb.send(message)
            self._worked_at = self.pico.ms

    def advance(self, milliseconds: int) -> list[int]:
        pico = self.pico
        if not self._on:
            return [0]
        if move := self._pacer.due(pico.ms, self._idle):
            pico.keypad.move(*move)
            self._worked_at = pico.ms
        awake, slice_ms = pico.awake_ms, min(milliseconds, _SLICE_MS)
        pico.run(slice_ms)
        starting = pico.ms < _BOOT_MS and not any(self.oled.picture)
        if starting or pico.awake_ms - awake > 0.9 * slice_ms:
            self._worked_at = pico.ms
        self._save()
        self._listen()
        return [self._pitch()]

    def _begin(self) -> None:
        self._pacer, self._printed = Pacer(), b""
        self._saved_writes = 0
        self._worked_at = self._asked_at = 0.0
        for key in self._down:
            self.pico.keypad.move(key, True)

    def _save(self) -> None:
        """The open page goes last, since it names the others."""
        pico, files = self.pico, self._files
        if (writes := pico.flash.programs) == self._saved_writes:
            return
        self._saved_writes = writes
        saved = {p: data for p, data in pico.files().items() if p.split("/")[0] in DATA_FOLDERS}
        for path in sorted(saved, key=lambda path: path.startswith(LIVE)):
            if files.read(path) != saved[path]:
                files.write(path, saved[path])
        for path in files.contents.keys() - saved.keys():
            files.remove(path)

    def _listen(self) -> None:
        pico = self.pico
        *lines, self._printed = (self._printed + pico.usb.received).split(b"\n")
        pico.usb.received.clear()
        for line in lines:
            self.table = table_in(line) or self.table
            if not line.startswith(PREFIX.encode()):
                print(line.decode(errors="replace"), file=sys.stderr)
        changed = self._asked_at < pico.painted_ms
        if not self.busy and (changed or pico.ms - self._asked_at > _ASK_MS):
            pico.usb.send(self.request)
            self._asked_at = pico.ms

    def _pitch(self) -> int:
        pwm = self.pico.core.mcu.pwm
        channel = pwm.channels[pins.BUZZER // 2 % 8]
        sounding = channel.cc >> 16 * (pins.BUZZER % 2) & 0xFFFF
        return round(pwm.clock_freq * 16 / channel.div / (channel.top + 1)) if sounding else 0
