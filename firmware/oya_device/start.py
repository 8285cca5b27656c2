"""Starts the firmware from its pack. Installed beside that pack as `oya_start`.

littlefs takes 5 ms to find a file, four times an import, and gives every file whole blocks. So
Oya's own compiled modules and assets lie end to end in one file, mounted here read-only.
"""

import gc
import io
import os
import struct
import sys
from binascii import crc32
from typing import Any, BinaryIO

# In 32-bit words: the number of paths, each one's CRC-32, and each one's offset and size.
# Then come the files. A folder's offset is 0, and a zlib stream's size has DEFLATED added.
PACK, DEFLATED = "oya.pack", 1 << 24
MOUNTED_AT = "/p"  # short, because MicroPython keeps the path of every module for good
_MISSING = (0, -1)
_BUILT_IN = (
    "binascii", "collections", "deflate", "hashlib", "json", "machine", "os", "select", "struct",
    "time",
)  # fmt: skip
_GARBAGE = 88064


class Window(io.IOBase):
    """A file in the pack. It is read in place, as the heap may have no piece to copy it to."""

    def __init__(self, file: BinaryIO, start: int, size: int) -> None:
        self._file, self._start, self._size = file, start, size
        self.readinto = file.readinto  # type: ignore[attr-defined]  # an import stops at the code's end
        self.seek(0)

    def ioctl(self, request: int, argument: int) -> int:
        """An import asks how many bytes to read at a time."""
        return 255

    def seek(self, offset: int) -> None:  # type: ignore[override]
        """Needed before every read but the first, because the file is shared."""
        self._file.seek(self._start + offset)

    def read(self, size: int = 0) -> bytes:
        return self._file.read(size or self._size)

    def close(self) -> None:
        pass


class Pack:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        count = struct.unpack("<I", self._file.read(4))[0]
        self._keys = self._file.read(4 * count)
        self._interrupted = False
        # The loader takes this over, once it has been imported.
        self.before_import: Any = lambda: None

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        try:  # every import asks for source first
            offset, size = _MISSING if path.endswith(".py") else self._find(path)
        except KeyboardInterrupt:  # an import takes any exception from here for a missing file
            self._interrupted = True
            return self.stat(path)
        if size < 0:
            raise OSError(2)
        return (0x8000 if offset else 0x4000, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def open(self, path: str, mode: str) -> Any:
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        if path.endswith(".mpy"):
            self.before_import()
        offset, size = self._find(path)
        if size < 0:
            raise OSError(2)
        window = Window(self._file, offset, size % DEFLATED)
        if size < DEFLATED:
            return window
        import deflate

        return deflate.DeflateIO(io.BytesIO(window.read()), deflate.ZLIB)

    def _find(self, path: str) -> tuple[int, int]:
        at = self._keys.find(struct.pack("<I", crc32(path.encode())))
        if at % 4:
            return _MISSING
        self._file.seek(4 + len(self._keys) + 2 * at)
        return struct.unpack("<II", self._file.read(8))


def prepare(folder: str) -> Any:
    """Returns the firmware's main loop, which is called from main.py to spare the stack."""
    # Collecting early packs what lasts at the bottom of the heap. MicroPython's table of names
    # grows in single pieces of 9 KB and more, which a scattered heap cannot supply.
    gc.threshold(_GARBAGE)  # type: ignore[attr-defined]
    # MicroPython's own start leaves the PIO assembler among the names of main.py.
    __import__("__main__").__dict__.pop("rp2", None)
    pack = Pack(folder + "/" + PACK)
    os.mount(pack, MOUNTED_AT)  # type: ignore[attr-defined]
    sys.path[:] = []
    for name in _BUILT_IN:  # or else every import of one would search the path for a replacement
        sys.modules[name] = __import__(name)
    sys.path[:] = [MOUNTED_AT, ".frozen"]
    # This file is installed outside the package, so its imports are not relative.
    from oya_device.loader import before_import
    from oya_device.run import run

    pack.before_import = before_import
    return run
