"""Turning the states of sixteen contacts into presses."""

from .pins import KEYS

DOUBLE_MS = 250
TAPPING_MS = 750  # the longest gap in a run of taps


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


class Doubles:
    """Tells a key that came again by accident, and would act for the next person, from a press."""

    def __init__(self) -> None:
        self._doubled = self._tapped = ""
        self._since = 0

    def expect_double(self, key: str, now: int) -> None:
        self._doubled, self._since = key, now

    def expect_tapping(self, key: str, now: int) -> None:
        """Someone may be tapping this key over and over, so it is ignored until they stop."""
        self._tapped, self._doubled, self._since = key, "", now

    def forget_double(self) -> None:
        self._doubled = ""

    def is_meant(self, key: str, now: int) -> bool:
        gap = now - self._since & 0x3FFFFFFF
        if key == self._tapped and gap < TAPPING_MS:
            self._since = now
            return False
        if key == self._doubled and gap < DOUBLE_MS:
            return False
        self._doubled = self._tapped = ""
        return True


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
