"""The whole device: the chip, with its flash, keys, display and USB."""

import random
from collections.abc import Callable

from oya_device.hal import pins
from oya_host.chip.core import Core
from oya_host.chip.display import DisplayWires
from oya_host.chip.flash import Flash
from oya_host.chip.image import SIZE, files_of
from oya_host.chip.keypad import Keypad
from oya_host.chip.usb import Usb
from oya_host.errors import OyaError
from oya_host.sim.oled import Oled

_SUPPLY_CHANNEL, _USB_READING = 3, 1985  # a third of 4.8 V


class Pico:
    """Time passes only inside its methods. Clocks and counters restart when the chip does."""

    def __init__(self, image: bytes | None = None, oled: Oled | None = None, seed: int = 1) -> None:
        self.oled = oled or Oled()
        self.starts = 0
        self._chance = random.Random(seed)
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
        self.flash = Flash(core, image)
        self.keypad = Keypad(core, self._chance)
        self.usb = Usb(core)
        self._wires = DisplayWires(core, self.oled)
        core.mcu.watchdog.on_watchdog_trigger = self._on_watchdog
        core.mcu.adc.channel_values[_SUPPLY_CHANNEL] = _USB_READING

    def _on_watchdog(self) -> None:
        self._resetting = True
        self.core.stop()
