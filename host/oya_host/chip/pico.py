"""The whole device: run it, press its keys, cut its power."""

import random
from collections.abc import Callable

from oya_device.hal import pins
from oya_host.chip.core import Core
from oya_host.chip.display import DisplayWires
from oya_host.chip.flash import Flash
from oya_host.chip.image import SIZE, files_of
from oya_host.chip.keypad import Keypad
from oya_host.chip.supply import Sensing, Supply
from oya_host.chip.usb import Usb
from oya_host.errors import OyaError
from oya_host.sim.oled import Oled


class Pico:
    """Time passes only inside its methods. Clocks and counters restart when the chip does."""

    def __init__(
        self,
        image: bytes | None = None,
        oled: Oled | None = None,
        seed: int = 1,
        volts: float = 4.8,
        sensing: Sensing = "divided",
    ) -> None:
        self.oled = oled or Oled()
        self.starts = 0
        self._chance, self._volts, self._sensing = random.Random(seed), volts, sensing
        self._start(image or b"\xff" * SIZE)

    @property
    def ms(self) -> float:
        return self.core.ms

    @property
    def awake_ms(self) -> float:
        return self.core.awake_ms

    @property
    def painted_ms(self) -> float:
        """When a pixel last changed."""
        return self._wires.painted_ms

    @property
    def led(self) -> bool:
        return bool(self.core.mcu.gpio[pins.LED].output_value)

    def files(self) -> dict[str, bytes]:
        return files_of(self.flash.image)

    def reset(self) -> None:
        """Restart the chip, as `machine.reset()` does. The display keeps its picture."""
        self._start(self.flash.image)

    def cut_power(self) -> None:
        """Off with no warning, and on again. For cuts inside a write, see `Flash.on_cut`."""
        self.oled.cut_power()
        self.reset()

    def run(self, ms: float) -> None:
        end = self.ms + ms
        self.core.run(ms)
        if self._resetting:
            left = end - self.ms
            self.reset()
            self.run(max(0, left))

    def run_until(self, reached: Callable[[], object], most_ms: float = 10_000) -> None:
        for _ in range(int(most_ms // 10) + 1):
            if reached():
                return
            self.run(10)
        raise OyaError(f"the emulated Pico did not get there in {most_ms:.0f} ms of its time")

    def settle(self, quiet_ms: float = 100) -> None:
        """Run until the picture has stood still, and the CPU has mostly slept, for a while."""
        busy_at, then, awake = self.ms, self.ms, self.awake_ms

        def is_quiet() -> bool:
            nonlocal busy_at, then, awake
            if self.ms < then or self.awake_ms - awake > 0.9 * (self.ms - then):
                busy_at = self.ms
            then, awake = self.ms, self.awake_ms
            return self.ms - max(self.painted_ms, busy_at) >= quiet_ms

        self.run_until(is_quiet)

    def boot(self) -> float:
        """Run to a still, lit picture; returns the ms from power-on to its last pixel."""
        self.run_until(lambda: self.painted_ms and any(self.oled.picture))
        self.settle(300)
        return self.painted_ms

    def hold(self, key: str, in_ms: float = 0) -> None:
        self.keypad.move(key, True, in_ms)

    def release(self, key: str, in_ms: float = 0) -> None:
        self.keypad.move(key, False, in_ms)

    def tap(self, key: str, in_ms: float = 0, hold_ms: float = 60) -> None:
        """Book a tap without running."""
        self.hold(key, in_ms)
        self.release(key, in_ms + hold_ms)

    def press(self, key: str, hold_ms: float = 60) -> float | None:
        """Tap and settle; returns the ms from contact to the last changed pixel, if any."""
        start = self.ms
        self.tap(key, 0, hold_ms)
        self.run(hold_ms + self.keypad.bounce_ms)
        self.settle()
        return self.painted_ms - start if self.painted_ms > start else None

    def exec(self, code: str, most_ms: float = 60_000, fresh: bool = True) -> str:
        """Run code and return what it printed. `fresh` first stops and frees what ran before."""
        if fresh:
            self.run(max(0, 300 - self.ms))  # USB comes up
            self._converse(b"\r\x03\x03\r\x01", b"raw REPL; CTRL-B to exit\r\n>")
            self._converse(b"\x04", b"soft reboot\r\nraw REPL; CTRL-B to exit\r\n>")
        reply = self._converse(code.encode() + b"\x04", b"\x04>", most_ms)
        printed, traceback, _ = reply.removeprefix("OK").replace("\r\n", "\n").rsplit("\x04", 2)
        if traceback:
            raise OyaError(f"the emulated Pico raised {' '.join(traceback.split())}")
        return printed

    def _converse(self, request: bytes, ending: bytes, most_ms: float = 10_000) -> str:
        self.usb.received.clear()
        self.usb.send(request)
        self.run_until(lambda: self.usb.received.endswith(ending), most_ms)
        return self.usb.received.decode(errors="replace")

    def _start(self, image: bytes) -> None:
        self.starts += 1
        self._resetting = False
        self.core = core = Core(self._chance)
        self.flash = Flash(core, image, self._chance)
        self.keypad = Keypad(core, self._chance)
        self.usb = Usb(core)
        self._wires = DisplayWires(core, self.oled)
        core.mcu.watchdog.on_watchdog_trigger = self._on_watchdog
        Supply(core, self._volts, self._sensing)

    def _on_watchdog(self) -> None:
        self._resetting = True
        self.core.stop()
