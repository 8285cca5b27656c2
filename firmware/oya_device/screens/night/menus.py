"""The lists under D 1, 2 and 3. They stand apart from their work, so that they open at once."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens import night
from oya_device.screens.kinds import Item, Preload
from oya_device.screens.menu import run_items
from oya_device.text.keys import TextKey
from oya_device.ui.screen import Flow
from oya_engine.games import game_names
from oya_engine.seating import PLAYING, SEATS


def playing(app: App) -> list[int]:
    return [p for p, status in enumerate(app.night.seating.status) if status == PLAYING]


def away(app: App) -> list[int]:
    """Those who wait for the big blind too, so that they can choose again."""
    others, waiting = playing(app), app.night.missed.waiting
    return [p for p in range(len(app.night.names)) if p not in others or p in waiting]


def droppable(app: App) -> list[int]:
    players = app.table.view()["order"] if app.night.in_round else []
    return [player for player in players if app.table.offer(player, "drop") is not None]


def givers(app: App) -> list[int]:
    present = app.night.seating.present()
    return [player for player in present if app.night.ledger.chips[player] > 0 and present[1:]]


def people(app: App) -> Flow[bool]:
    seated, suits = len(app.night.seating.present()), app.night.suits_computers
    may_sit_out = playing(app) and app.night.may_sit_out
    hints: TextKey = "menu.hints_off" if app.night.hints else "menu.hints_on"
    items: list[Item] = [
        ("menu.rebuy", lambda app: night.people.rebuy(app), seated and app.night.spec.chips),
        ("menu.join", lambda app: night.people.join(app), seated < SEATS),
        ("menu.sit_out", lambda app: night.people.sit_out(app), may_sit_out),
        ("menu.back", lambda app: night.people.back(app), away(app)),
        ("menu.leave", lambda app: night.people.leave(app), seated),
        ("menu.seat", lambda app: night.people.seat(app), seated),
        ("menu.rename", lambda app: night.people.rename(app), seated),
        ("menu.add_computer", lambda app: night.computers.add(app), suits and seated < SEATS),
        ("menu.take_over", lambda app: night.computers.take_over(app), seated and suits),
        (hints, lambda app: night.computers.switch_hints(app), suits and app.table.alone is None),
    ]
    return run_items(app, app.text("menu.people"), items, None, (lambda: night.people, ()))


def slips(app: App) -> Flow[bool]:
    between = not app.night.in_round
    has_bought = app.night.spec.chips and any(app.night.ledger.bought)
    items: list[Item] = [
        ("menu.void", lambda app: night.slips.void(app), not between),
        ("menu.drop", lambda app: night.slips.drop(app), droppable(app)),
        ("menu.correction", lambda app: night.correction.run(app), between and app.night.rounds),
        ("menu.move", lambda app: night.slips.move(app), between and givers(app)),
        ("menu.dealer", lambda app: night.slips.dealer(app), between and app.night.able()),
        ("menu.undo", lambda app: screens.play.undo.run(app), True),
        ("menu.redo", lambda app: screens.play.undo.redo(app), app.journal.redoable()),
        ("menu.buy_in", lambda app: screens.books.buy_ins.correct(app), between and has_bought),
    ]
    return run_items(app, app.text("menu.slips"), items, None, (lambda: night.slips, ()))


def change(app: App) -> Flow[bool]:
    settings, chips, real = app.night.settings, app.night.spec.chips, app.night.real_chips
    items: list[Item] = [
        ("menu.game", lambda app: night.change.game(app), True),
        ("menu.stakes", lambda app: night.change.edit(app), settings),
        ("menu.mode", lambda app: night.change.edit(app, mode=True), "cards" in settings),
        ("menu.stacks", lambda app: night.change.stacks(app), app.night.counts_chips),
        ("menu.match", lambda app: night.change.match(app), not chips),
        ("menu.tournament", _tournament, chips or app.night.tournament),
        ("menu.money", lambda app: screens.books.money.run(app), any(app.night.ledger.bought)),
        ("menu.count", lambda app: screens.books.counting.run(app), real),
        ("menu.mix", lambda app: night.mixing.run(app), chips and "cards" in settings),
    ]
    title = app.text("menu.change")
    preloads: tuple[Preload, ...] = (
        (lambda: screens.setup.plans, ()),
        (lambda: (night.change, screens.setup.stakes), (0, 1, 2, 3, 4)),
        (game_names, (0, 8)),
        (lambda: screens.books.terms, (5,)),
    )
    return run_items(app, title, items, None, *preloads)


def _tournament(app: App) -> Flow[bool]:
    books = screens.books
    return books.tournament.run(app) if app.night.tournament else books.terms.start(app)
