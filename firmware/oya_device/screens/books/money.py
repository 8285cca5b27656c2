"""Saying what the chips are worth."""

from typing import Any

from oya_device.app import App
from oya_device.text.money import money_text
from oya_device.ui.dialogs import choose, notice, number
from oya_device.ui.screen import TAB, Flow
from oya_engine.accounts.money import CURRENCIES, cents_in, price_in, value_in
from oya_engine.games import MOST_CHIPS
from oya_engine.night import PLAIN

_STEPS = (1, 5, 10, 25, 50, 100, 500, 1000)  # in cents or yen


def run(app: App) -> Flow[bool]:
    night = app.night
    money = yield from edit(app, night.money, app.table.buy_in() or night.spec.chips or 1000)
    if money and money != night.money:
        entries: list[Any] = [("money",) + money]
        if night.tournament:
            terms = terms_in(money[0], night.tournament.terms, night.money[0])
            if terms != night.tournament.terms:
                entries.append(("buy-in",) + tuple(terms))
        app.table.record(*entries)
    return bool(money)


def terms_in(currency: str, terms: list[Any], was: str) -> list[Any]:
    """A tournament's terms, with its two prices in another currency."""
    changed = list(terms)
    for at in (0, 2):
        changed[at] = price_in(currency, terms[at], was)
    return changed


def edit(app: App, money: tuple[Any, ...], stack: int, price: int = 0) -> Flow[Any]:
    """The night's `money`, changed. One that is new starts with a stack being worth the price."""
    currency, chips, worth, step = money
    if not currency:
        currency = yield from _currency(app, "")
        if not currency:
            return None if currency is None else PLAIN
        chips, worth, step = stack, price or (2000 if currency == "¥" else 20), 100
    while currency:
        values = (currency, chips, currency + str(worth), money_text(step, currency))
        titles = [app.text_in("books", f"money_{at}") for at in range(4)]
        lines = [f"{title}{TAB}{value}" for title, value in zip(titles, values)]
        choice = yield from choose(app, app.text("menu.money"), lines, None, app.text("ui.ok"))
        if choice is None or choice == 4:
            return choice and (currency, chips, worth, step)
        if choice == 0:
            other = yield from _currency(app, currency)
            if other and cents_in(other) != cents_in(currency) and any(app.night.ledger.fees):
                yield from notice(app, app.text("refused.prizes-paid"))
            elif other is not None:
                chips, worth = value_in(other, chips, worth, currency)
                currency = other
        elif choice == 1:
            chips = (yield from number(app, titles[1], 1, MOST_CHIPS, chips)) or chips
        elif choice == 2:
            title = app.text("books.worth", chips, currency)
            worth = (yield from number(app, title, 1, MOST_CHIPS, worth)) or worth
        else:
            at = yield from choose(app, titles[3], [money_text(s, currency) for s in _STEPS])
            step = step if at is None else _STEPS[at]
    return PLAIN


def _currency(app: App, now: str) -> Flow[str | None]:
    signs = CURRENCIES[1:] + CURRENCIES[:1]
    names = [sign or app.text("books.plain") for sign in signs]
    at = yield from choose(app, app.text("books.money_0"), names, signs.index(now) if now else None)
    return None if at is None else signs[at]
