"""Starting the OLED with Adafruit's driver."""

from adafruit_ssd1306 import SSD1306_I2C

from .board import Bus

_PAGE_ADDRESSING = b"\x20\x02"  # the only mode that all three controllers have
# The driver's start-up has commands that these two lack, so each has its own: off, upright and
# whole, then its timing and voltages, then on.
_WHOLE = b"\xae\x40\xa1\xc8\xa8\x3f\xd3\x00\xda\x12\xa4\xa6"
_STARTS = {
    "ssd1309": _WHOLE + _PAGE_ADDRESSING + b"\xd5\xa0\xd9\xd3\xdb\x20\xaf",
    "sh1106": _WHOLE + b"\xd5\x50\xd9\x22\xdb\x35\xad\x8b\xaf",
}


class _SharedBus:
    """The locking bus that the driver expects."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, start: int = 0, end: int | None = None) -> None:
        self._bus.writeto(address, memoryview(data)[start:end])


class Driver(SSD1306_I2C):  # type: ignore[misc]
    def __init__(self, bus: Bus, address: int, kind: str) -> None:
        self._start = _STARTS.get(kind)
        super().__init__(128, 64, _SharedBus(bus), addr=address)

    def init_display(self) -> None:
        if not self._start:
            super().init_display()
        for command in self._start or _PAGE_ADDRESSING:
            self.write_cmd(command)

    def show(self) -> None:
        """The driver's would send 21 00 7F, which an SH1106 takes for "start at line 63"."""
