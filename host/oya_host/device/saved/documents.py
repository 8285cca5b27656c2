"""Reading and changing the device's documents on a copy of its files."""

from collections.abc import Mapping

from oya_host.device.blocks import MOST_BLOCKS
from oya_host.device.saved.nights import NEWER
from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.storage.layout import PREFS
from oya_table.storage.sealed import NewerFormat


class Drafts(Documents):
    def __init__(self, saved: Mapping[str, bytes]) -> None:
        self._saved, self.copy = saved, MemoryFiles(saved)
        self.copy.blocks = MOST_BLOCKS  # Room is checked on the board itself.
        self.damaged: list[str] = []
        super().__init__(self.copy, [])

    def read(self, name: str) -> bytes | None:
        there = f"{PREFS}/{name}" in self.copy.contents
        try:
            body = super().read(name)
        except NewerFormat:
            raise OyaError(NEWER) from None
        if there and body is None:
            self.damaged.append(name)
        return body

    def changes(self) -> dict[str, bytes]:
        """The files to write."""
        files = self.copy.contents
        return {path: files[path] for path in files if self._saved.get(path) != files[path]}
