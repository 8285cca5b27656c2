"""Saying what the chips are worth."""

from typing import Any

from oya_device.ui.dialogs import choose, notice, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_engine.accounts.money import CURRENCIES, PLAIN, Money, value_in
from oya_engine.games import MOST_CHIPS
from oya_table.chip_values import STEPS, first_value
from oya_table.data import Question
from oya_table.text.money import money_text

_CURRENCY, _CHIPS, _WORTH, _STEP, _DONE = range(5)  # the form's lines


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    stack, price = question["value"]
    return edit(ui, Money(*question["usual"]), question["currencies"], stack, price)


def edit(ui: Ui, money: Money, allowed: list[str], stack: int, price: int) -> Flow[Money | None]:
    """If the chips have no value yet, that starts as a `stack` being worth the `price`."""
    sign, chips, worth, step = money
    if not sign:
        chosen = yield from _currency(ui, "")
        if not chosen:
            return None if chosen is None else PLAIN
        sign, chips, worth, step = first_value(chosen, stack, price)
    while sign:
        values = (sign, chips, sign + str(worth), money_text(step, sign))
        titles = [ui.text_in("books", f"money_{line}") for line in range(_DONE)]
        lines = [f"{title}{TAB}{value}" for title, value in zip(titles, values)]
        line = yield from choose(ui, ui.text("menu.money"), lines, None, ui.text("ui.ok"))
        if line is None:
            return None
        if line == _DONE:
            return Money(sign, chips, worth, step)
        if line == _CURRENCY:
            other = yield from _currency(ui, sign)
            if other is not None and other not in allowed:
                yield from notice(ui, ui.text("refused.prizes-paid"))
            elif other is not None:
                chips, worth = value_in(other, chips, worth, sign)
                sign = other
        elif line == _CHIPS:
            chips = (yield from number(ui, titles[line], 1, MOST_CHIPS, chips)) or chips
        elif line == _WORTH:
            title = ui.text("books.worth", chips, sign)
            worth = (yield from number(ui, title, 1, MOST_CHIPS, worth)) or worth
        else:
            at = yield from choose(ui, titles[_STEP], [money_text(size, sign) for size in STEPS])
            step = step if at is None else STEPS[at]
    return PLAIN


def _currency(ui: Ui, now: str) -> Flow[str | None]:
    signs = CURRENCIES[1:] + CURRENCIES[:1]
    names = [sign or ui.text("books.plain") for sign in signs]
    at = yield from choose(ui, ui.text("books.money_0"), names, signs.index(now) if now else None)
    return None if at is None else signs[at]
