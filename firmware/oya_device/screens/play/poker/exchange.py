"""The draw: with real cards a count, with Oya's the discards by position."""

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
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, HELD, INVERT, SMALL, TAB, Flow, Row, Screen, cap
from oya_table.data import Glance

from . import deal_line

_POSITIONS = ("1", "2", "3", "4", "5")


def exchange(ui: Ui, view: Glance) -> Flow[None]:
    player, real = view["turn"], view["real"]
    assert player is not None
    if player == ui.table.alone:
        return (yield from _choose(ui, player))
    rows = [
        top_line(ui, player, dealer_line(ui, view)),
        name_row(ui, player, view["totals"][player] if view["settings"]["bets"] else ""),
        ui.text("poker.how_many" if real else "poker.hold_to_choose"),
        hints_without_table(ui, deal_line(ui, view)) if real else hints(ui),
    ]
    stand = ui.text("poker.stand")
    if real:
        key = yield from ask(ui, rows, ui.text("poker.draw_keys") + TAB + stand, zero=True)
    else:
        key = yield from covered(ui, rows, TAB + stand + TAB, True)
        yield from common_key(ui, key)
    if key == "B" or real and key == "0":
        ui.submit(player, ("stand",))
    elif real and key in _POSITIONS:
        ui.submit(player, ("draw", int(key)))
    elif key == HELD:
        yield from attended(ui, player, _choose(ui, player))
    return None


def pass_on(ui: Ui, view: Glance) -> Flow[None]:
    """After an exchange, the device stays with that player until they pass it on."""
    player = ui.table.holder
    assert player is not None
    rows = [top_line(ui), name_row(ui, player, ""), ui.text("ui.hold_to_look"), hints(ui)]
    if (yield from ask(ui, rows, TAB + ui.text("ui.pass_on") + TAB, player)) == "B":
        ui.submit(player, ("pass-on",))
        ui.ignore_double("B")


def _choose(ui: Ui, player: int) -> Flow[None]:
    cards = sorted(ui.table.look(player)["hands"][player], reverse=True)
    name = ui.words.hand(ui.table.spec.rankings()[0].value(cards, []))
    picked: list[int] = []
    title = SMALL + ui.text("poker.pick_discards", ui.table.labels[player])
    alone = player == ui.table.alone
    while True:
        faces = [INVERT + card_text(c) + INVERT if c in picked else card_text(c) for c in cards]
        done = ui.text("poker.draw", len(picked)) if picked else ui.text("poker.stand")
        rows: list[Row] = [
            title,
            BIG + COLUMN.join(faces),
            COLUMN.join(" " + cap(key) for key in _POSITIONS),
            name,
        ]
        helps = not picked and may_hint(ui, player)
        back = ui.text("ui.undo" if alone else "ui.back")
        key = yield Screen(rows, labels(back, ui.text("computer.hint_key") if helps else "", done))
        if key == "#" and picked or key == "B" and not picked:
            ui.submit(player, ("draw", picked) if picked else ("stand",))
            return None
        if (yield from common_key(ui, key)) if alone else key == "*":
            return None
        if key == "#" and helps:
            yield from hint(ui, player)
        elif key in _POSITIONS:
            card = cards[int(key) - 1]
            picked = [c for c in picked if c != card] if card in picked else picked + [card]
