"""Correcting what someone bought, whether or not they are still at the table."""

from oya_device.app import App
from oya_device.ui.dialogs import choose, confirm, number
from oya_device.ui.screen import TAB, Flow
from oya_device.ui.seats import by_seat
from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS

_MOST_ENTRIES = 30


def correct(app: App) -> Flow[bool]:
    """In a cash game it asks for the chips bought, and in a tournament for how many buy-ins."""
    night, tournament = app.night, app.night.tournament
    players = by_seat(app, range(len(night.names)))
    if tournament:
        bought = [tournament.entries.count(player) for player in range(len(night.names))]
    else:
        bought = night.ledger.paid_in
    lines = [f"{night.names[p]}{TAB}{bought[p]}" for p in players]
    if tournament:
        lines = [line if bought[player] else "" for player, line in zip(players, lines)]
    while (choice := (yield from choose(app, app.text("menu.buy_in"), lines))) is not None:
        if (yield from _correct(app, players[choice], bought[players[choice]])):
            return True
    return False


def _correct(app: App, player: int, was: int) -> Flow[bool]:
    night, hint = app.night, app.text("slips.was", was)
    name = night.names[player]
    if night.tournament:
        title, least, most = app.text("slips.entries", name), 1, max(was, _MOST_ENTRIES)
    else:
        title, least, most = app.text("slips.bought", name), 0, MOST_CHIPS
    right = yield from number(app, title, least, most, was, "", hint)
    if right is None or right == was:
        return right is not None
    entries: list[NewEntry] = [("correct-buy-in", player, right - was)]
    left = night.ledger.chips[player] + right - was
    if night.tournament:
        stack = app.table.buy_in() or night.spec.chips
        entries = [("correct-buy-in", player, stack if right > was else -stack)] * abs(right - was)
    elif night.counts_chips and left < 0:  # noqa: SIM102
        if not (yield from confirm(app, app.text("slips.would_owe", name, left))):
            return False
    app.table.record(*entries)
    return True
