"""The browser's backups, which pass the checks of `oya backup` and `oya restore`."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from oya_host.device.backup import read_backup, zipped
from oya_host.device.preflight import update_warning
from oya_host.device.saved.paths import is_saved_path
from oya_host.device.saved.restoring import damaged_paths, fitted, nights_at_stake
from oya_host.sim.files import MemoryFiles


def zip_of(files: Mapping[str, bytes]) -> bytes:
    saved = {path: content for path, content in files.items() if is_saved_path(path)}
    return zipped(saved) if saved else b""


class Restore:
    def __init__(self, archive: bytes, there: Mapping[str, bytes]) -> None:
        """Raises OyaError if the archive is no backup that this release can read."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "backup.zip")
            path.write_bytes(archive)
            backup = read_backup(path)
        self._damaged = damaged_paths(backup)
        self.files = fitted(backup, there)
        self.at_stake = nights_at_stake(there, self.files)

    def fits(self) -> bool:
        return MemoryFiles(self.files).free_blocks() > 0

    def warnings(self) -> list[list[str]]:
        """Each is a line of site.txt, and its details."""
        warnings = []
        if self._damaged:
            warnings.append(["damaged"])
        if update_warning(self.files):
            warnings.append(["not_resumed"])
        if self.at_stake:
            warnings.append(["at_stake", ", ".join(str(night.number) for night in self.at_stake)])
        return warnings
