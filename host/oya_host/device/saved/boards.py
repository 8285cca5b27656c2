"""One way to reach saved files, wherever they lie."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from oya_host import folders
from oya_host.device.blocks import least_blocks
from oya_host.device.link import Link, Progress, unwatched
from oya_host.device.link.ports import find_port
from oya_host.device.saved.paths import is_saved_path
from oya_host.errors import OyaError
from oya_host.locking import claimed
from oya_host.sim.files import FolderFiles
from oya_table.storage.layout import DATA_FOLDERS


class FolderBoard:
    """The simulator's flash, with the methods of `Link` that work on files."""

    def __init__(self, files: FolderFiles) -> None:
        self._files = files

    def read(
        self, roots: Iterable[str] = DATA_FOLDERS, progress: Progress = unwatched
    ) -> dict[str, bytes]:
        wanted = set(roots)
        return {
            path: content
            for path, content in self._files.contents.items()
            if is_saved_path(path) and wanted & {path, path.partition("/")[0]}
        }

    def write(self, files: Mapping[str, bytes], progress: Progress = unwatched) -> None:
        for path, content in files.items():
            with folders.writing(self._files.root / path):
                self._files.write(path, content)

    def remove(self, roots: Iterable[str]) -> None:
        for root in roots:
            for path in self.read([root]):
                self._files.remove(path)

    def free_blocks(self) -> int:
        return self._files.free_blocks()


Board = Link | FolderBoard


@contextmanager
def visit(port: str | None, flash: Path | None, writing: bool = False) -> Iterator[Board]:
    """A Pico is back in its game afterwards. A folder may be read while `oya sim` uses it."""
    if flash is None:
        with Link(port or find_port()) as link:
            yield link
    elif writing:
        with claimed(flash) as files:
            yield FolderBoard(files)
    elif flash.is_dir():
        yield FolderBoard(FolderFiles(flash))
    else:
        raise OyaError(f"there is no folder {flash}; give --flash the one that `oya sim` uses")


def check_room(board: Board, before: Mapping[str, bytes], after: Mapping[str, bytes]) -> None:
    """It allows no margin, since what one device held must go onto its like."""
    old, new = (sum(map(least_blocks, files.values())) for files in (before, after))
    if new > old and new - old >= board.free_blocks():
        raise OyaError("the device has no room for this, so nothing was changed; delete old nights")
