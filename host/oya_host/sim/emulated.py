"""The emulated Pico behind the simulator's page."""

import secrets
import sys

from oya_device.hal import pins
from oya_device.layout import BLOCKS
from oya_device.presses import HOLD_MS
from oya_host.chip import Pico, image_of
from oya_host.chip.wire import Wire
from oya_host.device.build import device_files
from oya_host.device.tracebacks import last_fault
from oya_host.dock.docked import Dock
from oya_host.dock.line import Line, LinkLost
from oya_host.dock.spectator import Spectator
from oya_host.sim.files import MemoryFiles
from oya_host.sim.pacing import Pacer
from oya_host.web.hub import Job
from oya_host.web.room.news import News
from oya_table.storage.layout import DATA_FOLDERS, LIVE

_SLICE_MS = 5
_QUIET_MS = 30
_ASK_MS = 1000
_POLL_MS = 20  # between two steps of a dock
_BOOT_MS = 5000  # by when it has drawn, if it ever will


class Emulated:
    """With `phones` it is docked, as a real Pico would be."""

    text = ""  # Only pixels leave a chip.
    news: News | None = None
    _follower: Dock | Spectator | None

    def __init__(self, files: MemoryFiles, phones: bool = False) -> None:
        self._has_phones = self.has_room = phones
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

    def take(self, job: Job) -> None:
        if self._on and isinstance(self._follower, Dock):
            try:
                job(self._follower.room)
            except LinkLost:
                self._follower = None

    def work(self) -> bool:
        """A dock does its own between two polls."""
        return False

    def type_in(self, name: str) -> None:
        self._typed = name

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
        try:
            self._follow()
        except LinkLost:
            self._follower = None
        return [self._pitch()]

    def _begin(self) -> None:
        self._pacer, self._typed, self.has_failed = Pacer(), "", False
        self._follower = None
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

    def _follow(self) -> None:
        """Talk to the chip over its USB, which lets its time pass too."""
        pico, follower = self.pico, self._follower
        waited = pico.ms - self._asked_at
        if isinstance(follower, Dock):
            if waited < _POLL_MS:
                return
            if self._typed:
                follower.app.type_in(self._typed)
            follower.step()
            self.news = follower.news()
        elif self.busy or not (self._typed or self._asked_at < pico.painted_ms or waited > _ASK_MS):
            return
        elif follower is None:
            self._line = Line(Wire(pico))
            if self._has_phones:
                self._follower = Dock(self._line, lambda: self.ms)
            else:
                self._follower = Spectator(self._line, self._files)
            return
        else:
            self._watch(follower)
        self._asked_at, self._typed = pico.ms, ""

    def _watch(self, spectator: Spectator) -> None:
        if self._typed:
            self._line.ask("type", self._typed)
            self._save()
        self.news = spectator.news() or self.news
        if spectator.status.has_failed and not self.has_failed:
            print(last_fault(self.pico.files().get), file=sys.stderr)
        self.has_failed = spectator.status.has_failed

    def _pitch(self) -> int:
        pwm = self.pico.core.mcu.pwm
        channel = pwm.channels[pins.BUZZER // 2 % 8]
        sounding = channel.cc >> 16 * (pins.BUZZER % 2) & 0xFFFF
        return round(pwm.clock_freq * 16 / channel.div / (channel.top + 1)) if sounding else 0
