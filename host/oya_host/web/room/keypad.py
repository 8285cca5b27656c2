"""The room's questions on the device itself, for a host who is not looking at a page."""

from collections.abc import Callable

from oya_device.app import App
from oya_device.ui.dialogs import confirm, labels, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow
from oya_host.web.room.door import Door
from oya_host.web.room.news import Request
from oya_host.web.room.practice import Practice
from oya_host.web.room.roles import Roles
from oya_host.web.room.seating import place_for

_QUIET_MS, _QUIET_IN_A_ROUND_MS = 1000, 3000  # without a press, before it asks anything
_PATIENCE_MS = 60_000  # The keypad can do nothing else meanwhile.
_READING_MS = 600  # in which a key may have been meant for the screen before


class Keypad:
    def __init__(
        self,
        app: App,
        door: Door,
        roles: Roles,
        practice: Practice,
        decide_on_practice: Callable[[bool], None],
        answer: Callable[[Request, bool], None],
        free_seat: Callable[[int], None],
    ) -> None:
        self._app, self._door, self._roles = app, door, roles
        self._answer, self._free_seat = answer, free_seat
        self._practice, self._decide_on_practice = practice, decide_on_practice
        self.showing: Request | None = None
        self._asks_about_practice = False
        app.extra_line = lambda: ("door.free", self._free_a_seat) if roles.phones else None

    def step(self) -> bool:
        """Puts any waiting request to the host, once nobody is pressing. True if it did."""
        app = self._app
        quiet = _QUIET_IN_A_ROUND_MS if app.table.in_round else _QUIET_MS
        is_at_rest = not app.is_aside and app.panel.since(app.presses.pressed_at) >= quiet
        if not (is_at_rest and self._waiting()):
            return False
        app.scenes.errand = self._ask_each
        app.interrupt()
        return True

    def is_out_of_date(self) -> bool:
        """Whether what it is asking has been answered on a page."""
        if self._asks_about_practice and not self._practice.is_in_the_way():
            return True
        return self.showing is not None and self.showing not in self._door.requests

    def _waiting(self) -> list[Request]:
        """Only the laptop can let a screen be passed round."""
        return [request for request in self._door.requests if request.kind != "shared"]

    def _ask_each(self, ui: Ui) -> Flow[None]:
        try:
            while requests := self._waiting():
                self.showing = request = requests[0]
                # Whoever is practising may only be moving to their phone.
                is_newcomer = request.kind == "seat" and request.player is None
                self._asks_about_practice = is_newcomer and self._practice.is_in_the_way()
                if not self._asks_about_practice:
                    self._answer(request, (yield from _ask(ui, request, len(requests) - 1)))
                elif (key := (yield from _ask_about_practice(ui))) == TIMEOUT:
                    self._answer(request, False)
                else:
                    self._decide_on_practice(key == "#")
                    if self._practice.is_in_the_way():  # A full flash could not end it.
                        self._answer(request, False)
        finally:
            self.showing, self._asks_about_practice = None, False

    def _free_a_seat(self, ui: Ui) -> Flow[bool]:
        player = yield from pick_player(ui, ui.text("door.whose_phone"), list(self._roles.phones))
        if player is None:
            return False
        is_agreed = yield from confirm(ui, ui.text("door.free_seat", ui.table.labels[player]))
        if is_agreed:
            self._free_seat(player)
        return is_agreed


def _ask(ui: Ui, request: Request, more: int) -> Flow[bool]:
    """About a seat or a rebuy. So many `more` requests are waiting."""
    if request.kind == "rebuy":
        name, title = request.name, ui.text("door.rebuy")
        way, yes = ui.text("door.chips", request.chips), ui.text("ui.yes")
    else:
        _, name, is_named = place_for(ui.table, request.name, request.player)
        title, yes = ui.text("door.phone"), ui.text("door.let_in")
        way = ui.text("door.takes_seat" if is_named else "door.new_player")
    rows = [
        SMALL + title + (f"{TAB}+{more}" if more else ""),
        TAB + BIG + ui.words.any_name(name) + TAB,
        TAB + way + TAB,
    ]
    return (yield from _put(ui, rows, labels(ui.text("door.turn_away"), yes))) == "#"


def _ask_about_practice(ui: Ui) -> Flow[str]:
    """It comes first, or whoever is let in would be seated among the computers."""
    rows = [SMALL + ui.text("door.phone"), *wrap(ui, ui.text("door.practice_open"))]
    return _put(ui, rows, labels(ui.text("door.keep_practice"), ui.text("door.make_way")))


def _put(ui: Ui, rows: list[str], keys: tuple[str, ...]) -> Flow[str]:
    ui.panel.wake()
    ui.beep(2600, 60)
    yield from until((TIMEOUT,), rows, "", _READING_MS)
    key = yield from until(("*", "#", TIMEOUT), rows, keys, _PATIENCE_MS)
    ui.ignore_double(key)
    return key
