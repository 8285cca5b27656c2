"""The real board. No other module imports `machine`, but for its `scanner`."""

import gc
import os
import select
import sys
import time
from typing import Any

import framebuf
import machine

from oya_device.app import App
from oya_device.modules import Borrowing, unload
from oya_device.storage.flash import Flash
from oya_device.text.catalogue import installed

from . import pins
from .board import Pixels

_time: Any = time  # MicroPython's has the tick functions
_GATED_MV, _FLOATING_MV = 900, 9300  # about 0 V and 3.3 V on the pin, which sees a third
_GARBAGE = 61440  # more than a menu makes. Much more would scatter what lasts over the heap
_KEPT_WHOLE = 8192
_MOST_READ = 32  # bytes at a time
_NAP_MS = 3
_NAP_BYTES = 24  # written to USB in about the time of a nap


class Pico:
    def __init__(self) -> None:
        self.unload, self.wordings, pin = unload, installed, machine.Pin
        with Borrowing(self):
            from .scanner import started

            self._scanner = started()
        self._changes: list[int] = []
        self.files = Flash()
        self.i2c = machine.I2C(pins.I2C_BUS, sda=pin(pins.SDA), scl=pin(pins.SCL), freq=pins.I2C_HZ)
        self.ticks = _time.ticks_ms
        self.jitter = _time.ticks_us
        self.entropy = os.urandom
        self.report = sys.print_exception  # type: ignore[attr-defined]
        self._reset = pin(pins.DISPLAY_RESET, pin.OUT, value=1)
        self._buzzer = machine.PWM(pin(pins.BUZZER), freq=2000, duty_u16=0)
        self.led = pin(pins.LED, pin.OUT, value=0)
        self._supply = machine.ADC(pins.VSYS_SENSE)
        pin(pins.VSYS_SENSE, pin.IN, pin.PULL_UP)  # only a pin with nothing on it rises all the way
        self._senses = self._settled_millivolts() < _FLOATING_MV
        machine.ADC(pins.VSYS_SENSE)  # takes the pull-up off again
        self._input: Any = select.poll()  # MicroPython's has `ipoll`, which allocates nothing
        self._output: Any = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)
        self._unsent: list[bytes] = []
        self._sent = 0  # bytes of the first piece

    def keys(self) -> int | None:
        while self._scanner.rx_fifo():  # it holds eight, so empty it before the next slow erase
            self._changes.append(self._scanner.get(None, 16) ^ 0xFFFF)
        return self._changes.pop(0) if self._changes else None

    def wait(self, milliseconds: int) -> None:
        """Sleep, but no longer than to the next change of the keys."""
        waiting, sleep = self._scanner.rx_fifo, _time.sleep_ms
        while milliseconds > 0 and not waiting():
            if not (self._unsent and self.send_more()):
                sleep(_NAP_MS)
            milliseconds -= _NAP_MS

    def collect(self, early: bool = True) -> None:
        """The next comes `early`: before garbage reaches the heap's top, and breaks that up."""
        gc.collect()
        spare = gc.mem_free() - _KEPT_WHOLE if early else _GARBAGE  # type: ignore[attr-defined]
        gc.threshold(max(2 * _KEPT_WHOLE, min(_GARBAGE, spare)))  # type: ignore[attr-defined]

    def pixels(self, buffer: bytearray | memoryview, width: int, height: int) -> Pixels:
        pixels: Pixels = framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB)
        return pixels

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
        data = b""
        while len(data) < _MOST_READ and any(self._input.ipoll(0)):
            data += sys.stdin.buffer.read(1)
        return data

    def send(self, pieces: list[bytes]) -> None:
        """It goes out whole, from `wait`. A line that finds another still there is dropped."""
        self._unsent = self._unsent or pieces

    def send_more(self) -> bool:
        """A write to a full buffer stalls for half a second, and poll promises only one byte."""
        if not self._unsent:
            return False
        data, start, ready = self._unsent[0], self._sent, self._output.ipoll
        write, at = sys.stdout.buffer.write, start
        for _ in range(min(_NAP_BYTES, len(data) - start)):
            for _ in ready(0):
                at += write(data, at, 1)  # type: ignore[call-overload]
        self._sent = at % len(data)
        if at == len(data):
            del self._unsent[0]
        return at > start


def run() -> None:
    board = Pico()
    try:
        app = App(board)
        while True:
            board.wait(app.step())
    except Exception as error:  # the app could not even show its error screen
        board.report(error)
        board.led(True)
    finally:
        board.tone(0)
