"""Blackjack's showing: real hands are told by their totals, and everyone is paid."""

from oya_device.app import App
from oya_device.screens.kinds import Page
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.payments import pages_of, pay_row
from oya_device.screens.play.turns import ask, hints, name_row
from oya_device.text.keys import TextKey
from oya_device.ui.cards import THIN, cards_text
from oya_device.ui.dialogs import choose, figure, number
from oya_device.ui.screen import TAB, Flow, Row
from oya_engine.data import Outcome, Payment, View
from oya_engine.ranking.blackjack import BONUSES, PLAIN, TOTALS, multiplier, worth_at

_WORST_BUST = 31  # a ten on 21


def ask_hand(app: App, view: View) -> Flow[None]:
    player = view["question"]["player"]
    is_dealer = player == view["order"][-1]
    stake = figure(app.text("blackjack.staked"), view["bets"][player])
    rows = [
        top_line(app),
        name_row(app, player, app.text("blackjack.dealer") if is_dealer else stake),
        app.text("blackjack.play_out" if is_dealer else "blackjack.total"),
        hints(app),
    ]
    key = yield from ask(app, rows, app.text("blackjack.hand_keys"))
    total = {"A": _WORST_BUST, "B": 21}.get(key)
    question = app.text("blackjack.total_of", view["names"][player])
    if key == "C":
        return (yield from _bonus(app, view, player, question))
    if key.isdigit():
        total = yield from number(app, question, TOTALS[PLAIN][0], _WORST_BUST, None, key, " ")
    if total:
        app.submit(player, ("has",) + worth_at(total))


def _bonus(app: App, view: View, player: int, question: str) -> Flow[None]:
    from oya_device.ui.card_entry import enter_cards

    name, choices = view["names"][player], app.table.choices(player)
    possible = [kind for kind, _ in choices["has"]["options"]]
    items = [
        app.text_in("blackjack", f"bonus_{kind}") + f"{TAB}x{multiplier(kind, view['settings'])}"
        if kind in possible
        else ""
        for kind in BONUSES
    ]
    choice = yield from choose(app, name, items + [app.text("blackjack.key_cards")])
    if choice == len(items):
        cards = yield from enter_cards(app, name, choices["shows"]["asks"][0])
        if cards:
            app.submit(player, ("shows", cards))
    elif choice is not None:
        least, most = TOTALS[BONUSES[choice]]
        total = most if least == most else (yield from number(app, question, least, most))
        if total:
            app.submit(player, ("has", BONUSES[choice], total))


def result(app: App, view: View, outcome: Outcome) -> list[Page]:
    def name_of(payment: Payment) -> str:
        mark = app.text("blackjack.dealer_mark") if "role" in payment else ""
        return mark + view["names"][payment["player"]]

    def shown(payment: Payment) -> list[Row]:
        cards = name_of(payment) + TAB + cards_text(payment["cards"])
        return [(cards, cards.replace(THIN, ""))]

    def paid(payment: Payment) -> list[Row]:
        why = app.words.hand(payment["value"])[0]
        carry = dict(payment.get("parts", ())).get("carry", 0)
        if payment["times"] > 1:
            why += f" x{payment['times']}"
        elif payment.get("tie"):
            why = "=" + why
        rows = [pay_row(name_of(payment), why, f"{payment['change'] - carry:+d}")]
        carried = pay_row(name_of(payment), app.text("blackjack.carry"), f"+{carry}")
        return rows + [carried] if carry else rows

    payments, carried, dealer = outcome["payments"], outcome["carried"], view["dealer"]
    deals: TextKey = "ui.dealer" if carried else "blackjack.deals_next"
    title = "" if dealer is None else app.text(deals, view["names"][dealer])
    if carried:
        title += TAB + app.text("blackjack.carried", carried)
    pages = pages_of(app.text("blackjack.showing"), [p for p in payments if p["cards"]], shown)
    return pages + pages_of(title, payments, paid, lambda payment: 1 + ("parts" in payment))
