"""The emulated Pico's USB as a serial port. The chip runs while a read waits for it."""

from oya_host.chip.pico import Pico
from oya_host.dock.line import READ_SECONDS

_SLICE_MS = 0.5


class Wire:
    def __init__(self, pico: Pico) -> None:
        self._pico = pico

    def write(self, data: bytes) -> None:
        self._pico.usb.send(data)

    def read(self, size: int) -> bytes:
        pico = self._pico
        for _ in range(round(1000 * READ_SECONDS / _SLICE_MS)):
            if len(pico.usb.received) >= size:
                break
            pico.run(_SLICE_MS)
        data = bytes(pico.usb.received[:size])
        del pico.usb.received[:size]
        return data
