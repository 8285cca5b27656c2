"""Computers join a night, take over seats and give hints."""

from oya_bots.seat import NORMAL
from oya_device.app import App
from oya_device.computers import fresh_names
from oya_device.screens.setup.computers import choose_level
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import Flow
from oya_device.ui.wizard import questions


def add(app: App) -> Flow[bool]:
    level, names = (yield from choose_level(app)), app.night.names
    if level:
        name = fresh_names(app, names, 1)[0]
        app.table.record(("join", name, 0, app.table.buy_in()), ("computer", len(names), level))
    return bool(level)


def take_over(app: App) -> Flow[bool]:
    """At once, even in mid-round. It also changes a level, or gives a seat back to a person."""
    levels = app.night.computers
    answers = yield from questions(
        lambda: pick_player(app, app.text("computer.whose"), app.night.seating.present()),
        lambda player: choose_level(app, levels[player] or NORMAL, bool(levels[player])),
    )
    if answers and answers[1] != levels[answers[0]]:
        if answers[0] in app.table.phone_seats():
            app.table.seat_phone(answers[0], "")
        app.table.record(("computer", answers[0], answers[1]))
    return bool(answers)


def switch_hints(app: App) -> Flow[None]:
    app.table.record(("hints", not app.night.hints))
    yield from ()
