"""Giving back the memory of code that is no longer needed."""

import sys
from collections.abc import Sequence

from .hal.board import Board


def unload(keep: list[str]) -> None:
    """For a board that is short of memory."""
    kept = set(keep)
    for name in list(sys.modules):
        if name not in kept:
            package, _, module = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], module)
            del sys.modules[name]


class Borrowing:
    """A `with` block whose imports are freed at its end, but for those in `keep`."""

    def __init__(self, board: Board, keep: Sequence[str] = ()) -> None:
        self._board, self._keep = board, keep

    def __enter__(self) -> None:
        self._before = list(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._board.unload(self._before + list(self._keep))
