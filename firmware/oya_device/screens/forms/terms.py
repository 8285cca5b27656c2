"""A tournament's terms: its buy-in, stack, last level for entries, add-on and prizes."""

from typing import Any

from oya_device.ui.dialogs import choose, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow, aside
from oya_engine.accounts.money import Money, price_in
from oya_engine.games import MOST_CHIPS
from oya_engine.schedule import MOST_LEVELS
from oya_table.data import Question

_LINES = ("buy_in", "stack", "shares", "money", "last_level", "add_on_price", "add_on_chips")
_PRICES = ("buy_in", "add_on_price")
_LINE_WIDTH = 116  # pixels, beside a line's digit


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    form = dict(before or question["usual"])
    form["money"] = Money(*form["money"])
    title = ui.words.say(question["title"])
    done = ui.text("night.start" if "stack" in form else "ui.ok")
    while True:
        lines = [_line(ui, form, name) if name in form else "" for name in _LINES]
        at = yield from choose(ui, title, lines, None, done)
        if at is None:
            return None
        if at == len(lines):
            return form
        name, stack = _LINES[at], form.get("stack", question["stack"])
        value = yield from aside(_ask_for, ui, question, form, name, stack)
        if value is None:
            continue
        if name == "money":
            for price in _PRICES:
                form[price] = price_in(value.sign, form[price], form["money"].sign)
        elif name == "add_on_price":
            form["add_on_chips"] = (form["add_on_chips"] or stack) if value else 0
        form[name] = value


def _line(ui: Ui, form: dict[str, Any], name: str) -> str:
    title, value, sign = ui.text_in("books", "term_" + name) + TAB, form[name], form["money"].sign
    if name == "money":
        return title + (sign or "-")
    if name != "shares":
        figure = sign + str(value) if name in _PRICES else str(value)
        return title + (figure if value else "-")
    line = title + ("-".join([str(share) for share in value]) or ui.text("books.by_field"))
    return line if ui.canvas.width(line) <= _LINE_WIDTH or not value else f"{title}{value[0]}-..."


def _ask_for(ui: Ui, question: Question, form: dict[str, Any], name: str, stack: int) -> Flow[Any]:
    title = ui.text_in("books", "term_" + name)
    if name == "money":
        from .money import edit

        stack, price = question.get("value", [stack, form["buy_in"]])
        return edit(ui, form[name], question["currencies"], stack, price)
    if name == "shares":
        from .prize_shares import ask_shares

        return ask_shares(ui, title, question["most"])
    if name == "last_level":
        return number(ui, title, 0, MOST_LEVELS, form[name], "", ui.text("books.until"))
    return number(ui, title, 1 if name == "stack" else 0, MOST_CHIPS, form[name])
