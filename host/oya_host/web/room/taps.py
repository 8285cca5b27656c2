"""The moves that screens make, and telling a screen why one was refused."""

from contextlib import suppress
from typing import Any, NamedTuple

from oya_device.app import App
from oya_engine.refusal import Refused, require
from oya_host.web.room.calls import save_calls
from oya_host.web.room.holding import Holding
from oya_host.web.room.news import LAPTOP
from oya_table.data import Role
from oya_table.roles import HOST

_MOST_TOLD = 40  # screens that have a refusal showing
# Whoever is second to make one of these has still got what they wanted.
_ANYONES = ("round", "next", "done", "hurry", "skip", "pass-on")


class Tap(NamedTuple):
    tag: str
    role: Role
    choice: list[Any]
    version: int


class Taps:
    def __init__(self, app: App, holding: Holding) -> None:
        self._app, self._table, self._holding = app, app.table, holding
        self.waiting: dict[str, Tap] = {}  # by tag, for a host who is in a menu
        self._played: dict[str, Tap] = {}  # each screen's last
        self.refusals: dict[str, tuple[int, list[Any]]] = {}  # by tag, each with a number
        self._refused = 0
        self.has_failed_to_save = False  # and the device has yet to say so

    def refuse(self, tag: str, *reason: object) -> None:
        if len(self.refusals) >= _MOST_TOLD:
            self.refusals = {}
        self._refused += 1
        self.refusals[tag] = self._refused, list(reason)

    def take(self, tap: Tap) -> None:
        """It is played at once, unless it has to wait for the host."""
        self.refusals.pop(tap.tag, None)
        if tap.version != self._table.version:
            played = self._played.get(tap.tag)
            is_doubled = played is not None and played.version == tap.version
            require(is_doubled or tap.choice[0] in _ANYONES, "out-of-date")
        elif tap.tag == LAPTOP or tap.role == HOST or not self._holding.is_held():
            self.play(tap)
        else:
            # A deal that waited could come long after anyone wanted it, and undo the host's work.
            require(self._table.in_round, "held")
            self.waiting[tap.tag] = tap

    def step(self) -> bool:
        """Plays one tap that has been waiting. False if there is none that may be played."""
        if not self.waiting or self._holding.is_held():
            return False
        tap = self.waiting.pop(next(iter(self.waiting)))
        try:
            self.take(tap)
        except Refused as refusal:
            self.refuse(tap.tag, *refusal.args)
        return True

    def play(self, tap: Tap) -> None:
        table = self._table
        try:
            table.submit(tap.role, tap.choice, tap.version)
        except OSError:
            raise self.unsaved() from None
        if table.version == tap.version:
            with suppress(OSError):  # The call stands all the same, unless the command restarts.
                save_calls(table)
        self._played[tap.tag] = tap
        self._app.panel.wake()

    def unsaved(self) -> Refused:
        """Has the device say that its flash is full."""
        self._table.notices.append("fault.full")
        self.has_failed_to_save = True
        return Refused("unsaved")
