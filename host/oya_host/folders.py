"""Oya's folders on this computer."""

import itertools
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from oya_host.errors import OyaError


def cache() -> Path:
    """Downloads, which can be fetched again."""
    return platformdirs.user_cache_path("oya", appauthor=False, ensure_exists=True)


def data() -> Path:
    """What must be kept."""
    return platformdirs.user_data_path("oya", appauthor=False, ensure_exists=True)


def backups() -> Path:
    folder = data() / "backups"
    folder.mkdir(exist_ok=True, mode=0o700)  # they hold cards that were never shown
    return folder


def simulator() -> Path:
    """The flash of the simulator's page, unless it is given another."""
    folder = data() / "simulator"
    folder.mkdir(exist_ok=True, mode=0o700)  # it holds cards that were never shown
    return folder


def records() -> Path:
    """What people open and share."""
    return platformdirs.user_documents_path() / "Oya"


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A path that no file has, numbered from 2 if need be."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """The system's own error names a draft, or no file at all."""
    try:
        yield
    except OSError as error:
        reason = error.strerror
        if isinstance(error, FileExistsError | NotADirectoryError):
            reason = "a file stands where its folder should be"
        raise OyaError(f"cannot write {path}: {reason}") from error


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that neither a reader nor an interruption finds half of it."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".oya-") as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(content)
            draft.replace(path)


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files given by their `a/b` paths."""
    for name, content in files.items():
        write_whole(folder / name, content)
