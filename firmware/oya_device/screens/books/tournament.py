"""Running a tournament: knock-outs, add-ons, its figures and its winner."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Item
from oya_device.screens.menu import run_items
from oya_device.text.keys import TextKey
from oya_device.text.money import money_text
from oya_device.ui.dialogs import choose, confirm, confirm_entry, labels, until
from oya_device.ui.picking import pick_player, pick_players
from oya_device.ui.screen import BIG, SMALL, TAB, WIDTH, Flow, Row, detached
from oya_device.ui.seats import digits_for
from oya_engine.data import NewEntry


def run(app: App) -> Flow[bool]:
    night, books = app.night, screens.books
    tournament = night.tournament
    assert tournament
    prizes, rivals = tournament.field(night)["pool"], tournament.alive[1:]
    may_add = [p for p in tournament.alive if tournament.terms[3] and p not in tournament.added_on]
    items: list[Item] = [
        ("books.terms", lambda app: books.terms.revise(app), True),
        ("books.knock_out", _knock_out, night.real_chips and rivals),
        ("books.add_on", lambda app: _add_on(app, may_add), may_add),
        ("books.prizes", lambda app: books.prizes.by_place(app), prizes),
        ("books.deal", lambda app: books.prizes.deal(app), prizes and rivals),
        ("books.end", _end, True),
    ]
    return run_items(app, app.text("menu.tournament"), items)


def _knock_out(app: App) -> Flow[bool]:
    assert app.night.tournament
    player = yield from pick_player(app, app.text("books.who_is_out"), app.night.tournament.alive)
    return player is not None and (yield from seat_pressed(app, player))


def digit_pressed(app: App, digit: str) -> Flow[bool]:
    player = digits_for(app, app.night.seating.present()).get(digit)
    return player is not None and (yield from seat_pressed(app, player))


def seat_pressed(app: App, player: int) -> Flow[bool]:
    """With real chips: out of the tournament, or else buying more."""
    alive = app.night.tournament.alive if app.night.tournament else []
    if player not in alive:
        return (yield from screens.night.people.rebuy(app, player))
    question = app.text("books.ask_out", app.night.names[player], len(alive))
    return bool(alive[1:]) and (yield from confirm_entry(app, question, ("knocked-out", player)))


def _add_on(app: App, players: list[int]) -> Flow[bool]:
    """Most take it together, in a break."""
    takers = yield from pick_players(app, app.text("books.who_adds"), players)
    if takers:
        app.table.record(*[("add-on", player) for player in takers])
    return bool(takers)


def _end(app: App) -> Flow[bool]:
    return (yield from agree_to_end(app)) and (yield from close(app))


def agree_to_end(app: App) -> Flow[bool]:
    by_stacks = app.night.entry_price and not app.night.tournament_won
    if not (
        yield from confirm(app, app.text("books.end_early" if by_stacks else "clock.ask_over"))
    ):
        return False
    return not app.table.awaits_places() or (yield from detached(screens.books.counting.run(app)))


def close(app: App, *before: NewEntry) -> Flow[bool]:
    """After prizes, any cash game has to be asked for. It has its own stacks and stakes."""
    night, plans = app.night, screens.setup.plans
    entries: list[NewEntry] = list(before) + [("tournament", "over")]
    paid = night.entry_price
    if night.counts_chips:
        plan = plans.Plans(app).in_force()
        if paid:
            entries.append(("chips", [plan["chips"]] * len(night.seating.present())))
        plans.take_table_stakes(app, plan)
        entries += plans.entries_for(plan, night.settings)
    app.table.record(*entries)
    stop_its_clock(app)
    if paid:
        items = [app.text("menu.end"), app.text("books.play_on")]
        if (yield from choose(app, app.text("did.tournament_over"), items, 0)) == 0:
            app.table.record(("end",))
        yield from detached(screens.night.standings.run(app))
    return True


def stop_its_clock(app: App) -> None:
    if app.clock and app.clock.sets_stakes:  # which would start another at the next deal
        app.clock.stop()


def figures(app: App) -> list[Row]:
    """The lines that take turns on the clock's face."""
    night, minutes = app.night, app.clock and app.clock.minutes_to_break()
    assert night.tournament
    field = night.tournament.field(night)
    pairs: list[tuple[TextKey, object]] = [
        ("books.left", f"{field['left']}/{field['entrants']}"),
        ("books.average", field["average"]),
        ("books.pool", field["pool"] and money_text(field["pool"], night.money[0])),
        ("books.to_break", minutes),
    ]
    rows: list[Row] = []
    for pair in (pairs[:2], pairs[2:]):
        parts = [app.text(key, figure) for key, figure in pair if figure]
        fits = app.canvas.width(SMALL + " ".join(parts)) <= WIDTH
        rows += [SMALL + row for row in ([TAB.join(parts)] if fits else parts) if row]
    return rows


def announce(app: App, onward: str, keys: str = "*#") -> Flow[str]:
    night = app.night
    assert night.tournament
    _, _, _, places, payouts = night.tournament.contest(night)
    name = app.table.names[places[0][1]]
    rows: list[Row] = [" ", (f"{TAB}{BIG}★{name}★{TAB}", TAB + BIG + name + TAB)]
    rows.append(TAB + app.text("books.wins") + TAB)
    rows += [TAB + money_text(prize, night.money[0]) + TAB for _, prize in payouts[:1]]
    back = app.text("ui.undo" if "D" in keys else "ui.back")
    return until(keys, rows, labels(back, onward))
