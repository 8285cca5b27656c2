"""The Pico's files, by way of the cable."""

import itertools

from oya_device.link import PIECE
from oya_host.dock.line import Line
from oya_host.sim.files import MemoryFiles
from oya_table.data import Files


class RemoteFiles:
    """It remembers what it has read and written, so it is right only while the Pico saves nothing.

    A change returns once it is on the Pico's flash.
    """

    def __init__(self, line: Line) -> None:
        self._line = line
        self._pieces: dict[str, dict[int, bytes | None]] = {}  # by path, and then by number
        self._names: dict[str, list[str]] = {}

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        first, skipped = divmod(offset, PIECE)
        known, data = self._pieces.setdefault(path, {}), b""
        for number in itertools.count(first):
            if number not in known:
                known[number] = self._line.ask("read", path, number * PIECE)
            if (piece := known[number]) is None:
                return None
            data += piece
            if len(piece) < PIECE or 0 <= size <= len(data) - skipped:
                break
        return data[skipped:] if size < 0 else data[skipped : skipped + size]

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        self._forget(path)
        self._line.ask("write", path, bytes(data), offset)
        if offset is None:
            starts = range(0, len(data) + 1, PIECE)
            self._pieces[path] = {at // PIECE: bytes(data[at : at + PIECE]) for at in starts}

    def rename(self, path: str, to: str) -> None:
        pieces = self._pieces.get(path, {})
        self._forget(path)
        self._forget(to)
        self._line.ask("rename", path, to)
        self._pieces[to] = pieces

    def remove(self, path: str) -> None:
        self._forget(path)
        self._line.ask("remove", path)

    def names(self, folder: str) -> list[str]:
        if folder not in self._names:
            listing = b""
            while len(piece := self._line.ask("names", folder, len(listing))) == PIECE:
                listing += piece
            self._names[folder] = [name for name in (listing + piece).decode().split("/") if name]
        return list(self._names[folder])

    def free_blocks(self) -> int:
        return int(self._line.ask("free"))

    def _forget(self, path: str) -> None:
        self._pieces.pop(path, None)
        self._names.pop(path.split("/")[0], None)


class ScratchCopy:
    """Files that can be changed at will, while those that they start from are only ever read."""

    def __init__(self, original: Files) -> None:
        self._original, self._changed = original, MemoryFiles()
        self._touched: set[str] = set()
        self.free_blocks = original.free_blocks

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        return (self._changed if path in self._touched else self._original).read(path, offset, size)

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        self._touch(path)
        self._changed.write(path, data, offset)

    def rename(self, path: str, to: str) -> None:
        self._touch(path)
        self._touched.add(to)
        self._changed.rename(path, to)

    def remove(self, path: str) -> None:
        self._touch(path)
        self._changed.remove(path)

    def names(self, folder: str) -> list[str]:
        kept = [n for n in self._original.names(folder) if f"{folder}/{n}" not in self._touched]
        return sorted(kept + self._changed.names(folder))

    def _touch(self, path: str) -> None:
        if path not in self._touched and (data := self._original.read(path)) is not None:
            self._changed.contents[path] = data
        self._touched.add(path)
