"""Blackjack at the table: stakes, hits and stands."""

from oya_device.app import App
from oya_device.screens.kinds import Section
from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.payments import pay_row
from oya_device.screens.play.turns import ask, common_key, hints, name_row, turn_row
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, labels, number
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, Screen
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.data import View
from oya_engine.ranking.blackjack import BLACKJACK

from . import showing

result = showing.result


def turn(app: App, view: View) -> Flow[None]:
    if view["turn"] is None:
        return showing.ask_hand(app, view)
    return (_stake if view["phase"] == "stake" else _play)(app, view, view["turn"])


def _bank(app: App, view: View) -> str:
    return figure(app.text("blackjack.dealer"), cards_text(view["hands"][view["order"][-1]]))


def _worth(app: App, cards: list[int]) -> str:
    return figure(app.text("blackjack.worth"), app.words.hand(BLACKJACK.value(cards, []))[0])


def _stake(app: App, view: View, player: int) -> Flow[None]:
    _, least, most, _ = app.table.choices(player)["bet"]["asks"][0]
    real, one_press = view["real"], 0 < view["settings"]["max_bet"] < 10
    question = app.text("blackjack.stake")
    rows = [
        top_line(app, player, dealer_line(app, view)),
        turn_row(app, view, view["totals"][player]),
        question + TAB + (app.text("blackjack.deal_one") if real else _bank(app, view)),
        hints(app, "", not real),
    ]
    keys = app.text("blackjack.press" if one_press else "blackjack.type", least, most)
    while True:
        key = yield from ask(app, rows, keys, None if real else player)
        if not key:
            return
        if key.isdigit():
            stake = (
                int(key) if one_press else (yield from number(app, question, 1, most, None, key))
            )
            if stake is not None and stake <= most:
                return app.submit(player, ("bet", stake))
            if stake:
                rows[2] = app.text("ui.most", most)


def _play(app: App, view: View, player: int) -> Flow[None]:
    cards, is_dealer = view["hands"][player], player == view["order"][-1]
    alone = player == app.table.alone
    may_hit = "hit" in app.table.choices(player)
    if alone and BLACKJACK.value(cards, [])["kind"] == "bust":
        may_hit = False  # There is nobody to pretend to.
    staked = figure(app.text("blackjack.staked"), view["bets"][player])
    rows = [
        top_line(app, player),
        name_row(app, player, _worth(app, cards) if is_dealer else staked),
        BIG + cards_text(cards) if is_dealer else cards_text(cards) + TAB + _bank(app, view),
        hints(app, "", not is_dealer or alone),
    ]
    if alone and not is_dealer:
        worth = app.words.hand(BLACKJACK.value(cards, []))[0]
        figures = tuple([left + TAB + _bank(app, view) for left in (_worth(app, cards), worth)])
        rows[1:3] = turn_row(app, view, ""), figures + (worth,)
    keys = labels(app.text("blackjack.stand"), app.text("blackjack.hit") if may_hit else " ")
    key = yield from ask(app, rows, keys, None if is_dealer and not alone else player)
    looks = key == "C" and not (is_dealer or alone or player in app.table.phone_seats())
    if key == "B" or key == "C" and may_hit:
        app.submit(player, ("stand" if key == "B" else "hit",), looks)
    if looks and may_hit:
        yield from common_key(app, (yield from attended(app, player, _after_a_hit(app, player))))


def _after_a_hit(app: App, player: int) -> Flow[str]:
    """The hand stays open until its owner stands. Returns the key that left it."""
    while True:
        may_hit = "hit" in app.table.choices(player)
        keys = labels(app.text("blackjack.stand"), app.text("blackjack.hit") if may_hit else " ")
        key = yield Screen(private(app, app.table.look(player), player), keys)
        if key == "B" or key == "C" and may_hit:
            app.submit(player, ("stand" if key == "B" else "hit",), key == "C")
        if key in "B#*0D":
            return key


def table(app: App, view: View) -> list[Section]:
    cards: list[Row] = []
    chips: list[Row] = []
    for player in by_seat(app, view["order"]):
        name = seat_label(app, player)
        if not view["real"]:
            cards.append(name + TAB + cards_text(view["hands"][player]))
        banks, stake = player == view["order"][-1], view["bets"][player]
        why = app.text("blackjack.dealer") if banks else str(stake or "-")
        chips.append(pay_row(name, why, view["totals"][player]))
    carried = app.text("blackjack.carried", view["carry"]) if view["carry"] else ""
    columns = carried + TAB + app.text("blackjack.columns")
    return [(app.text("game.blackjack"), cards), (columns, chips)]


def private(app: App, view: View, player: int) -> list[Row]:
    cards = view["hands"][player]
    rows: list[Row] = [SMALL + view["names"][player], TAB + BIG + cards_text(cards) + TAB]
    if player == view["order"][-1]:
        return rows
    rows.append((_worth(app, cards) + TAB + _bank(app, view), _worth(app, cards)))
    bust = BLACKJACK.value(cards, [])["kind"] == "bust"
    return rows + [app.text("blackjack.no_more") if bust else ""]
