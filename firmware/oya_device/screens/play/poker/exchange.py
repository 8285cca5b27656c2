"""The draw: with real cards a count, with Oya's the discards by position."""

from oya_device.app import App
from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.turns import (
    ask,
    common_key,
    covered,
    hint,
    hints,
    hints_without_table,
    may_hint,
    name_row,
)
from oya_device.ui.cards import card_text
from oya_device.ui.dialogs import labels
from oya_device.ui.screen import BIG, COLUMN, HELD, INVERT, SMALL, TAB, Flow, Row, Screen, cap
from oya_engine.data import View

from . import deal_line

_POSITIONS = ("1", "2", "3", "4", "5")


def exchange(app: App, view: View) -> Flow[None]:
    player, real = view["turn"], view["real"]
    assert player is not None
    if player == app.table.alone:
        return (yield from _choose(app, player))
    rows = [
        top_line(app, player, dealer_line(app, view)),
        name_row(app, player, view["totals"][player] if view["settings"]["bets"] else ""),
        app.text("poker.how_many" if real else "poker.hold_to_choose"),
        hints_without_table(app, deal_line(app, view)) if real else hints(app),
    ]
    stand = app.text("poker.stand")
    if real:
        key = yield from ask(app, rows, app.text("poker.draw_keys") + TAB + stand, zero=True)
    else:
        key = yield from covered(app, rows, TAB + stand + TAB, True)
        yield from common_key(app, key)
    if key == "B" or real and key == "0":
        app.submit(player, ("stand",))
    elif real and key in _POSITIONS:
        app.submit(player, ("draw", int(key)))
    elif key == HELD:
        yield from attended(app, player, _choose(app, player))
    return None


def pass_on(app: App, view: View) -> Flow[None]:
    """After an exchange, the device stays with that player until they pass it on."""
    player = app.table.holder
    assert player is not None
    rows = [top_line(app), name_row(app, player, ""), app.text("ui.hold_to_look"), hints(app)]
    if (yield from ask(app, rows, TAB + app.text("ui.pass_on") + TAB, player)) == "B":
        app.journal.pass_on()
        app.ignore_double("B")


def _choose(app: App, player: int) -> Flow[None]:
    cards = sorted(app.table.look(player)["hands"][player], reverse=True)
    name = app.words.hand(app.night.spec.rankings()[0].value(cards, []))
    picked: list[int] = []
    title = SMALL + app.text("poker.pick_discards", app.night.names[player])
    alone = player == app.table.alone
    while True:
        faces = [INVERT + card_text(c) + INVERT if c in picked else card_text(c) for c in cards]
        done = app.text("poker.draw", len(picked)) if picked else app.text("poker.stand")
        rows: list[Row] = [
            title,
            BIG + COLUMN.join(faces),
            COLUMN.join(" " + cap(key) for key in _POSITIONS),
            name,
        ]
        helps = not picked and may_hint(app, player)
        back = app.text("ui.undo" if alone else "ui.back")
        key = yield Screen(rows, labels(back, helps * app.text("computer.hint_key"), done))
        if key == "#" and picked or key == "B" and not picked:
            return app.submit(player, ("draw", picked) if picked else ("stand",))
        if (yield from common_key(app, key)) if alone else key == "*":
            return None
        if key == "#" and helps:
            yield from hint(app, player)
        elif key in _POSITIONS:
            card = cards[int(key) - 1]
            picked = [c for c in picked if c != card] if card in picked else picked + [card]
