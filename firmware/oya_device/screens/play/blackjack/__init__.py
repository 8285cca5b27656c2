"""Blackjack at the table: stakes, hits and stands."""

from oya_device.screens.kinds import Section
from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.payments import pay_row
from oya_device.screens.play.turns import ask, common_key, hints, name_row, turn_row
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, labels, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, Screen
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.ranking.blackjack import BLACKJACK
from oya_table.data import Glance

from . import showing

result = showing.result


def turn(ui: Ui, view: Glance) -> Flow[None]:
    if view["turn"] is None:
        return showing.ask_hand(ui, view)
    return (_stake if view["phase"] == "stake" else _play)(ui, view, view["turn"])


def _bank(ui: Ui, view: Glance) -> str:
    return figure(ui.text("blackjack.dealer"), cards_text(view["hands"][view["order"][-1]]))


def _worth(ui: Ui, cards: list[int]) -> str:
    return figure(ui.text("blackjack.worth"), ui.words.hand(BLACKJACK.value(cards, []))[0])


def _stake(ui: Ui, view: Glance, player: int) -> Flow[None]:
    _, least, most, _ = ui.table.moves(player)["bet"]["asks"][0]
    real, one_press = view["real"], 0 < view["settings"]["max_bet"] < 10
    question = ui.text("blackjack.stake")
    rows = [
        top_line(ui, player, dealer_line(ui, view)),
        turn_row(ui, view, view["totals"][player]),
        question + TAB + (ui.text("blackjack.deal_one") if real else _bank(ui, view)),
        hints(ui, "", not real),
    ]
    keys = ui.text("blackjack.press" if one_press else "blackjack.type", least, most)
    while True:
        key = yield from ask(ui, rows, keys, None if real else player)
        if not key:
            return
        if key.isdigit():
            stake = int(key) if one_press else (yield from number(ui, question, 1, most, None, key))
            if stake is not None and stake <= most:
                ui.submit(player, ("bet", stake))
                return None
            if stake:
                rows[2] = ui.text("ui.most", most)


def _play(ui: Ui, view: Glance, player: int) -> Flow[None]:
    cards, is_dealer = view["hands"][player], player == view["order"][-1]
    alone = player == ui.table.alone
    may_hit = "hit" in ui.table.moves(player)
    if alone and BLACKJACK.value(cards, [])["kind"] == "bust":
        may_hit = False  # There is nobody to pretend to.
    staked = figure(ui.text("blackjack.staked"), view["bets"][player])
    rows = [
        top_line(ui, player),
        name_row(ui, player, _worth(ui, cards) if is_dealer else staked),
        BIG + cards_text(cards) if is_dealer else cards_text(cards) + TAB + _bank(ui, view),
        hints(ui, "", not is_dealer or alone),
    ]
    if alone and not is_dealer:
        worth = ui.words.hand(BLACKJACK.value(cards, []))[0]
        figures = tuple([left + TAB + _bank(ui, view) for left in (_worth(ui, cards), worth)])
        rows[1:3] = turn_row(ui, view, ""), figures + (worth,)
    keys = labels(ui.text("blackjack.stand"), ui.text("blackjack.hit") if may_hit else " ")
    key = yield from ask(ui, rows, keys, None if is_dealer and not alone else player)
    looks = key == "C" and not (is_dealer or alone or player in ui.table.remote)
    if key == "B" or key == "C" and may_hit:
        ui.submit(player, ("stand" if key == "B" else "hit",), looks)
    if looks and may_hit:
        yield from common_key(ui, (yield from attended(ui, player, _after_a_hit(ui, player))))


def _after_a_hit(ui: Ui, player: int) -> Flow[str]:
    """The hand stays open until its owner stands. Returns the key that left it."""
    while True:
        may_hit = "hit" in ui.table.moves(player)
        keys = labels(ui.text("blackjack.stand"), ui.text("blackjack.hit") if may_hit else " ")
        key = yield Screen(private(ui, ui.table.look(player), player), keys)
        if key == "B" or key == "C" and may_hit:
            ui.submit(player, ("stand" if key == "B" else "hit",), key == "C")
        if key in "B#*0D":
            return key


def table(ui: Ui, view: Glance) -> list[Section]:
    cards: list[Row] = []
    chips: list[Row] = []
    for player in by_seat(ui, view["order"]):
        name = seat_label(ui, player)
        if not view["real"]:
            cards.append(name + TAB + cards_text(view["hands"][player]))
        banks, stake = player == view["order"][-1], view["bets"][player]
        why = ui.text("blackjack.dealer") if banks else str(stake or "-")
        chips.append(pay_row(name, why, view["totals"][player]))
    carried = ui.text("blackjack.carried", view["carry"]) if view["carry"] else ""
    columns = carried + TAB + ui.text("blackjack.columns")
    return [(ui.text("game.blackjack"), cards), (columns, chips)]


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    cards = view["hands"][player]
    rows: list[Row] = [SMALL + view["labels"][player], TAB + BIG + cards_text(cards) + TAB]
    if player == view["order"][-1]:
        return rows
    rows.append((_worth(ui, cards) + TAB + _bank(ui, view), _worth(ui, cards)))
    bust = BLACKJACK.value(cards, [])["kind"] == "bust"
    return rows + [ui.text("blackjack.no_more") if bust else ""]
