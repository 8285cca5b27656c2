"""Letting a phone in: which seat it gets, and what the host is asked on the device."""

from oya_device.ui.dialogs import confirm, labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow
from oya_engine.refusal import require
from oya_engine.seating import SEATS
from oya_table.data import Move
from oya_table.names import is_numbered
from oya_table.roles import HOST
from oya_table.table import Table

_PATIENCE_MS = 60_000  # The table waits meanwhile, so the question cannot stay for ever.
_READING_MS = 600  # in which a key may have been meant for the screen before


def is_free(table: Table, name: str, player: int | None, held: list[int]) -> bool:
    """Whether a phone could have the seat that it asks for. Other phones have those `held`."""
    if not table.is_open:
        return bool(name)
    if player is None and (player := _namesake(table, name)) is None:
        return True
    computers = table.glance()["computers"]
    return 0 <= player < len(computers) and not (player in held or computers[player])


def _namesake(table: Table, name: str) -> int | None:
    names = [known.lower() for known in table.glance()["names"]]
    return names.index(name.lower()) if name.lower() in names else None


def place_for(table: Table, name: str, player: int | None) -> tuple[int | None, str, bool]:
    """The player, or None for a new one; the name they will have; and whether it was theirs.

    Before the first round, a newcomer takes a seat that nobody has named.
    """
    if not table.is_open:
        return None, name, False
    view = table.glance()
    if player is None:
        player = _namesake(table, name)
    if player is None and not view["round"]:
        unnamed = [
            (seat, other)
            for other, seat in enumerate(view["seats"])
            if is_numbered(view["names"][other]) and view["status"][other] != "gone"
            if not (other in table.remote or view["computers"][other])
        ]
        player = min(unnamed)[1] if unnamed else None
    if player is None:
        return None, name, False
    is_named = not is_numbered(view["names"][player])
    return player, view["names"][player] if is_named or not name else name, is_named


def ask(ui: Ui, name: str, is_named: bool, more: int) -> Flow[bool]:
    """So many `more` phones are waiting."""
    title = SMALL + ui.text("door.phone") + (f"{TAB}+{more}" if more else "")
    way = ui.text("door.takes_seat" if is_named else "door.new_player")
    rows = [title, TAB + BIG + name + TAB, TAB + way + TAB]
    ui.panel.wake()
    ui.beep(2600, 60)
    yield from until((TIMEOUT,), rows, "", _READING_MS)
    keys = labels(ui.text("door.turn_away"), ui.text("door.let_in"))
    key = yield from until(("*", "#", TIMEOUT), rows, keys, _PATIENCE_MS)
    ui.ignore_double(key)
    return key == "#"


def seat(table: Table, name: str, player: int | None) -> tuple[int, str]:
    """Returns the player, and the name that an undo would give them back."""
    if not table.is_open:
        _submit(table, ("gather", name))
        return 0, name
    if player is None:
        _join(table, name)
        return len(table.labels) - 1, name
    earlier_name = table.glance()["names"][player]
    if table.glance()["status"][player] == "gone":
        _join(table, earlier_name)
    if name != earlier_name:
        _submit(table, ("rename", player, name))
    return player, earlier_name


def _join(table: Table, name: str) -> None:
    """A full table does not offer the choice at all, and a newcomer should hear why."""
    require("join" in table.menu(), "table-full", SEATS)
    _submit(table, ("join", name))


def _submit(table: Table, choice: Move) -> None:
    """With the usual answer to whatever else it asks."""
    talk = table.converse(choice)
    while talk.question:
        talk.answer(talk.question["usual"])
    table.submit(HOST, talk.choice, table.version)


def whose_phone(ui: Ui, players: list[int]) -> Flow[int | None]:
    """The player whose seat the host takes from their phone."""
    player = yield from pick_player(ui, ui.text("door.whose_phone"), players)
    if player is None:
        return None
    question = ui.text("door.free_seat", ui.table.glance()["names"][player])
    return player if (yield from confirm(ui, question)) else None
