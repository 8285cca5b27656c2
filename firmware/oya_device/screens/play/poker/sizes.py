"""Asking how much to bet or raise."""

from oya_device.ui.dialogs import confirm, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Screen, cap
from oya_engine.data import Offer


def ask_total(ui: Ui, player: int, key: str) -> Flow[int | None]:
    """`key` is C, or the first digit. Returns 0 for a straddle."""
    offer, straddles = ui.table.moves(player)["bet"], "straddle" in ui.table.moves(player)
    least, most = offer["sizes"][0].total, offer["sizes"][-1].total
    total: int | None = least
    if key != "C":
        total = yield from _typed(ui, offer, key)
    elif least < most or straddles:
        total = yield from _size(ui, offer, straddles)
    if total == offer["all_in"] and "asks" in offer:
        question = ui.text("poker.ask_all_in", ui.table.labels[player], total)
        if not (yield from confirm(ui, question)):
            return None
    return total


def _title(ui: Ui, offer: Offer) -> str:
    """In the game's own word for a bet or a raise."""
    terms = ui.table.glance()["terms"]
    if offer["raises"]:
        return ui.text("poker.up_to" if terms.get("raise") == "up" else "poker.raise_to")
    return ui.text_in("poker", terms.get("bet", "bet"))


def _typed(ui: Ui, offer: Offer, key: str) -> Flow[int | None]:
    _, least, most, _ = offer["asks"][0]

    def explain(total: int) -> str:
        if total < least:
            return ui.text("poker.too_little", least)
        return ui.text("poker.too_many" if most == offer["all_in"] else "poker.over_limit", most)

    hint = ui.text("ui.range", least, most)
    return number(ui, _title(ui, offer), least, most, None, key, hint, explain)


def _size(ui: Ui, offer: Offer, straddles: bool) -> Flow[int | None]:
    any_amount = "asks" in offer
    sizes = list(zip(("#", "A", "B", "C") if any_amount else ("B", "C"), offer["sizes"]))
    rows = [f"{cap(key)}{ui.text_in('poker', name)}{TAB}{total}" for key, (name, total) in sizes]
    keys = ui.text("ui.back") + TAB + (ui.text("poker.or_type") if any_amount else "")
    if straddles:
        keys = ui.text("ui.back") + TAB + ui.text("poker.straddle")
    while True:
        pressed = yield Screen([SMALL + _title(ui, offer)] + rows, keys)
        for key, (_, total) in sizes:
            if key == pressed:
                return total
        if pressed == "*" or pressed == "D" and straddles:
            return None if pressed == "*" else 0
        if pressed in "123456789" and any_amount:
            return (yield from _typed(ui, offer, pressed))
