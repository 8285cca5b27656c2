"""Installing Oya so that an interruption loses nothing.

Where there is room, the new code goes beside the old, and the device starts one or the other.
Where there is not, it replaces the old, and until that is done the device asks for `oya flash`.
"""

from collections.abc import Mapping

from oya_device import layout
from oya_host.device.blocks import blocks_for
from oya_host.device.build import MAIN
from oya_host.device.link import Entry, Link, Progress, entry_of, unwatched
from oya_host.errors import OyaError

BOOT = "boot.py"
_SPARE_BLOCKS = 4  # for the draft of a file, and for folders' entries while they split


class Installation:
    """Making one only looks at the board."""

    def __init__(self, board: Link) -> None:
        self._board = board
        self._short = 0  # blocks that the last attempt to fill a folder lacked
        self.start = board.read([MAIN, BOOT, layout.CODE_POINTER])
        named = self.start.get(layout.CODE_POINTER, b"").decode(errors="replace").strip()
        self.running = named if named in layout.CODE_FOLDERS else None
        # The start-up files that are not Oya's, which installing replaces.
        self.other_program = {
            path: content
            for path, content in self.start.items()
            if path == BOOT or (path == MAIN and layout.CODE_POINTER.encode() not in content)
        }

    def run(self, main: bytes, code: Mapping[str, bytes], progress: Progress = unwatched) -> bool:
        """False if the board already had exactly this."""
        board, first, second = self._board, *layout.CODE_FOLDERS
        there = board.listing(layout.CODE_FOLDERS)
        switch = {}
        if self.running and _part(there, self.running) == _entries(code):
            folder = self.running
        else:
            folder = second if self.running == first else first
            if not self._fill(folder, code, there, progress):
                self._fill_in_place(folder, main, code, progress)
            switch[layout.CODE_POINTER] = folder.encode()
        if self.start.get(MAIN) != main:
            switch[MAIN] = main  # last, so that it never starts without its code
        board.write(switch)
        board.remove([BOOT, *(name for name in layout.CODE_FOLDERS if name != folder)])
        if switch:
            board.remove([layout.FAULT])  # Its names were those of the old code.
        return bool(switch)

    def _fill(
        self, folder: str, code: Mapping[str, bytes], there: dict[str, Entry], progress: Progress
    ) -> bool:
        """Make `folder` hold just `code`, keeping what an interrupted attempt got right.

        False if there is no room for that.
        """
        board, wanted, left = self._board, _entries(code), _part(there, folder)
        stale = [f"{folder}/{path}" for path in left if left[path] != wanted.get(path)]
        board.remove(stale, prune=folder)  # even an empty folder hides a module of its name
        missing = {f"{folder}/{p}": code[p] for p in code if left.get(p) != wanted[p]}
        needed = blocks_for({path: len(content) for path, content in missing.items()})
        self._short = needed + _SPARE_BLOCKS - board.free_blocks()
        if self._short > 0:
            return False
        sound = {path: entry for path, entry in there.items() if path not in stale}
        board.write(missing, progress, sound)
        if _part(board.listing([folder]), folder) != wanted:
            raise OyaError("the new code did not verify, so it was not started; try again")
        return True

    def _fill_in_place(
        self, folder: str, main: bytes, code: Mapping[str, bytes], progress: Progress
    ) -> None:
        board, old = self._board, [name for name in layout.CODE_FOLDERS if name != folder]
        if self.running:
            old_blocks = sum(entry.size for entry in board.listing(old).values()) // layout.BLOCK
            if old_blocks < self._short:
                raise _no_room(self._short - old_blocks)
            if self.start.get(MAIN) != main:  # It can ask for `oya flash` with no code to help it.
                board.write({MAIN: main})
                self.start[MAIN] = main
        board.remove([layout.CODE_POINTER, *old])
        if not self._fill(folder, code, board.listing([folder]), progress):
            raise _no_room(self._short)


def _no_room(blocks: int) -> OyaError:
    return OyaError(
        f"the Pico needs {blocks * layout.BLOCK // 1024} KB more room for this update; "
        "delete old nights or other files on it, and try again"
    )


def _entries(files: Mapping[str, bytes]) -> dict[str, Entry]:
    return {path: entry_of(content) for path, content in files.items()}


def _part(listing: Mapping[str, Entry], folder: str) -> dict[str, Entry]:
    """The entries under a folder, by their paths inside it."""
    prefix = folder + "/"
    return {path[len(prefix) :]: e for path, e in listing.items() if path.startswith(prefix)}
