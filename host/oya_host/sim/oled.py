"""A display controller on the I2C bus, as the CPython simulator and the emulated Pico see it.

It models addressing, the order of rows and columns, power, contrast and inversion. Commands for
panel timing and voltages are taken with their arguments and change nothing.
"""

import errno
import random
from functools import cache

from oya_device.hal import pins
from oya_host.png import black_and_white
from oya_host.sim.oled_commands import ARGUMENTS

WIDTH, HEIGHT, PAGES = 128, 64, 8
_HORIZONTAL, _PAGED = 0, 2  # Vertical addressing, which no driver here uses, is refused.
_ONE_BYTE, _DATA = 0x80, 0x40  # the two bits of a control byte

_UPRIGHT = list(range(HEIGHT))
_INVERTED = bytes(255 - byte for byte in range(256))


class UnknownCommand(Exception):
    """No datasheet says what the controller then does."""


class Oled:
    """One that is `forgiving` skips an unknown command, and so obeys its arguments as commands."""

    def __init__(
        self,
        kind: str = "ssd1306",
        address: int = pins.DISPLAY_ADDRESSES[0],
        forgiving: bool = False,
    ) -> None:
        self.kind, self.address, self._forgiving = kind, address, forgiving
        self._arguments = ARGUMENTS[kind]
        self._margin = 2 if kind == "sh1106" else 0  # its 132 columns overhang the glass
        self._columns = WIDTH + 2 * self._margin
        self._plugged = True
        self.cut_power()

    @property
    def plugged(self) -> bool:
        """Unplugging cuts the module's power, so it comes back dark and must be set up again."""
        return self._plugged

    @plugged.setter
    def plugged(self, plugged: bool) -> None:
        self._plugged = plugged
        if not plugged:
            self.cut_power()

    @property
    def picture(self) -> bytes:
        """What a player sees: 1,024 bytes in MONO_VLSB."""
        if not self._lit:
            return bytes(WIDTH * PAGES)
        if self._all_on:
            return b"\xff" * (WIDTH * PAGES)
        pages = [page[self._margin : self._margin + WIDTH] for page in self._memory]
        if self._mirrored and self.kind == "sh1106":  # the others mirror data as it arrives
            pages = [page[::-1] for page in pages]
        picture = b"".join(pages)
        if self._inverted:
            picture = picture.translate(_INVERTED)
        scan = self._start_line, self._offset, self._height, self._row_pins, self._upside_down
        return picture if _lines(*scan) == _UPRIGHT else _rearranged(picture, _lines(*scan))

    def cut_power(self) -> None:
        noise = random.Random(0)  # memory starts as snow, which shows wherever it is not written
        self._memory = [bytearray(noise.randbytes(self._columns)) for _ in range(PAGES)]
        self.reset()

    def reset(self) -> None:
        """A pulse on the reset pin: the settings go, the memory stays."""
        self.on = self._all_on = self._inverted = False
        self.contrast = 0x80 if self.kind == "sh1106" else 0x7F
        self._driven = self.kind != "ssd1306"  # only that one starts with its charge pump off
        self._mirrored = self._upside_down = True  # as modules mount the glass
        self._start_line, self._offset, self._height, self._row_pins = 0, 0, HEIGHT, 0x12
        self._locked = False
        self._mode, self._column, self._page = _PAGED, 0, 0
        self._column_span, self._page_span = (0, self._columns - 1), (0, PAGES - 1)
        self._pending: list[int] = []
        self._control: int | None = None

    def start(self, address: int) -> bool:
        """Begin a transaction; True if the controller acknowledges."""
        self._control = None
        return self._plugged and address == self.address

    def write(self, byte: int) -> bool:
        """Take the transaction's next byte; True if it changed what can be seen."""
        control = self._control
        if control is None:
            self._control = byte
            return False
        if control & _ONE_BYTE:
            self._control = None
        if control & _DATA:
            return self._store(bytes((byte,))) and self._lit
        before = self.picture
        self._take_command(byte)
        return self.picture != before

    def writeto(self, address: int, data: bytes | bytearray | memoryview) -> int:
        """A whole transaction, as `machine.I2C.writeto` makes it."""
        if not self.start(address):
            raise OSError(errno.EIO, "no display answers")
        rest = bytes(data)
        while rest:
            control, end = rest[0], 2 if rest[0] & _ONE_BYTE else len(rest)
            body, rest = rest[1:end], rest[end:]
            if control & _DATA:
                self._store(body)
            else:
                for byte in body:
                    self._take_command(byte)
        return len(data)

    @property
    def _lit(self) -> bool:
        return self.on and self._driven

    def _store(self, data: bytes) -> bool:
        changed = False
        while data and not self._locked and self._column < self._columns:
            first, last = (0, self._columns - 1) if self._mode == _PAGED else self._column_span
            room = max(1, last + 1 - self._column)
            run, data = data[:room], data[room:]
            page, start = self._memory[self._page], self._column
            if self._mirrored and self.kind != "sh1106":
                run, start = run[::-1], WIDTH - start - len(run)
            span = slice(start, start + len(run))
            changed = changed or page[span] != run
            page[span] = run
            self._column += len(run)
            if self._column > last and self.kind != "sh1106":  # which stops at the end instead
                self._column = first
                if self._mode == _HORIZONTAL:
                    top, bottom = self._page_span
                    self._page = top if self._page >= bottom else self._page + 1
        return changed

    def _take_command(self, byte: int) -> None:
        self._pending.append(byte)
        code, *arguments = self._pending
        if len(arguments) < self._arguments.get(code, 0):
            return
        self._pending = []
        if code not in self._arguments:
            self._refuse(code)
        elif code == 0xFD or not self._locked:
            self._obey(code, arguments)

    def _refuse(self, *command: int) -> None:
        if not self._forgiving:
            raise UnknownCommand(f"the {self.kind} has no command {bytes(command).hex(' ')}")

    def _obey(self, code: int, arguments: list[int]) -> None:
        odd = bool(code & 1)
        match code, *arguments:
            case 0x20, mode if mode & 3 not in (_HORIZONTAL, _PAGED):
                self._refuse(code, mode)
            case 0x20, mode:
                self._mode = mode & 3
            case 0x21, first, last if self._mode != _PAGED:
                self._column, self._column_span = first & 127, (first & 127, last & 127)
            case 0x22, first, last if self._mode != _PAGED:
                self._page, self._page_span = first & 7, (first & 7, last & 7)
            case 0x81, contrast:
                self.contrast = contrast
            case 0x8D, pump:
                self._driven = bool(pump & 4)
            case (0xA0 | 0xA1,):
                self._mirrored = not odd
            case (0xA4 | 0xA5,):
                self._all_on = odd
            case (0xA6 | 0xA7,):
                self._inverted = odd
            case (0xAE | 0xAF,):
                self.on = odd
            case 0xAD, (0x8A | 0x8B) as converter if self.kind == "sh1106":
                self._driven = converter == 0x8B
            case 0xAD, other if self.kind == "sh1106":
                self._refuse(code, other)
            case 0xFD, lock:
                self._locked = bool(lock & 4)
            case 0xA8, last:
                self._height = (last & 63) + 1
            case 0xD3, offset:
                self._offset = offset & 63
            case 0xDA, row_pins:
                self._row_pins = row_pins
            case (0xC0 | 0xC8,):
                self._upside_down = code == 0xC0
            case _ if 0x40 <= code < 0x80:
                self._start_line = code & 63
            # Meant for page addressing only, but drivers rely on an SSD1306 obeying in any mode.
            case _ if self._mode == _PAGED or self.kind == "ssd1306":
                self._move(code)

    def _move(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7


@cache
def _lines(start: int, offset: int, height: int, row_pins: int, flipped: bool) -> list[int | None]:
    """The row of memory on each line of the glass, from the top."""
    lines: list[int | None] = [None] * HEIGHT
    for row in range(height):
        turn = (row - offset if flipped else height - 1 - row + offset) % HEIGHT
        pin = (turn // 2 + turn % 2 * 32 if row_pins & 0x10 else turn) ^ row_pins & 0x20
        # The glass takes its lines from either half of the pins in turn, from the bottom.
        lines[HEIGHT - 1 - (pin % 32 * 2 + pin // 32)] = (row + start) % HEIGHT
    return lines


def _rearranged(picture: bytes, lines: list[int | None]) -> bytes:
    low_bits = int.from_bytes(b"\x01" * WIDTH)
    pages = [int.from_bytes(picture[page * WIDTH :][:WIDTH]) for page in range(PAGES)]
    shown = [0] * PAGES
    for line, row in enumerate(lines):
        if row is not None:
            shown[line // 8] |= (pages[row // 8] >> row % 8 & low_bits) << line % 8
    return b"".join(page.to_bytes(WIDTH) for page in shown)


def png(picture: bytes, scale: int = 4) -> bytes:
    """A picture as white on black, each pixel `scale` wide."""
    rows = []
    for y in range(HEIGHT):
        page, bit = divmod(y, 8)
        columns = picture[page * WIDTH :][:WIDTH]
        rows += ["".join(str(column >> bit & 1) * scale for column in columns)] * scale
    return black_and_white(rows)
