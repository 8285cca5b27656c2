"""Putting a backup on a device, in an order that may be interrupted and run again."""

from collections.abc import Mapping

from oya_host.device.link import Progress, unwatched
from oya_host.device.saved.boards import Board
from oya_table.storage.layout import LIVE, NIGHTS, PREFS


def replace_all(
    board: Board,
    there: Mapping[str, bytes],
    files: Mapping[str, bytes],
    progress: Progress = unwatched,
) -> None:
    """Pages of two nights with one number must never meet, nor a head come before its pages.

    So what differs goes first, heads before pages, and the new comes in the opposite order.
    """
    differing = {_night(path) for path in there if there[path] != files.get(path)}
    if any(there.get(path) != files.get(path) for path in {*there, *files} if _is_night(path)):
        differing.add(LIVE)
    stale = [
        path
        for path in there
        if path not in files or (_night(path) in differing and not path.startswith(PREFS))
    ]
    if stale:
        board.remove(sorted(stale, key=_order, reverse=True))
    missing = [path for path in files if path in stale or there.get(path) != files[path]]
    board.write({path: files[path] for path in sorted(missing, key=_order)}, progress)


def _is_night(path: str) -> bool:
    return path.partition("/")[0] in (LIVE, NIGHTS)


def _night(path: str) -> str:
    """The files of one night share this, and so do the two live copies."""
    return LIVE if path.startswith(LIVE) else path.partition("-")[0]


def _order(path: str) -> tuple[bool, bool, bool, int, str]:
    return _is_night(path), path.startswith(LIVE), "-" not in path, len(path), path
