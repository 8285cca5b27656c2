"""After a hand of poker: every hand that was shown, and showing one that stayed down."""

from oya_device.ui.cards import card_rows
from oya_device.ui.dialogs import browse
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.cards import UNKNOWN
from oya_table.data import Glance


def run(ui: Ui) -> Flow[None]:
    while True:
        view = ui.table.glance()
        people = [player for player in view["live"] if not view["computers"][player]]
        down = [player for player in people if "show" in ui.table.moves(player)]
        rows, label = _rows(ui, view), ui.text("poker.show_more") if down else ""
        title = " ".join(card_rows(view["board"])) or ui.text("poker.cards")
        for second in view.get("boards", [])[1:]:
            rows = card_rows(second) + [""] + rows if rows else rows
        if rows and (yield from browse(ui, title, rows, "#C" if down else "#", label)) != "C":
            return
        player = (yield from pick_player(ui, ui.text("poker.who_shows"), down)) if down else None
        if player is None:
            return
        ui.submit(player, ("show",))


def _rows(ui: Ui, view: Glance) -> list[Row]:
    """The best first."""
    hands = view["hands"]
    shown = [player for player in view["live"] if UNKNOWN not in hands[player]]
    values = {player: ui.table.spec.values_in(view, player) for player in shown}
    order = [(-(both[0] or {})["strength"], player) for player, both in values.items()]
    rows: list[Row] = []
    for _, player in sorted(order):
        called, name = ui.words.hand(values[player][0]), view["labels"][player] + TAB
        short = SMALL + called[-1]
        rows.append((name + called[0], name + called[-1], name + short, SMALL + name + short, name))
        rows += card_rows(sorted(hands[player], reverse=True))
        for other in values[player][1:]:
            if other or not ui.table.spec.recipe:
                rows += [ui.words.hand(other), ""]
    return rows
