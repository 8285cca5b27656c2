"""The `*` key."""

from oya_device import screens
from oya_device.app import App
from oya_device.modules import Borrowing
from oya_device.storage.journal import entry_in
from oya_device.storage.sealed import Damaged
from oya_device.ui.dialogs import labels, until, wrap
from oya_device.ui.screen import SMALL, Flow, fullest

from .last_action import last_action


def run(app: App) -> Flow[None]:
    journal = app.journal
    step, ahead = journal.undoable(), journal.redoable()
    question, reach = app.text("ui.no_undo"), journal.undo_reach()
    if step:
        events = journal.replay.without_last(reach - 1).events if reach > 1 else app.table.events
        question = fullest(last_action(app, events))
    if step and journal.undo_shows_cards():
        question += "\n" + app.text("ui.undo_seen")
    rows = [SMALL + app.text("ui.undo_title" if step else "menu.undo")] + wrap(app, question)
    keys = [app.text("ui.back"), app.text("ui.redo") if ahead else ""]
    keys.append(app.text("ui.do_undo" if step else "ui.ok"))
    key, ready, version = "", [], app.table.version

    def keep_seed() -> None:
        start = entry_in(step or [], "round")
        if start and isinstance(start[2], bytes):
            app.seeds.keep(journal.head.night, app.night.rounds, start[2])

    def get_ready() -> None:
        if not key and step is not None and app.table.version == version:  # still asking
            keep_seed()
            try:
                with Borrowing(app.board):  # Two nights are in memory now, so all else is spared.
                    ready.append(journal.ready_undo())
            except Damaged:  # the undo itself says so
                pass
            app.canvas.fonts.idle_work(50)

    app.when_idle(get_ready)
    key = yield from until("*#A" if ahead else "*#", rows, labels(*keys))
    if key == "A":
        journal.redo()
    elif key == "#" and step:
        keep_seed()
        journal.undo(*ready)
        if app.clock and entry_in(step, "buy-in") and not app.night.tournament:
            screens.books.tournament.stop_its_clock(app)


def redo(app: App) -> Flow[None]:
    """It needs no question: the next screen names the step, and it can be undone again."""
    app.journal.redo()
    yield from ()
