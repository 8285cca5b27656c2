"""Poker's pages of the table view."""

from oya_device.screens.kinds import Section
from oya_device.ui.cards import card_rows, cards_text
from oya_device.ui.interface import Ui
from oya_device.ui.screen import NORMAL, SMALL, TAB, Row, cap
from oya_device.ui.seats import by_seat, digit_of, seat_label
from oya_table.data import Glance

from . import open_cards

_MOST_BESIDE_A_NAME = 7  # cards


def sections(ui: Ui, view: Glance) -> list[Section]:
    cards: list[Row] = []
    chips: list[Row] = []
    if "step" in view:
        from .recipes import board_rows, wild_line

        cards += [wild] if (wild := wild_line(ui, view)) else []
        cards += [] if view["real"] else board_rows(view)
    elif view["board"] and not view["real"]:
        cards.append(SMALL + ui.text("poker.board") + TAB + NORMAL + cards_text(view["board"]))
    for player in by_seat(ui, view["order"]):
        name, live = seat_label(ui, player) + TAB, player in view["live"]
        drawn = view["drawn"][player] if "drawn" in view else None
        if live and len(open_cards(view, player)) > _MOST_BESIDE_A_NAME:
            cards += [name] + card_rows(open_cards(view, player))
        elif live and open_cards(view, player):
            faces = cards_text(open_cards(view, player))
            cards.append((name + faces, cap(digit_of(ui, player)) + TAB + faces, faces))
        elif live and drawn is not None:
            cards.append(name + ui.text("poker.drew" if drawn else "poker.stood", drawn))
        stack, bet = view["totals"][player], view["bets"][player]
        if not view["counts_chips"]:
            chips.append(name + ("" if live else ui.text("poker.folded")))
            continue
        state = ui.text("poker.folded") if not live else f"{bet}" if bet else "-"
        chips.append((f"{name}{state} {stack:>5}", f"{name}{SMALL}{state} {NORMAL}{stack}"))
    title = f"{ui.text('poker.pot')} {view['pot']}{TAB}" if view["counts_chips"] else ""
    columns = ui.text("poker.columns") if title else ""
    return [(title + ui.text("poker.cards"), cards), (title + columns, chips)]
