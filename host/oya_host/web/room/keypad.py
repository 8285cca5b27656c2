"""The room's questions on the device itself, for a host who is not looking at a page."""

from oya_device.ui.dialogs import confirm, labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow
from oya_host.web.room.news import Request
from oya_host.web.room.seating import place_for

_PATIENCE_MS = 60_000  # The table waits meanwhile, so the question cannot stay for ever.
_READING_MS = 600  # in which a key may have been meant for the screen before


def ask(ui: Ui, request: Request, more: int) -> Flow[bool]:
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


def whose_phone(ui: Ui, players: list[int]) -> Flow[int | None]:
    """The player whose seat the host takes from their phone."""
    player = yield from pick_player(ui, ui.text("door.whose_phone"), players)
    if player is None:
        return None
    question = ui.text("door.free_seat", ui.table.labels[player])
    return player if (yield from confirm(ui, question)) else None
