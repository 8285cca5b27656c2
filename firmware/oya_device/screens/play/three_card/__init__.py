"""Three Card Poker at the table: stakes, and then play or fold."""

from oya_device.screens.kinds import Section
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.payments import pay_row
from oya_device.screens.play.turns import ask, common_key, hints, name_row, turn_row
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, INVERT, SMALL, TAB, Flow, Row, Screen
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.cards import UNKNOWN
from oya_engine.ranking.three_cards import THREE_CARDS
from oya_engine.refusal import Refused
from oya_table.data import Glance
from oya_table.habits import last_stakes

from . import showing

result = showing.result
_LEAST = [1, 0, 0]


def turn(ui: Ui, view: Glance) -> Flow[None]:
    if view["turn"] is None:
        return showing.ask_fact(ui, view)
    return (_stake if view["phase"] == "stake" else _decide)(ui, view, view["turn"])


def _stake_screen(
    ui: Ui, view: Glance, top: Row, stakes: list[int], at: int = 0, begun: bool = False
) -> Screen:
    player, cells = view["turn"] or 0, [str(stake) for stake in stakes]
    cells[at] = INVERT + cells[at] + INVERT
    rows = [
        top,
        name_row(ui, player, view["totals"][player]),
        SMALL + ui.text("three_card.stakes").replace(TAB, COLUMN),
        BIG + COLUMN.join(cells),
    ]
    erase = ui.text("ui.erase" if begun else "ui.undo")
    stake = TAB + ui.text("three_card.stake")
    return Screen(rows, (erase + TAB + ui.text("ui.menu") + stake, erase + stake))


def _stake(ui: Ui, view: Glance, player: int) -> Flow[None]:
    """Digits replace the marked stake; A, B and C move the mark."""
    last = last_stakes(ui.table.sitting, view["order"][:-1]).get(player, _LEAST)
    stakes, at, typed, begun = list(last), 0, "", False
    most = ui.table.moves(player)["bet"]["asks"][0].most
    while True:
        top = top_line(ui, player, dealer_line(ui, view))
        key = yield _stake_screen(ui, view, top, stakes, at, begun)
        if key in "ABC":
            at, typed, begun = "ABC".index(key), "", True
        elif key.isdigit():
            typed, begun = (typed.lstrip("0") + key)[:8], True
            stakes[at] = int(typed)
        elif key == "*" and typed:
            typed = typed[:-1]
            stakes[at] = int(typed) if typed else last[at]
        elif key == "*" and begun:
            stakes, at, begun = list(last), 0, False
        elif key == "#":
            try:
                ui.submit(player, ("bet", stakes[0], stakes[1], stakes[2]))
                return None
            except Refused as refusal:
                over = max(stakes) > most
                message = ui.text("ui.most", most) if over else ui.words.refusal(refusal)
            yield from notice(ui, message)
            typed = ""
        elif (yield from common_key(ui, key)):
            return


def _decide(ui: Ui, view: Glance, player: int) -> Flow[None]:
    real = view["real"]
    cards_due = real and ui.table.events[0]["kind"] in ("bet", "stakes")
    rows = [
        top_line(ui, player),
        turn_row(ui, view, view["totals"][player]),
        figure(ui.text("three_card.play"), view["stakes"][player][0], BIG),
        hints(ui, ui.text("three_card.deal") if cards_due else "", not real),
    ]
    key = yield from ask(ui, rows, ui.text("three_card.decide"), None if real else player)
    if key in ("A", "B"):
        ui.submit(player, ("fold" if key == "A" else "play",))


def table(ui: Ui, view: Glance) -> list[Section]:
    rows: list[Row] = []
    for player in by_seat(ui, view["order"]):
        stakes = "/".join(map(str, view["stakes"][player]))
        if player in view["played"]:
            stakes += "★"
        why = ui.text("three_card.dealer") if player == view["order"][-1] else stakes
        rows.append(pay_row(seat_label(ui, player), why, view["totals"][player]))
    return [(ui.text("three_card.columns"), rows)]


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    name, cards = SMALL + view["labels"][player], view["hands"][player]
    value = UNKNOWN not in cards and THREE_CARDS.value(cards, [])
    if not value:
        return [name, ui.text("three_card.stay_down")]
    return [name, TAB + BIG + cards_text(value["cards"]) + TAB, ui.words.hand(value)]
