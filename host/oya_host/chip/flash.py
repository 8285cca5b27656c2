"""The flash chip: its time and its wear."""

from collections.abc import Callable

from oya_device.layout import BLOCK
from oya_host.chip.core import Core
from oya_host.chip.image import PAGE, SIZE

_START = 0xA0000  # of the file system
_PROGRAM = 0x02
_SIZES = {_PROGRAM: PAGE, 0x20: BLOCK, 0xD8: 16 * BLOCK}  # the other two erase


class Flash:
    def __init__(self, core: Core, image: bytes) -> None:
        self.erase_ms, self.program_ms = 45.0, 0.4  # typical; an erase can take 400
        self.erases = self.programs = 0
        self.on_write: Callable[[slice, bytes], None] = lambda span, before: None
        self._core, self._ssi = core, core.mcu.ssi
        self._memory = memoryview(core.mcu.flash)[_START : _START + SIZE]
        self._memory[:] = image
        self._apply = self._ssi._apply_command
        self._ssi._apply_command = self._timed  # type: ignore[method-assign]

    @property
    def image(self) -> bytes:
        return bytes(self._memory)

    @image.setter
    def image(self, image: bytes) -> None:
        self._memory[:] = image

    def _timed(self) -> None:
        code = self._ssi._tx_buffer[0] if self._ssi._tx_buffer else 0
        if code not in _SIZES:
            self._apply()
            return
        start = (self._ssi._address_from_buffer() - _START) // _SIZES[code] * _SIZES[code]
        span = slice(start, start + _SIZES[code])
        before = bytes(self._memory[span])
        self._apply()
        self.on_write(span, before)
        if code == _PROGRAM:
            self.programs += 1
            self._core.stall(self.program_ms)
        else:
            self.erases += 1
            self._core.stall(self.erase_ms)
