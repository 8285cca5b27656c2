"""Turning the states of sixteen contacts into presses."""

from .pins import KEYS


class Keypad:
    def __init__(self) -> None:
        self.reversed = False  # plugged in backwards: rows are columns, each in reverse order
        self._closed = 0

    def update(self, closed: int) -> str:
        """The keys that have just gone down."""
        if _may_be_ghost(closed):
            closed &= self._closed
        fresh, self._closed = closed & ~self._closed, closed
        return self._named(fresh)

    def down(self) -> str:
        return self._named(self._closed)

    def _named(self, contacts: int) -> str:
        keys, at = "", 0
        while contacts:
            if contacts & 1:
                keys += KEYS[backwards(at) if self.reversed else at]
            contacts >>= 1
            at += 1
        return keys


def backwards(at: int) -> int:
    """The contact that a key closes when the keypad's plug is turned over."""
    return 15 - at % 4 * 4 - at // 4


def _may_be_ghost(closed: int) -> bool:
    """Three corners of a rectangle close the fourth, so two rows then share two columns."""
    for apart in (4, 8, 12):
        shared = closed & closed >> apart
        while shared:
            row = shared & 15
            if row & row - 1:
                return True
            shared >>= 4
    return False
