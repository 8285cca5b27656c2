"""Counting real stacks, and squaring them with what was bought."""

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import choose, confirm_entry, number
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import TAB, Flow, detached
from oya_device.ui.wizard import each
from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS

_RECOUNT, _SHARE, _MISSED = range(3)  # the ways to square a count


def ask_stack(app: App, player: int) -> Flow[int | None]:
    """A stack that is still as it was bought has no default, lest `#` pass over its count."""
    night, ledger = app.night, app.night.ledger
    chips, bought = ledger.chips[player], ledger.bought[player] - ledger.cashed[player]
    title, hint = app.text("books.count", night.names[player]), app.text("books.bought", bought)
    if night.tournament:
        return number(app, title, 1, MOST_CHIPS, chips if night.tournament.counted else None)
    return number(app, title, 0, MOST_CHIPS, None if chips == bought else chips, "", hint)


def run(app: App) -> Flow[bool]:
    """Everyone at the table and whoever left uncounted, in one step. True once they add up."""
    night = app.night
    players = night.seating.present() + night.ledger.left_uncounted
    if night.tournament:
        players = [player for player in players if player in night.tournament.alive]
    counts = yield from each(players, lambda player: ask_stack(app, player))
    if counts is None:
        return False
    entries: list[NewEntry] = [("count", p, chips) for p, chips in zip(players, counts)]
    if entries:
        app.table.record(*entries)
    while app.night.miscount:
        if not (yield from detached(_square(app))):
            return False
    return True


def leavers(app: App) -> Flow[bool]:
    """Those who left during the hand, before they walk off. False if the host goes back."""
    for player in app.table.leavers_to_count():
        items = [app.text("books.count_now"), app.text("books.count_later")]
        title = app.text("books.has_left", app.night.names[player])
        choice = yield from choose(app, title, items, 0)
        if choice is None:
            return False
        if choice == 0:
            chips = yield from ask_stack(app, player)
            if chips is None:
                return False
            app.table.record(("count", player, chips))
    return True


def first(app: App) -> Flow[bool]:
    """Before real stacks are put to another use. Oya cannot know whether they have been played."""
    ledger = app.night.ledger
    items = ["" if ledger.miscount else app.text("books.unplayed"), app.text("menu.count")]
    played = ledger.miscount or app.night.rounds or max(ledger.chips) > ledger.buy_in
    choice = yield from choose(app, app.text("books.so_far"), items, 1 if played else 0)
    return choice == 0 or choice == 1 and (yield from run(app))


def _square(app: App) -> Flow[bool]:
    night, tournament, off = app.night, app.night.tournament, app.night.miscount
    title = app.text("books.is_over" if off > 0 else "books.is_short", abs(off))
    items = [
        app.text("books.recount"),
        app.text("books.as_counted" if tournament else "books.share"),
        app.text("books.missed") if off > 0 else "",
    ]
    choice = yield from choose(app, title, items)
    if choice == _RECOUNT:
        yield from _recount(app, title)
    elif choice == _SHARE:
        question = app.text("books.ask_as_counted" if tournament else "books.ask_share", abs(off))
        yield from confirm_entry(app, question, ("share",))
    elif choice == _MISSED:
        players = tournament.alive if tournament else night.seating.present()
        yield from _add_missed_buy_in(app, players)
    return choice is not None


def _recount(app: App, title: str) -> Flow[None]:
    night = app.night
    lines = [""] * len(night.names)
    for player in night.tournament.alive if night.tournament else range(len(lines)):
        lines[player] = f"{night.names[player]}{TAB}{night.ledger.chips[player]}"
    chosen = yield from choose(app, title, lines)
    if chosen is not None and (chips := (yield from ask_stack(app, chosen))) is not None:
        app.table.record(("count", chosen, chips))


def _add_missed_buy_in(app: App, players: list[int]) -> Flow[None]:
    """Its chips are in the counts already, so the player's count stays as it is."""
    player = yield from pick_player(app, app.text("people.who_buys"), players)
    if player is not None and (entry := (yield from screens.night.people.ask_rebuy(app, player))):
        count: NewEntry = ("count", player, app.night.ledger.chips[player])
        app.journal.add(entry, count)  # It was bought earlier, even if entries have closed since.
