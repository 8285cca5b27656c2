"""The simulator's flash: in memory, or kept in a folder between runs."""

import errno
from collections.abc import Mapping
from pathlib import Path

from oya_host.device.blocks import least_blocks
from oya_table.storage.layout import DATA_FOLDERS

DATA_BLOCKS = 200  # about what a Pico has beside one copy of the code


class MemoryFiles:
    def __init__(self, contents: Mapping[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})
        self.blocks = DATA_BLOCKS

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        data = self.contents.get(path)
        return None if data is None else data[offset : None if size < 0 else offset + size]

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        old = self.contents.get(path, b"")
        if offset is not None:
            data = old[:offset].ljust(offset, b"\0") + data + old[offset + len(data) :]
        if least_blocks(data) and least_blocks(data) - least_blocks(old) >= self.free_blocks():
            raise OSError(errno.ENOSPC, "the flash is full")
        self.contents[path] = bytes(data)

    def rename(self, path: str, to: str) -> None:
        self.contents[to] = self.contents.pop(path)

    def remove(self, path: str) -> None:
        del self.contents[path]

    def names(self, folder: str) -> list[str]:
        parts = (path.partition("/") for path in sorted(self.contents))
        return [name for parent, _, name in parts if parent == folder]

    def free_blocks(self) -> int:
        return self.blocks - sum(map(least_blocks, self.contents.values()))


class FolderFiles(MemoryFiles):
    def __init__(self, root: Path) -> None:
        paths = [path for folder in DATA_FOLDERS for path in (root / folder).glob("*")]
        paths = [path for path in paths if path.is_file() and not path.name.startswith(".")]
        super().__init__({path.relative_to(root).as_posix(): path.read_bytes() for path in paths})
        self.root = root

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        super().write(path, data, offset)
        scratch = self._place(".writing")
        scratch.write_bytes(self.contents[path])
        scratch.replace(self._place(path))

    def rename(self, path: str, to: str) -> None:
        super().rename(path, to)
        (self.root / path).replace(self._place(to))

    def remove(self, path: str) -> None:
        super().remove(path)
        (self.root / path).unlink()

    def _place(self, path: str) -> Path:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        return self.root / path
