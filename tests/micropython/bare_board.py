"""Runs on MicroPython: the firmware on a board with real `framebuf` and files, and no pins."""

import sys

import framebuf

from oya_device.app import App
from oya_device.hal.flash import Flash
from oya_device.hal.pins import KEYS
from oya_device.loader import Loader
from oya_table.text.catalogue import installed


class Board:
    def __init__(self):
        self.files, self.i2c = Flash(), self
        self.loader, self.wordings = Loader(), installed
        self.now, self.changes, self.written = 0, [], []

    def writeto(self, address, data):
        if data:
            self.written.append(bytes(data).hex())

    def keys(self):
        return self.changes.pop(0) if self.changes else None

    def pixels(self, buffer, width, height):
        return framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB)

    def ticks(self):
        return self.now

    def entropy(self, size):
        return bytes(size)

    def supply_millivolts(self):
        return 4800

    def receive(self):
        return b""

    def report(self, error):
        sys.print_exception(error)
        raise SystemExit(1)

    def ignore(self, *_):
        """Nothing here makes sound or light."""

    jitter = ticks
    reset_display = tone = led = send = ignore


def play(steps):
    """Prints a line of I2C writes for power-on, and one for each step."""
    board = Board()
    app = App(board)
    for step in [""] + steps:
        closed = [1 << KEYS.index(key) for key in step if key in KEYS]
        board.changes = closed if "hold" in step else [0] if "release" in step else closed + [0]
        end = board.now + 400
        while board.now < end:
            board.now += app.step()
        print(" ".join(board.written))
        board.written = []
