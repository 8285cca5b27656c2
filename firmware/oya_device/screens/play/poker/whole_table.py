"""Poker screens about the whole table: who is first, and dealing for real chips."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.play.last_action import warning
from oya_device.screens.play.turns import COMMON_KEYS, ask, common_key, common_labels
from oya_device.ui.cards import cards_text
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, cap, small
from oya_device.ui.seats import by_seat, digit_of, digits_for, seat_label
from oya_engine.data import View

from . import deal_line, heading, open_cards


def ask_first(app: App, view: View) -> Flow[None]:
    question = "low_" if view["question"]["low"] else "high_"
    question += "board" if view["street"] else "card"
    rows = [small(heading(app, view, None)), deal_line(app, view), app.text_in("poker", question)]
    choice = yield from pick_seat(app, rows, view["live"], COMMON_KEYS, common_labels(app))
    if isinstance(choice, int):
        app.submit(choice, ("first",))
    else:
        yield from common_key(app, choice)


def deal_only(app: App, view: View) -> Flow[None]:
    """The table bets with real chips. Oya deals when told, and a seat's digit looks or folds."""
    players = by_seat(app, view["live"])
    digits = digits_for(app, players)
    tenth = "0" in digits  # then 0 is seat 10, and the table is D 0
    rows: list[Row] = [warning(app) or heading(app, view, None)]
    shows = [player for player in players if open_cards(view, player)]
    if shows and len(shows) <= 3:
        rows += [seat_label(app, p) + TAB + cards_text(open_cards(view, p)) for p in shows]
    else:
        board = BIG + cards_text(view["board"]) if view["board"] else ""
        way = (cap("D") if tenth else "") + cap("0")
        rows.append(app.text("poker.see_up_cards", way) if shows else board)
        rows.append("".join(cap(digit_of(app, player)) for player in players))
    rows.append(SMALL + app.text("poker.seat_keys"))
    keys = [app.text("ui.undo" if tenth else "ui.table"), app.text("ui.menu")]
    keys.append(app.text("poker.show" if view["last_street"] else "ui.next"))
    key = yield from ask(app, rows, TAB.join(keys), zero=tenth)
    if key == "#":
        app.submit(None, ("next",))
    elif key in digits:
        looking = screens.play.table_view.look_out_of_turn(app, digits[key], app.text("poker.fold"))
        if (yield from looking):
            app.submit(digits[key], ("drop",))
