"""Asking who banks, on a change to a game whose bank stays with one player."""

from oya_device.app import App
from oya_device.storage.journal import entry_in
from oya_device.storage.replay import clone
from oya_device.table import usual_bank
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import Flow, cap
from oya_engine.data import NewEntry
from oya_engine.games import spec_of
from oya_engine.night import Night


def _candidates(app: App, entries: list[NewEntry]) -> tuple[list[int], int | None]:
    """Who could bank after these entries, and who usually would. None if there is no question."""
    change = entry_in(list(entries), "game")
    if not (change and spec_of(change[1]).keeps_bank):
        return [], None
    night: Night = clone(app.night, {})
    for entry in entries:
        night.apply(entry)
    return night.able(), usual_bank(night)


def ask(app: App, entries: list[NewEntry]) -> Flow[list[NewEntry] | None]:
    """The entries of a change, with any bank's added. None if the question is left with `*`."""
    players, usual = _candidates(app, entries)
    if usual is None:
        return entries
    keys = [app.text("ui.back"), cap("#") + app.table.names[usual]]
    bank = yield from pick_seat(app, [app.text("night.who_banks")], players, "*#", keys, [usual])
    if bank == "*":
        return None
    return entries + [("dealer", usual if bank == "#" else bank)]


def with_the_usual(app: App, entries: list[NewEntry]) -> list[NewEntry]:
    """The same without the question."""
    _, usual = _candidates(app, entries)
    return entries if usual is None else entries + [("dealer", usual)]
