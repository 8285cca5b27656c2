"""After a hand of poker: every hand that was shown, and showing one that stayed down."""

from oya_device.app import App
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import browse
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.cards import UNKNOWN
from oya_engine.data import View


def run(app: App) -> Flow[None]:
    while True:
        view = app.table.view()
        people = [player for player in view["live"] if not view["computers"][player]]
        down = [player for player in people if app.table.offer(player, "show") is not None]
        rows, label = _rows(app, view), app.text("poker.show_more") if down else ""
        title = cards_text(view["board"]) or app.text("poker.cards")
        if rows and (yield from browse(app, title, rows, "#C" if down else "#", label)) != "C":
            return
        player = (yield from pick_player(app, app.text("poker.who_shows"), down)) if down else None
        if player is None:
            return
        app.submit(player, ("show",))


def _rows(app: App, view: View) -> list[Row]:
    """The best first."""
    rankings, hands, board = app.night.spec.rankings(), view["hands"], view["board"]
    shown = [player for player in view["live"] if UNKNOWN not in hands[player]]
    values = {player: [by.value(hands[player], board) for by in rankings] for player in shown}
    order = [(-(both[0] or {})["strength"], player) for player, both in values.items()]
    rows: list[Row] = []
    for _, player in sorted(order):
        called, name = app.words.hand(values[player][0]), view["names"][player] + TAB
        short = SMALL + called[-1]
        rows.append((name + called[0], name + called[-1], name + short, SMALL + name + short, name))
        rows.append(cards_text(sorted(hands[player], reverse=True)))
        for low in values[player][1:]:  # a page each
            rows += [app.words.hand(low), ""]
    return rows
