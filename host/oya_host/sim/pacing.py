"""A finger's taps and holds, carried over to a clock that runs far slower than life."""

from collections import deque
from typing import NamedTuple

from oya_host.sim.device import TAP_MS


class _Move(NamedTuple):
    key: str
    down: bool
    pause_ms: int  # the least time since the last press


class Pacer:
    def __init__(self) -> None:
        self._moves: deque[_Move] = deque()
        self._pause_ms = 0
        self._pressed_at = self._moved_at = -float(TAP_MS)  # by the chip's clock

    @property
    def waiting(self) -> bool:
        return bool(self._moves)

    def pause(self, milliseconds: int) -> None:
        """The next move that is added comes at least this long after the last press."""
        self._pause_ms = milliseconds

    def add(self, key: str, down: bool) -> None:
        self._moves.append(_Move(key, down, self._pause_ms))
        self._pause_ms = 0

    def due(self, chip_ms: float, idle: bool) -> tuple[str, bool] | None:
        """The next move of a contact, once the last has lasted long enough.

        A press waits for an idle chip, as a player waits for the screen. At power-on it would
        count as a held key, and behind other work a hold would count as a tap.
        """
        if not self._moves:
            return None
        move = self._moves[0]
        due_at = max(self._moved_at + TAP_MS, self._pressed_at + move.pause_ms)
        if chip_ms < due_at or move.down and not idle:
            return None
        self._moves.popleft()
        self._moved_at = chip_ms
        if move.down:
            self._pressed_at = chip_ms
        return move.key, move.down
