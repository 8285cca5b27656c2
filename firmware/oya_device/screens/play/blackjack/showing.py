"""Blackjack's showing: real hands are told by their totals, and everyone is paid."""

from oya_device.screens.kinds import Page
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.payments import pages_of, pay_row
from oya_device.screens.play.turns import ask, hints, name_row
from oya_device.ui.cards import THIN, cards_text
from oya_device.ui.dialogs import choose, figure, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow, Row
from oya_engine.data import Outcome, Payment
from oya_engine.ranking.blackjack import BONUSES, PLAIN, TOTALS, multiplier, worth_at
from oya_table.data import Glance
from oya_table.roles import HOST
from oya_table.text.keys import TextKey

_WORST_BUST = 31  # a ten on 21


def ask_hand(ui: Ui, view: Glance) -> Flow[None]:
    player = view["question"]["player"]
    is_dealer = player == view["order"][-1]
    stake = figure(ui.text("blackjack.staked"), view["bets"][player])
    rows = [
        top_line(ui),
        name_row(ui, player, ui.text("blackjack.dealer") if is_dealer else stake),
        ui.text("blackjack.play_out" if is_dealer else "blackjack.total"),
        hints(ui),
    ]
    key = yield from ask(ui, rows, ui.text("blackjack.hand_keys"))
    total = {"A": _WORST_BUST, "B": 21}.get(key)
    question = ui.text("blackjack.total_of", view["labels"][player])
    if key == "C":
        return (yield from _bonus(ui, view, player, question))
    if key.isdigit():
        total = yield from number(ui, question, TOTALS[PLAIN].least, _WORST_BUST, None, key, " ")
    if total:
        ui.submit(player, ("has",) + worth_at(total))


def _bonus(ui: Ui, view: Glance, player: int, question: str) -> Flow[None]:
    from oya_device.ui.card_entry import cards_of, enter_cards

    name, choices = view["labels"][player], ui.table.moves(player)
    possible = [kind for kind, _ in choices["has"]["options"]]
    items = [
        ui.text_in("blackjack", f"bonus_{kind}") + f"{TAB}x{multiplier(kind, view['settings'])}"
        if kind in possible
        else ""
        for kind in BONUSES
    ]
    choice = yield from choose(ui, name, items + [ui.text("blackjack.key_cards")])
    if choice == len(items):
        cards = yield from enter_cards(ui, name, cards_of(ui, player))
        if cards:
            ui.submit(HOST, ("shows", player, cards))
    elif choice is not None:
        least, most = TOTALS[BONUSES[choice]]
        total = most if least == most else (yield from number(ui, question, least, most))
        if total:
            ui.submit(player, ("has", BONUSES[choice], total))


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    def name_of(payment: Payment) -> str:
        mark = ui.text("blackjack.dealer_mark") if "role" in payment else ""
        return mark + view["labels"][payment["player"]]

    def shown(payment: Payment) -> list[Row]:
        cards = name_of(payment) + TAB + cards_text(payment["cards"])
        return [(cards, cards.replace(THIN, ""))]

    def paid(payment: Payment) -> list[Row]:
        why = ui.words.hand(payment["value"])[0]
        carry = dict(payment.get("parts", ())).get("carry", 0)
        if payment["times"] > 1:
            why += f" x{payment['times']}"
        elif payment.get("tie"):
            why = "=" + why
        rows = [pay_row(name_of(payment), why, f"{payment['change'] - carry:+d}")]
        carried = pay_row(name_of(payment), ui.text("blackjack.carry"), f"+{carry}")
        return rows + [carried] if carry else rows

    payments, carried, dealer = outcome["payments"], outcome["carried"], view["dealer"]
    deals: TextKey = "ui.dealer" if carried else "blackjack.deals_next"
    title = "" if dealer is None else ui.text(deals, view["labels"][dealer])
    if carried:
        title += TAB + ui.text("blackjack.carried", carried)
    pages = pages_of(ui.text("blackjack.showing"), [p for p in payments if p["cards"]], shown)
    return pages + pages_of(title, payments, paid, lambda payment: 2 if "parts" in payment else 1)
