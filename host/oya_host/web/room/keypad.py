"""The room's questions on the device itself, for a host who is not looking at a page."""

from collections.abc import Callable

from oya_device.app import App
from oya_device.ui.dialogs import confirm, labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow
from oya_host.web.room.door import Door
from oya_host.web.room.news import Request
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
        answer: Callable[[Request, bool], None],
        free_seat: Callable[[int], None],
    ) -> None:
        self._app, self._door, self._roles = app, door, roles
        self._answer, self._free_seat = answer, free_seat
        self.showing: Request | None = None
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
        """Whether the request that it is showing has been answered on a page."""
        return self.showing is not None and self.showing not in self._door.requests

    def _waiting(self) -> list[Request]:
        """Only the laptop can let a screen be passed round."""
        return [request for request in self._door.requests if request.kind != "shared"]

    def _ask_each(self, ui: Ui) -> Flow[None]:
        try:
            while requests := self._waiting():
                self.showing = request = requests[0]
                self._answer(request, (yield from _ask(ui, request, len(requests) - 1)))
        finally:
            self.showing = None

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
    ui.panel.wake()
    ui.beep(2600, 60)
    yield from until((TIMEOUT,), rows, "", _READING_MS)
    keys = labels(ui.text("door.turn_away"), yes)
    key = yield from until(("*", "#", TIMEOUT), rows, keys, _PATIENCE_MS)
    ui.ignore_double(key)
    return key == "#"
