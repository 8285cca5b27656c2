"""The board's files on real littlefs, with the image that a power cut would leave at each write."""

import errno
import random

from littlefs import LittleFS, LittleFSError, UserContext

from oya_device.layout import BLOCK, BLOCKS
from oya_host.chip.image import PAGE
from support.chip import torn


class Chip(UserContext):
    def __init__(self, image):
        super().__init__(buffer=bytearray(image))
        self.cuts = None  # when a list, it gains the image in and after each write
        self.erases = 0
        self.chance = random.Random(0)

    def prog(self, cfg, block, off, data):
        for at in range(0, len(data), PAGE):
            start, page = block * BLOCK + off + at, data[at : at + PAGE]
            old = self.buffer[start : start + len(page)]
            self._change(start, bytes(a & b for a, b in zip(old, page, strict=True)))
        return 0

    def erase(self, cfg, block):
        self.erases += 1
        self._change(block * BLOCK, b"\xff" * BLOCK)
        return 0

    def _change(self, start, new):
        span = slice(start, start + len(new))
        if self.cuts is not None:
            self.buffer[span] = torn(bytes(self.buffer[span]), new, self.chance)
            self.cuts.append(bytes(self.buffer))
        self.buffer[span] = new
        if self.cuts is not None:
            self.cuts.append(bytes(self.buffer))


class LittlefsFiles:
    """Makes the same calls as `oya_device.hal.flash.Flash`."""

    def __init__(self, image=None, blocks=BLOCKS):
        self.chip = Chip(image or b"\xff" * (BLOCK * blocks))
        self.fs = LittleFS(
            self.chip,
            mount=False,
            block_size=BLOCK,
            block_count=len(self.chip.buffer) // BLOCK,
            read_size=32,
            prog_size=PAGE,
            cache_size=4 * PAGE,
            lookahead_size=32,
            block_cycles=100,
        )
        if image is None:
            self.fs.format()
        self.fs.mount()

    def read(self, path, offset=0, size=-1):
        if not self._exists(path):
            return None
        with self.fs.open(path, "rb", buffering=0) as file:
            file.seek(offset)
            return file.read(size) if size >= 0 else file.readall()

    def write(self, path, data, offset=None):
        self.fs.makedirs(path.split("/")[0], exist_ok=True)
        mode = "r+b" if offset is not None and self._exists(path) else "wb"
        if len(data) + (offset or 0) > 512 and self.free_blocks() < 6:
            raise OSError(errno.ENOSPC, "full")  # littlefs-python can abort when an image fills
        with self.fs.open(path, mode, buffering=0) as file:
            file.seek(offset or 0)
            file.write(data)

    def rename(self, path, to):
        self.fs.makedirs(to.split("/")[0], exist_ok=True)
        self.fs.rename(path, to)

    def remove(self, path):
        self.fs.remove(path)

    def names(self, folder):
        return self.fs.listdir(folder) if self._exists(folder) else []

    def free_blocks(self):
        return self.fs.block_count - self.fs.used_block_count

    def _exists(self, path):
        try:
            self.fs.stat(path)
        except LittleFSError:
            return False
        return True
