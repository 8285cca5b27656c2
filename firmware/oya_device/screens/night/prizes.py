"""A tournament's prizes by place."""

from oya_device.ui.dialogs import browse
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_table.books import running_tournament
from oya_table.text.money import money_text


def by_place(ui: Ui) -> Flow[bool]:
    _, _, prizes = running_tournament(ui.table.sitting)
    sign = ui.table.glance()["currency"]
    rows = [
        ui.text("books.place", place) + TAB + money_text(prize, sign)
        for place, prize in enumerate(prizes, 1)
    ]
    return bool((yield from browse(ui, ui.text("books.pool", money_text(sum(prizes), sign)), rows)))
