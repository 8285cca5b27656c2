"""Counting real stacks, and squaring them with what was bought."""

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import choose, confirm_entry, number
from oya_device.ui.screen import TAB, Flow, detached
from oya_device.ui.wizard import each
from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS


def ask_stack(app: App, player: int) -> Flow[int | None]:
    """A stack that is still as it was bought has no default, lest `#` pass over its count."""
    night, ledger = app.night, app.night.ledger
    chips, bought = ledger.chips[player], ledger.bought[player] - ledger.cashed[player]
    title, hint = app.text("books.count", night.names[player]), app.text("books.bought", bought)
    if night.tournament:
        return number(app, title, 1, MOST_CHIPS, chips if night.tournament.counted else None)
    return number(app, title, 0, MOST_CHIPS, None if chips == bought else chips, "", hint)


def run(app: App) -> Flow[bool]:
    """Everyone at the table, in one step. True once the stacks add up."""
    night = app.night
    players = night.seating.present()
    players = [p for p in players if not night.tournament or p in night.tournament.alive]
    counts = yield from each(players, lambda player: ask_stack(app, player))
    if counts is None:
        return False
    entries: list[NewEntry] = [("count", p, chips) for p, chips in zip(players, counts)]
    if entries:
        app.table.record(*entries)
    while app.night.ledger.miscount and not app.night.tournament:
        if not (yield from detached(_square(app))):
            return False
    return True


def first(app: App) -> Flow[bool]:
    """Before real stacks are put to another use. Oya cannot know whether they have been played."""
    ledger = app.night.ledger
    items = [app.text("books.unplayed") * (not ledger.miscount), app.text("menu.count")]
    played = ledger.miscount or app.night.rounds or max(ledger.chips) > ledger.buy_in
    choice = yield from choose(app, app.text("books.so_far"), items, int(bool(played)))
    return choice == 0 or choice == 1 and (yield from run(app))


def _square(app: App) -> Flow[bool]:
    night = app.night
    off, stacks = night.ledger.miscount, night.ledger.chips
    title = app.text("books.is_over" if off > 0 else "books.is_short", abs(off))
    items = [app.text("books.recount"), app.text("books.share")]
    choice = yield from choose(app, title, items + [app.text("books.missed") * (off > 0)])
    if choice == 0:
        lines = [f"{name}{TAB}{chips}" for name, chips in zip(night.names, stacks)]
        player = yield from choose(app, title, lines)
        if player is not None and (chips := (yield from ask_stack(app, player))) is not None:
            app.table.record(("count", player, chips))
    elif choice == 1:
        yield from confirm_entry(app, app.text("books.ask_share", abs(off)), ("share",))
    elif choice == 2 and (entry := (yield from screens.night.people.ask_rebuy(app))):
        app.table.record(entry, ("count", entry[1], stacks[entry[1]]))
    return choice is not None
