"""A tournament's terms: its buy-in, stack, last level for entries, add-on and prizes."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.setup.plans import cash_stack, played_for_cash
from oya_device.ui.dialogs import choose, number
from oya_device.ui.screen import TAB, Flow, detached
from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS

# The form's lines. The first five are in the order of the `buy-in` entry.
_PRICE, _UNTIL, _ADD_ON, _ADD_ON_CHIPS, _SHARES, _STACK, _MONEY = range(7)
_LINES = (_PRICE, _STACK, _SHARES, _MONEY, _UNTIL, _ADD_ON, _ADD_ON_CHIPS)


def start(app: App, tonights_first: bool = False) -> Flow[bool]:
    """Everyone at the table enters, with a fresh stack. The form opens as it was last left."""
    night = app.night
    counts = app.table.awaits_count() and not tonights_first
    if counts and not (yield from screens.books.counting.first(app)):
        return False
    form = app.documents.load("terms", [0, 0, 0, 0, [], app.table.buy_in() or night.spec.chips])
    form.append(night.money)
    if not (yield from _edit(app, form, app.text("night.start"))):
        return False
    fresh = [form[_STACK]] * len(night.seating.present())
    _record(app, form, ("chips", fresh), ("tournament",))
    if not (app.clock and app.clock.is_tonights()):
        yield from detached(screens.tools.clock_levels.start(app, True))
    return True


def revise(app: App) -> Flow[bool]:
    assert app.night.tournament
    form = app.night.tournament.terms + [0, app.night.money]
    done = yield from _edit(app, form, app.text("ui.ok"))
    if done:
        form[_STACK] = app.table.buy_in()
        _record(app, form)
    return done


def _record(app: App, form: list[Any], *before: NewEntry) -> None:
    money = [("money",) + form[_MONEY]] if form[_MONEY] != app.night.money else []
    terms: Any = ("buy-in",) + tuple(form[:_STACK])
    app.table.record(*(list(before) + [terms] + money))
    app.documents.save("terms", form[:_MONEY])


def _value(app: App, form: list[Any], line: int) -> str:
    value, currency = form[line], form[_MONEY][0]
    if line == _MONEY:
        return currency or "-"
    if line == _SHARES:
        return "-".join(map(str, value)) if value else app.text("books.by_field")
    return currency * (line in (_PRICE, _ADD_ON)) + str(value) if value else "-"


def _edit(app: App, form: list[Any], done: str) -> Flow[bool]:
    """Changes the form in place until `#`. With no stack in it, that line is left out."""
    asked = False  # what the chips already won are worth, beside a buy-in
    while True:
        titles = [app.text_in("books", f"term_{line}") for line in _LINES]
        lines = [title + TAB + _value(app, form, line) for title, line in zip(titles, _LINES)]
        if app.canvas.width(lines[2]) > 116:
            lines[2] = titles[2] + TAB + f"{form[_SHARES][0]}-..."
        lines[1] *= bool(form[_STACK])
        choice = yield from choose(app, app.text("menu.tournament"), lines, None, done)
        unpriced = choice == len(lines) and form[_PRICE] and not (asked or form[_MONEY][0])
        if unpriced and played_for_cash(app):
            choice = _LINES.index(_MONEY)
        if choice is None or choice == len(lines):
            return choice is not None
        line = _LINES[choice]
        asked = asked or line == _MONEY
        value = yield from detached(_ask(app, form, line, titles[choice]))
        if value is not None:
            if line == _MONEY:
                form[:_STACK] = screens.books.money.terms_in(value[0], form[:_STACK], form[line][0])
            form[line] = value
            if line == _ADD_ON and not (value and form[_ADD_ON_CHIPS]):
                form[_ADD_ON_CHIPS] = value and (form[_STACK] or app.table.buy_in())


def _ask(app: App, form: list[Any], line: int, title: str) -> Flow[Any]:
    if line == _MONEY:
        if played_for_cash(app):  # The value is the cash game's.
            return screens.books.money.edit(app, form[line], cash_stack(app))
        return screens.books.money.edit(
            app, form[line], form[_STACK] or app.table.buy_in(), form[_PRICE]
        )
    if line == _SHARES:
        return screens.books.prize_shares.ask(app, title)
    if line == _UNTIL:
        from oya_device.clock import MOST_LEVELS

        return number(app, title, 0, MOST_LEVELS, form[line], "", app.text("books.until"))
    return number(app, title, int(line == _STACK), MOST_CHIPS, form[line])
