"""Three Card Poker at the table: stakes, and then play or fold."""

from oya_device.app import App
from oya_device.screens.kinds import Section
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.payments import pay_row
from oya_device.screens.play.turns import ask, common_key, expect, hints, name_row, turn_row
from oya_device.storage.history import chapters_back
from oya_device.storage.journal import entry_in
from oya_device.storage.sealed import Damaged
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, notice
from oya_device.ui.screen import BIG, COLUMN, INVERT, SMALL, TAB, Flow, Row, Screen
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.cards import UNKNOWN
from oya_engine.data import View
from oya_engine.night import Night
from oya_engine.ranking.three_cards import THREE_CARDS
from oya_engine.refusal import Refused

from . import showing

result = showing.result
_ROUNDS_RECALLED = 30  # each is a read of the flash
_LEAST = [1, 0, 0]
_recalled: dict[tuple[int, int], dict[int, list[int]]] = {}


def turn(app: App, view: View) -> Flow[None]:
    if view["turn"] is None:
        return showing.ask_fact(app, view)
    return (_stake if view["phase"] == "stake" else _decide)(app, view, view["turn"])


def _last_stakes(app: App, view: View) -> dict[int, list[int]]:
    """From the journal, so that they follow an undo and outlast a power cut. Read once a round."""
    this_round = app.journal.head.night, view["round"]
    if this_round not in _recalled:
        _recalled.clear()
        stakes = _recalled[this_round] = {}
        chapters = chapters_back(app.journal.archive, app.journal.head)
        try:
            for _, (_, steps) in zip(range(_ROUNDS_RECALLED), chapters):
                for step in steps:
                    bet = entry_in(step, "bet")
                    if bet and len(bet) == 5:
                        stakes.setdefault(bet[1], list(bet[2:]))
                if all(player in stakes for player in view["order"][:-1]):
                    break
        except Damaged:
            pass
    return _recalled[this_round]


def _stake_screen(
    app: App, view: View, top: Row, stakes: list[int], at: int = 0, begun: bool = False
) -> Screen:
    player, cells = view["turn"] or 0, [str(stake) for stake in stakes]
    cells[at] = INVERT + cells[at] + INVERT
    rows = [
        top,
        name_row(app, player, view["totals"][player]),
        SMALL + app.text("three_card.stakes").replace(TAB, COLUMN),
        BIG + COLUMN.join(cells),
    ]
    erase = app.text("ui.erase" if begun else "ui.undo")
    stake = TAB + app.text("three_card.stake")
    return Screen(rows, (erase + TAB + app.text("ui.menu") + stake, erase + stake))


def _next_stake_screen(app: App, _: Night, view: View, top: Row) -> Screen | None:
    last = _last_stakes(app, view).get(view["turn"] or 0, _LEAST)
    return _stake_screen(app, view, top, last) if view["phase"] == "stake" else None


def _stake(app: App, view: View, player: int) -> Flow[None]:
    """Digits replace the marked stake; A, B and C move the mark."""
    last = _last_stakes(app, view).get(player, _LEAST)
    stakes, at, typed, begun = list(last), 0, "", False
    most = app.table.choices(player)["bet"]["asks"][0][2]
    expect(app, player, ("bet", last[0], last[1], last[2]), _next_stake_screen)
    while True:
        top = top_line(app, player, dealer_line(app, view))
        key = yield _stake_screen(app, view, top, stakes, at, begun)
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
                return app.submit(player, ("bet", stakes[0], stakes[1], stakes[2]))
            except Refused as refusal:
                over = max(stakes) > most
                message = app.text("ui.most", most) if over else app.words.refusal(refusal)
            yield from notice(app, message)
            typed = ""
        elif (yield from common_key(app, key)):
            return


def _decide(app: App, view: View, player: int) -> Flow[None]:
    real = view["real"]
    cards_due = real and app.table.events[0]["kind"] in ("bet", "stakes")
    rows = [
        top_line(app, player),
        turn_row(app, view, view["totals"][player]),
        figure(app.text("three_card.play"), view["stakes"][player][0], BIG),
        hints(app, app.text("three_card.deal") if cards_due else "", not real),
    ]
    key = yield from ask(app, rows, app.text("three_card.decide"), None if real else player)
    if key in ("A", "B"):
        app.submit(player, ("fold" if key == "A" else "play",))


def table(app: App, view: View) -> list[Section]:
    rows: list[Row] = []
    for player in by_seat(app, view["order"]):
        stakes = "/".join(map(str, view["stakes"][player])) + "★" * (player in view["played"])
        why = app.text("three_card.dealer") if player == view["order"][-1] else stakes
        rows.append(pay_row(seat_label(app, player), why, view["totals"][player]))
    return [(app.text("three_card.columns"), rows)]


def private(app: App, view: View, player: int) -> list[Row]:
    name, cards = SMALL + view["names"][player], view["hands"][player]
    value = UNKNOWN not in cards and THREE_CARDS.value(cards, [])
    if not value:
        return [name, app.text("three_card.stay_down")]
    return [name, TAB + BIG + cards_text(value["cards"]) + TAB, app.words.hand(value)]
