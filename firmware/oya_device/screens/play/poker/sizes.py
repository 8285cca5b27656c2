"""Asking how much to bet or raise."""

from oya_device.app import App
from oya_device.ui.dialogs import confirm, number
from oya_device.ui.screen import SMALL, TAB, Flow, Screen, cap
from oya_engine.data import Offer

from . import may_straddle


def ask_total(app: App, player: int, offer: Offer, key: str) -> Flow[int | None]:
    """`key` is C, or the first digit. Returns 0 for a straddle."""
    least, most = offer["sizes"][0][1], offer["sizes"][-1][1]
    total: int | None = least
    if key != "C":
        total = yield from _typed(app, offer, key)
    elif least < most or may_straddle(app, player):
        total = yield from _size(app, player, offer)
    if total == offer["all_in"] and "asks" in offer:
        question = app.text("poker.ask_all_in", app.table.names[player], total)
        if not (yield from confirm(app, question)):
            return None
    return total


def _title(app: App, offer: Offer) -> str:
    return app.text("poker.raise_to" if offer["raises"] else "poker.bet")


def _typed(app: App, offer: Offer, key: str) -> Flow[int | None]:
    _, least, most, _ = offer["asks"][0]

    def explain(total: int) -> str:
        if total < least:
            return app.text("poker.too_little", least)
        return app.text("poker.too_many" if most == offer["all_in"] else "poker.over_limit", most)

    hint = app.text("ui.range", least, most)
    return number(app, _title(app, offer), least, most, None, key, hint, explain)


def _size(app: App, player: int, offer: Offer) -> Flow[int | None]:
    any_amount = "asks" in offer
    sizes = list(zip(("#", "A", "B", "C") if any_amount else ("B", "C"), offer["sizes"]))
    rows = [f"{cap(key)}{app.text_in('poker', name)}{TAB}{total}" for key, (name, total) in sizes]
    keys = app.text("ui.back") + TAB + app.text("poker.or_type") * any_amount
    if straddles := may_straddle(app, player):
        keys = app.text("ui.back") + TAB + app.text("poker.straddle")
    while True:
        pressed = yield Screen([SMALL + _title(app, offer)] + rows, keys)
        for key, (_, total) in sizes:
            if key == pressed:
                return total
        if pressed == "*" or pressed == "D" and straddles:
            return None if pressed == "*" else 0
        if pressed in "123456789" and any_amount:
            return (yield from _typed(app, offer, pressed))
