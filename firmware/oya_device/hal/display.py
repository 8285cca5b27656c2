"""The OLED. Only the spans that changed are sent."""

from .board import Board
from .pins import DISPLAY_ADDRESSES

KINDS = ("ssd1306", "ssd1309", "sh1106")
_CHUNK = 16  # columns compared at a time
_NO_OPERATION = 0xE3
_CHARGE_PUMP_ON, _UPRIGHT_AT_CONTRAST = b"\x8d\x14", b"\xa1\xc8\x81"  # what a reset forgets


class Display:
    def __init__(self, board: Board, frame: bytearray) -> None:
        self._board = board
        self._frame = memoryview(frame)
        self._shown = memoryview(bytearray(len(frame)))
        self._packet = memoryview(bytearray(b"\x80\x00\x80\x00\x80\x00\x40" + bytes(128)))
        self.connected = False
        self._address = 0
        self._first_column = 0
        self._setup = b""
        self._refreshed = 0
        self.contrast: int | None = None

    def connect(self, kind: str) -> None:
        self.connected = False
        self._board.reset_display()
        for address in DISPLAY_ADDRESSES:
            try:
                self._board.i2c.writeto(address, bytes((0x80, _NO_OPERATION)))
                from .driver import Driver

                Driver(self._board.i2c, address, kind)
            except (OSError, AttributeError):  # a failed probe goes on to a read, which we lack
                continue
            self.connected, self._address, self.contrast = True, address, None
            pump = _CHARGE_PUMP_ON if kind == "ssd1306" else b""
            self._setup = b"\x00" + pump + _UPRIGHT_AT_CONTRAST
            self._first_column = 2 if kind == "sh1106" else 0
            for row in range(0, 1024, 128):
                self._send(row, row + 128)
            return

    def check(self) -> None:
        """Notice an unplugged display, and mend one that a loose wire has reset unnoticed."""
        self._set_up()
        self._refreshed = (self._refreshed + 64) % 1024
        self._send(self._refreshed, self._refreshed + 64)

    def light(self, contrast: int) -> None:
        """0 switches the panel off."""
        if contrast != self.contrast:
            self.contrast = contrast
            self._set_up()

    def _set_up(self) -> None:
        self._write(self._setup + bytes((self.contrast or 1, 0xAF if self.contrast else 0xAE)))

    def show(self) -> None:
        if not self.connected:
            return
        frame, shown = self._frame, self._shown
        for row in range(0, 1024, 128):
            if frame[row : row + 128] != shown[row : row + 128]:
                start = row
                for at in range(row, row + 128, _CHUNK):
                    # Slices are slow to make, and one column often shows that there is a change.
                    sample, end = at + 3, at + _CHUNK
                    if frame[sample] == shown[sample] and frame[at:end] == shown[at:end]:
                        if start < at:
                            self._send(start, at)
                        start = end
                if start < row + 128:
                    self._send(start, row + 128)

    def _send(self, start: int, end: int) -> None:
        packet, column = self._packet, start % 128 + self._first_column
        packet[1], packet[3], packet[5] = 0xB0 | start >> 7, column & 15, 0x10 | column >> 4
        packet[7 : 7 + end - start] = self._shown[start:end] = self._frame[start:end]
        self._write(packet[: 7 + end - start])

    def _write(self, data: bytes | memoryview) -> None:
        try:
            if self.connected:
                self._board.i2c.writeto(self._address, data)
        except OSError:
            self.connected = False
