"""The 0 key: everything the whole table may see, and a way for any seat to look out of turn."""

from oya_device.ui.dialogs import labels, turn_page
from oya_device.ui.interface import Ui
from oya_device.ui.screen import HELD, SMALL, TAB, Flow, Screen
from oya_device.ui.seats import by_seat, digits_for
from oya_table.telling import looks_so_far

from .last_action import warning
from .turns import covered, family_of, look, name_row


def run(ui: Ui) -> Flow[None]:
    view = ui.table.glance()
    pages = [
        (title, rows[at : at + 4])
        for title, rows in family_of(ui).table(ui, view)
        for at in range(0, len(rows), 4)
    ]
    holders = [player for player in view["order"] if view["hands"][player] and not view["real"]]
    holders = [player for player in holders if not view["computers"][player]]
    digits, page = digits_for(ui, by_seat(ui, holders)), 0
    while True:
        title, rows = pages[page]
        more = f"{ui.text('ui.more')} {page + 1}/{len(pages)}" if len(pages) > 1 else ""
        keys = labels(ui.text("ui.back"), ui.text("ui.seat_looks") if digits else "", more or " ")
        key = yield Screen([SMALL + title] + rows, keys)
        if key in digits:
            yield from look_out_of_turn(ui, digits[key])
        elif key in "*0#":
            return
        page = turn_page(key, page, len(pages))


def look_out_of_turn(ui: Ui, player: int, action: str = "") -> Flow[bool]:
    """True if A, labelled `action`, was pressed."""
    rows = [warning(ui, player), name_row(ui, player, ""), ui.text("ui.hold_to_look")]
    keys = ui.text("ui.back") + TAB + action
    while True:
        # With no turns to go by, only its owner can tell whether a hand was opened too often.
        looks = looks_so_far(ui.table.sitting, player)
        counted = [ui.text("ui.looks", looks)] if looks else []
        key = yield from covered(ui, rows + counted, keys, True)
        if key == HELD:
            yield from look(ui, player)
        elif key == "*" or key == "A" and action:
            return key == "A"
