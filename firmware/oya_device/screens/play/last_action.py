"""The top line of a turn: the last action, unless there is a warning."""

from oya_device.ui.interface import Ui
from oya_device.ui.screen import Row
from oya_engine.data import Event
from oya_table.data import Glance
from oya_table.telling import has_fresh_warning, headline, own_warning, warnings


def last_action(ui: Ui, events: list[Event] | None = None) -> Row:
    return ui.words.event(headline(events or ui.table.events), ui.table.labels)


def just_dealt(ui: Ui) -> bool:
    return "round" in [event["kind"] for event in ui.table.events]


def warning(ui: Ui, player: int | None = None) -> Row:
    """What this player has yet to be told; for None, what anyone has about this round."""
    sitting = ui.table.sitting
    if player is not None and (own := own_warning(sitting, player)):
        return ui.text(own)
    notes = warnings(sitting, player)
    return ui.words.event(notes[0], ui.table.labels) if notes else ""


def top_line(ui: Ui, player: int | None = None, at_the_deal: Row = "") -> Row:
    """`at_the_deal` says more than "new round"."""
    may_warn = player is not None or has_fresh_warning(ui.table.sitting)
    if may_warn and (warned := warning(ui, player)):
        return warned
    return at_the_deal if at_the_deal and just_dealt(ui) else last_action(ui)


def dealer_line(ui: Ui, view: Glance) -> str:
    """Empty unless the cards have just been dealt."""
    if view["dealer"] is None or not just_dealt(ui):
        return ""
    name, card = view["labels"][view["dealer"]], ui.table.spec.first_dealer
    if card and "dealer" in [event["kind"] for event in ui.table.events]:
        return ui.text_in("ui", "drew_" + card, name)
    return ui.text("ui.dealer", name)
