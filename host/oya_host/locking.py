"""Keeping two commands off one thing."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import filelock

from oya_host.errors import OyaError
from oya_host.sim.files import FolderFiles


def locked(path: Path, complaint: str) -> AbstractContextManager[object]:
    """The system lets go when the process ends."""
    try:
        return filelock.FileLock(path).acquire(blocking=False)
    except filelock.Timeout:
        raise OyaError(complaint) from None


@contextmanager
def claimed(folder: Path) -> Iterator[FolderFiles]:
    """A simulator's flash, to write to. A second writer would overwrite the first one's night."""
    if folder.exists() and not folder.is_dir():
        raise OyaError(f"{folder} is a file; give --flash a folder")
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)  # it holds cards never shown
    complaint = f"{folder} is in use by `oya sim`; stop that, or give --flash another folder"
    with locked(folder / ".lock", complaint):
        yield FolderFiles(folder)
