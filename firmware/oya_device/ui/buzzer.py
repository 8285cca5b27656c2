"""Playing notes without waiting for them."""

from oya_device.hal.board import Board
from oya_table.clock import Signal

_RING_MS = 250  # for each note of a clock's signal


class Buzzer:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.is_on = True
        self._notes: list[int] = []  # in hertz; the first is sounding
        self._since, self._length = 0, 0

    def play(self, notes: list[int], milliseconds: int) -> None:
        if self.is_on:
            self._notes, self._length, self._since = notes, milliseconds, self._board.ticks()
            self._board.tone(notes[0])

    def ring(self, signal: Signal) -> None:
        self.play([2000, 2600] * 3 if signal == "new-level" else [2000], _RING_MS)

    def step(self) -> bool:
        """True while it sounds."""
        now = self._board.ticks()
        if self._notes and (now - self._since) & 0x3FFFFFFF >= self._length:
            self._notes, self._since = self._notes[1:], now
            self._board.tone(self._notes[0] if self._notes else 0)
        return bool(self._notes)
