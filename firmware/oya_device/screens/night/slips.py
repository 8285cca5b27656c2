"""Mending what undo cannot. Each is a line of its own in the history."""

from oya_device.app import App
from oya_device.text.keys import TextKey
from oya_device.ui.dialogs import confirm_entry, number
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import Flow
from oya_device.ui.wizard import questions

from .menus import droppable, givers


def void(app: App) -> Flow[bool]:
    spec = app.night.spec
    question: TextKey = "slips.void" if spec.needs_chips else "slips.void_payments"
    return confirm_entry(app, app.text(question if spec.chips else "slips.void_points"), ("void",))


def drop(app: App) -> Flow[bool]:
    player = yield from pick_player(app, app.text("slips.who_folds"), droppable(app))
    if player is not None:
        app.submit(player, ("drop",))
    return player is not None


def dealer(app: App) -> Flow[bool]:
    player = yield from pick_player(app, app.text("slips.who_deals"), app.night.able())
    if player is not None:
        app.table.record(("dealer", player))
    return player is not None


def move(app: App) -> Flow[bool]:
    names, chips, present = app.night.names, app.night.ledger.chips, app.night.seating.present()
    answers = yield from questions(
        lambda: pick_player(app, app.text("slips.from"), givers(app)),
        lambda giver: pick_player(
            app, app.text("slips.to", names[giver]), [p for p in present if p != giver]
        ),
        lambda giver, taker: number(app, f"{names[giver]}→{names[taker]}", 1, chips[giver]),
    )
    if answers:
        app.table.record(("move", answers[0], answers[1], answers[2]))
    return bool(answers)
