"""Keeping two commands off one thing. The system lets go of a lock when its process ends."""

from contextlib import AbstractContextManager
from pathlib import Path

import filelock

from oya_host.errors import OyaError


def locked(path: Path, complaint: str) -> AbstractContextManager[object]:
    try:
        return filelock.FileLock(path).acquire(blocking=False)
    except filelock.Timeout:
        raise OyaError(complaint) from None
