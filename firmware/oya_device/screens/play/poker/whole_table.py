"""Poker screens about the whole table: who is first, and dealing for real chips."""

from oya_device.screens.play.last_action import warning
from oya_device.screens.play.turns import COMMON_KEYS, ask, common_key, common_labels
from oya_device.ui.cards import cards_text
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, cap, small
from oya_device.ui.seats import by_seat, digit_of, digits_for, seat_label
from oya_table.data import Glance
from oya_table.roles import HOST
from oya_table.text.keys import TextKey

from . import deal_line, heading, open_cards, read_out, wild_line

_MOST_IN_A_ROW = 8  # cards
_MOST_UNDER_FOUR_ROWS = 6  # names


def ask_first(ui: Ui, view: Glance) -> Flow[None]:
    view = yield from read_out(ui, view)
    question = "low_" if view["question"]["low"] else "high_"
    question += "board" if view["street"] else "card"
    rows = [small(heading(ui, view, None)), deal_line(ui, view), ui.text_in("poker", question)]
    if wild := wild_line(ui, view):
        rows.insert(2, SMALL + wild)
        if len(view["live"]) > _MOST_UNDER_FOUR_ROWS:
            del rows[0]
    choice = yield from pick_seat(ui, rows, view["live"], COMMON_KEYS, common_labels(ui))
    if isinstance(choice, int):
        ui.submit(choice, ("first",))
    else:
        yield from common_key(ui, choice)


def ask_opener(ui: Ui, view: Glance) -> Flow[None]:
    """Between the betting rounds of Any poker."""
    openers = [player for player in view["live"] if "first" in ui.table.moves(player)]
    question: TextKey = "poker.who_opens" if view["street"] < 0 else "poker.who_opens_next"
    rows = [small(heading(ui, view, None)), ui.text(question if openers else "poker.no_more_bets")]
    keys = [ui.text("poker.in_halves"), ui.text("ui.menu"), ui.text("poker.whole_pot")]
    choice = yield from pick_seat(ui, rows, openers, COMMON_KEYS + "AC", keys)
    if isinstance(choice, int):
        ui.submit(choice, ("first",))
    elif not (yield from common_key(ui, choice)):
        ui.submit(HOST, ("showdown", 2 if choice == "A" else 1))


def deal_only(ui: Ui, view: Glance) -> Flow[None]:
    """The table bets with real chips. Oya deals when told, and a seat's digit looks or folds."""
    players = by_seat(ui, view["live"])
    digits = digits_for(ui, players)
    tenth = "0" in digits  # then 0 is seat 10, and the table is D 0
    rows: list[Row] = [warning(ui) or heading(ui, view, None)]
    shows = [player for player in players if open_cards(view, player)]
    is_crowded = any(len(cards) > _MOST_IN_A_ROW for cards in view["hands"] + [view["board"]])
    if shows and len(shows) <= 3 and not (is_crowded or "step" in view and view["board"]):
        rows += [seat_label(ui, p) + TAB + cards_text(open_cards(view, p)) for p in shows]
    else:
        board = BIG + cards_text(view["board"]) if view["board"] else ""
        way = (cap("D") if tenth else "") + cap("0")
        rows.append(
            ui.text("poker.see_up_cards", way)
            if shows or len(view["board"]) > _MOST_IN_A_ROW
            else board
        )
        rows.append("".join(cap(digit_of(ui, player)) for player in players))
    rows.append(SMALL + ui.text("poker.seat_keys"))
    keys = [ui.text("ui.undo" if tenth else "ui.table"), ui.text("ui.menu")]
    keys.append(ui.text("poker.show" if view["last_street"] else "ui.next"))
    key = yield from ask(ui, rows, TAB.join(keys), zero=tenth)
    if key == "#":
        ui.submit(HOST, ("next",))
    elif key in digits:
        from oya_device.screens.play.table_view import look_out_of_turn

        if (yield from look_out_of_turn(ui, digits[key], ui.text("poker.fold"))):
            ui.submit(digits[key], ("drop",))
