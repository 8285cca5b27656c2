"""Saying what the chips are worth, and counting real ones."""

from collections.abc import Callable

from oya_engine.accounts.money import CURRENCIES, cents_in
from oya_engine.accounts.terms import priced_in
from oya_engine.data import NewEntry
from oya_engine.events import entry_of
from oya_engine.night import Night
from oya_table.data import HostVerb, Question, Script
from oya_table.sitting import Sitting

from .asks import READY
from .counting import counted


def money_question(night: Night, stack: int, price: int = 0) -> Question:
    """If the chips have no value yet, that starts as a `stack` being worth the `price`."""
    return {
        "kind": "money",
        "title": ("menu.money",),
        "usual": list(night.money),
        "currencies": currencies(night),
        "value": [stack, price],
    }


def currencies(night: Night) -> list[str]:
    """Once prizes have been paid, a currency can give way only to one of like size."""
    now = night.money.sign
    if not (now and any(night.ledger.fees)):
        return list(CURRENCIES)
    return [sign for sign in CURRENCIES if sign and cents_in(sign) == cents_in(now)]


def set_money(sitting: Sitting) -> Script:
    night = sitting.night
    stack = sitting.buy_in() or night.spec.chips or 1000
    money = yield money_question(night, stack, night.entry_price)
    yield READY
    entries: list[NewEntry] = [entry_of("money", money)]
    if night.tournament:
        terms = priced_in(money.sign, night.tournament.terms, night.money.sign)
        if terms != night.tournament.terms:
            entries.append(entry_of("buy-in", terms))
    if money != night.money:
        sitting.record(*entries)
    return None


def count(sitting: Sitting) -> Script:
    yield from counted(sitting)
    yield READY
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {"money": set_money, "count": count}
