"""The real board. No other module imports `machine`, but for its `scanner`."""

import io
import os
import select
import sys
import time
from typing import Any

import deflate
import framebuf
import machine

from oya_device.layout import FAULT
from oya_table.text.catalogue import installed

from . import pins
from .board import Loading, Pixels
from .flash import Flash

_time: Any = time  # MicroPython's has the tick functions
_GATED_MV, _FLOATING_MV = 900, 9300  # about 0 V and 3.3 V on the pin, which sees a third
_MOST_READ = 256  # bytes at a time
_NAP_MS = 2


class Pico:
    def __init__(self, loader: Loading) -> None:
        from .scanner import started

        pin = machine.Pin
        self.loader, self.wordings, self._scanner = loader, installed, started()
        self._changes: list[int] = []
        self.files = Flash()
        self.i2c = machine.I2C(pins.I2C_BUS, sda=pin(pins.SDA), scl=pin(pins.SCL), freq=pins.I2C_HZ)
        self.ticks = _time.ticks_ms
        self.jitter = _time.ticks_us
        self.entropy = os.urandom
        self.send = sys.stdout.buffer.write
        self._reset = pin(pins.DISPLAY_RESET, pin.OUT, value=1)
        self._buzzer = machine.PWM(pin(pins.BUZZER), freq=2000, duty_u16=0)
        self.led = pin(pins.LED, pin.OUT, value=0)
        self._supply = machine.ADC(pins.VSYS_SENSE)
        pin(pins.VSYS_SENSE, pin.IN, pin.PULL_UP)  # only a pin with nothing on it rises all the way
        self._senses = self._settled_millivolts() < _FLOATING_MV
        machine.ADC(pins.VSYS_SENSE)  # takes the pull-up off again
        self._input: Any = select.poll()  # MicroPython's has `ipoll`, which allocates nothing
        self._input.register(sys.stdin, select.POLLIN)
        self._arrived, self._byte = memoryview(bytearray(_MOST_READ)), bytearray(1)

    def keys(self) -> int | None:
        while self._scanner.rx_fifo():  # it holds eight, so empty it before the next slow erase
            self._changes.append(self._scanner.get(None, 16) ^ 0xFFFF)
        return self._changes.pop(0) if self._changes else None

    def wait(self, milliseconds: int) -> None:
        """Sleep, but no longer than to the next change of the keys or byte from USB."""
        while milliseconds > 0 and not (self._scanner.rx_fifo() or any(self._input.ipoll(0))):
            _time.sleep_ms(_NAP_MS)
            milliseconds -= _NAP_MS

    def pixels(self, buffer: bytearray | memoryview, width: int, height: int) -> Pixels:
        pixels: Pixels = framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB)
        return pixels

    def inflate(self, data: bytes) -> bytes:
        unpacked: bytes = deflate.DeflateIO(io.BytesIO(data), deflate.ZLIB).read()
        return unpacked

    def reset_display(self) -> None:
        for level in (0, 1):
            self._reset(level)
            _time.sleep_ms(1)

    def tone(self, hertz: int) -> None:
        if hertz:
            self._buzzer.freq(hertz)
        self._buzzer.duty_u16(32768 if hertz else 0)

    def supply_millivolts(self) -> int:
        if not self._senses:
            return 0
        millivolts = self._settled_millivolts()
        if millivolts < _GATED_MV:  # a Pico W. On a Pico this would flicker the LED
            lit = self.led()
            self.led(1)
            millivolts = self._settled_millivolts()
            self.led(lit)
        return millivolts

    def _settled_millivolts(self) -> int:
        _time.sleep_us(500)
        return int(self._supply.read_u16() * 9900 >> 16)

    def receive(self) -> bytes:
        """A read waits until it has all that it asked for, and poll promises only one byte."""
        if not any(self._input.ipoll(0)):
            return b""
        arrived, byte, count = self._arrived, self._byte, 0
        ready, read = self._input.ipoll, sys.stdin.buffer.readinto  # type: ignore[union-attr]
        while count < _MOST_READ:
            for _ in ready(0):
                read(byte)
                arrived[count] = byte[0]
                count += 1
                break
            else:
                break
        return bytes(arrived[:count])

    def report(self, error: Exception) -> None:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        try:
            self.files.write(FAULT, text.getvalue().encode())
        except OSError:  # The flash is full, but the screen still names the error.
            pass
