"""After a hand of poker: every hand that was shown, and showing one that stayed down."""

from oya_device.ui.cards import cards_text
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
        title = cards_text(view["board"]) or ui.text("poker.cards")
        if rows and (yield from browse(ui, title, rows, "#C" if down else "#", label)) != "C":
            return
        player = (yield from pick_player(ui, ui.text("poker.who_shows"), down)) if down else None
        if player is None:
            return
        ui.submit(player, ("show",))


def _rows(ui: Ui, view: Glance) -> list[Row]:
    """The best first."""
    rankings, hands, board = ui.table.spec.rankings(), view["hands"], view["board"]
    shown = [player for player in view["live"] if UNKNOWN not in hands[player]]
    values = {player: [by.value(hands[player], board) for by in rankings] for player in shown}
    order = [(-(both[0] or {})["strength"], player) for player, both in values.items()]
    rows: list[Row] = []
    for _, player in sorted(order):
        called, name = ui.words.hand(values[player][0]), view["labels"][player] + TAB
        short = SMALL + called[-1]
        rows.append((name + called[0], name + called[-1], name + short, SMALL + name + short, name))
        rows.append(cards_text(sorted(hands[player], reverse=True)))
        for low in values[player][1:]:  # a page each
            rows += [ui.words.hand(low), ""]
    return rows
