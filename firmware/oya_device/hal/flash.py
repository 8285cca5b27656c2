"""The board's `Files`, on MicroPython's file system."""

import os

_MISSING = (2, 44)  # ENOENT on the Pico, and in WebAssembly


class Flash:
    def __init__(self, root: str = "") -> None:
        self._root = root

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        try:
            file = open(self._root + path, "rb")
        except OSError as error:
            if error.errno in _MISSING:
                return None
            raise
        with file:
            file.seek(offset)
            return file.read(size)

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        try:
            file = open(self._root + path, "wb" if offset is None else "r+b")
        except OSError as error:
            if error.errno not in _MISSING:
                raise
            self._make_folder(path)
            file = open(self._root + path, "wb")
        with file:
            file.seek(offset or 0)
            file.write(data)

    def rename(self, path: str, to: str) -> None:
        if path.split("/")[0] != to.split("/")[0]:
            self._make_folder(to)
        os.rename(self._root + path, self._root + to)

    def remove(self, path: str) -> None:
        os.remove(self._root + path)

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self._root + folder)
        except OSError as error:
            if error.errno in _MISSING:
                return []
            raise

    def free_blocks(self) -> int:
        return os.statvfs(self._root or "/")[3]

    def _make_folder(self, path: str) -> None:
        folder = self._root + path.split("/")[0]
        try:
            os.stat(folder)
        except OSError:
            os.mkdir(folder)
