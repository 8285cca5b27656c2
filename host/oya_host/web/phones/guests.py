"""The phones at a table: what they ask for, and what each is told."""

from contextlib import suppress
from typing import Any, NamedTuple

from oya_device.app import App
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow
from oya_engine.refusal import Refused, require
from oya_host.web.phones import door
from oya_host.web.phones.seats import Seats
from oya_host.web.watch.news import Hand, News

_QUIET_MS, _QUIET_IN_A_ROUND_MS = 1000, 3000  # without a press, before the host is asked anything
_MOST_WAITING = 10


class Tap(NamedTuple):
    tag: str
    choice: list[Any]
    version: int


class Knock(NamedTuple):
    """A phone asks for a seat, by its player or else by a name."""

    tag: str
    name: str
    player: int | None


class Guests:
    def __init__(self, app: App) -> None:
        self._app, self._table = app, app.table
        self._seats = Seats(app.table)
        self._tags: dict[int, str] = {}  # by player
        self._taps: list[Tap] = []
        self._knocks: list[Knock] = []
        self._refusals: dict[str, list[Any]] = {}  # by tag; they last until the table changes
        self._version = -1
        self.changes = 0  # counts changes to what the phones are told, other than the table's
        app.extra_line = lambda: ("door.free", self._free_a_seat) if self._tags else None
        if not app.scenes.failure:
            self._follow_the_table()
        if self._tags:
            app.interrupt()  # Its first screen was drawn before it knew who has a phone.

    def take(self, request: Tap | Knock) -> None:
        """It replaces any such request of the same phone that is still waiting."""
        tag, self.changes = request.tag, self.changes + 1
        self._refusals.pop(tag, None)
        queue: list[Any] = self._taps if isinstance(request, Tap) else self._knocks
        queue[:] = [other for other in queue if other.tag != tag]
        if len(queue) >= _MOST_WAITING:
            self._refuse(tag, "busy")
        elif isinstance(request, Knock) and not self._is_free(request):
            self._refuse(tag, "seat-taken")
        else:
            queue.append(request)

    def step(self) -> bool:
        """Plays a tap, or has the host asked about a newcomer. True if it did either."""
        app = self._app
        if app.scenes.failure:
            return False
        self._follow_the_table()
        if app.holds_table:
            return False
        if self._taps:
            self._play(self._taps.pop(0))
            return True
        quiet = _QUIET_IN_A_ROUND_MS if self._table.in_round else _QUIET_MS
        is_at_rest = app.scenes.in_game or not app.is_aside
        if self._knocks and is_at_rest and app.panel.since(app.presses.pressed_at) >= quiet:
            app.scenes.errand = self._let_in
            app.interrupt()
            return True
        return False

    def add_to(self, news: News) -> None:
        self._follow_the_table()
        for player, tag in self._tags.items():
            news.hands[tag] = Hand(player, self._table.view(player), self._table.choices(player))
        news.asking = [knock.tag for knock in self._knocks]
        news.refusals, news.held = dict(self._refusals), self._app.holds_table

    def _follow_the_table(self) -> None:
        if self._version != self._table.version:
            self._version, self._refusals = self._table.version, {}
            with suppress(OSError):  # With a full flash, the phone only has to join again.
                self._seats.follow(self._tags)
            self._count_seats()

    def _count_seats(self) -> None:
        self._tags, self.changes = self._seats.tags(), self.changes + 1
        self._table.set_remote(sorted(self._tags))

    def _refuse(self, tag: str, *reason: object) -> None:
        self._follow_the_table()
        if len(self._refusals) >= _MOST_WAITING:
            self._refusals = {}
        self._refusals[tag], self.changes = list(reason), self.changes + 1

    def _play(self, tap: Tap) -> None:
        players = [player for player, tag in self._tags.items() if tag == tap.tag]
        try:
            require(players, "not-seated")
            self._table.submit(players[0], tap.choice, tap.version)
            self._app.panel.wake()
        except Refused as refusal:
            self._refuse(tap.tag, *refusal.args)
        except OSError:
            self._refuse(tap.tag, "unsaved")
            self._table.notices.append("fault.full")
            self._app.interrupt()

    def _is_free(self, knock: Knock) -> bool:
        return door.is_free(self._table, knock.name, knock.player, list(self._tags))

    def _let_in(self, ui: Ui) -> Flow[None]:
        """One question for each that waits. A phone that asks again meanwhile is asked afresh."""
        while self._knocks:
            knock = self._knocks[0]
            try:
                require(self._is_free(knock), "seat-taken")
                player, name, named = door.place_for(ui.table, knock.name, knock.player)
                require(
                    (yield from door.ask(ui, name, named, len(self._knocks) - 1)), "turned-away"
                )
                if knock in self._knocks:
                    player, earlier_name = door.seat(ui.table, name, player)
                    self._seats.give(player, knock.tag, earlier_name)
                    self._count_seats()
            except Refused as refusal:
                self._refuse(knock.tag, *refusal.args)
            self._knocks = [other for other in self._knocks if other != knock]
            self.changes += 1

    def _free_a_seat(self, ui: Ui) -> Flow[bool]:
        player = yield from door.whose_phone(ui, list(self._tags))
        if player is not None:
            self._seats.free(player)
            self._count_seats()
        return player is not None
