"""Ending a night, and the shelf of earlier ones."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.loader import visit
from oya_device.storage.head import Head, read_live
from oya_device.storage.journal import entry_in
from oya_device.storage.rounds import Rounds
from oya_device.storage.sealed import Damaged
from oya_device.storage.shelf import head_of, mind_storage, night_numbers, resume
from oya_device.storage.tournaments import with_its_tournament
from oya_device.text.keys import TextKey
from oya_device.ui.dialogs import choose, confirm, notice
from oya_device.ui.screen import SMALL, TAB, Flow, detached

_LINE_WIDTH = 116  # pixels, beside a line's digit


def end(app: App) -> Flow[bool]:
    closing = app.night.round.closing() if app.night.round and app.night.in_round else []
    question: TextKey = "night.end" if any(app.night.ledger.bought) else "night.end_points"
    if closing == [("void",)]:
        question = "night.end_open" if app.night.spec.chips else "night.end_open_points"
    if app.night.entry_price and not app.night.tournament_won:
        question = "night.end_open_early" if closing == [("void",)] else "night.end_early"
    if not (yield from confirm(app, app.text(question))):
        return False
    if closing:
        app.table.record(*closing)
    counts = app.table.awaits_count() or app.table.awaits_places()
    if counts and not (yield from detached(screens.books.counting.run(app))):
        return False
    app.table.record(("end",))
    yield from screens.night.standings.run(app)
    return True


def reopen(app: App) -> Flow[bool]:
    """Go on with the night that has ended."""
    journal = app.journal
    if journal.undoable() and entry_in(journal.last_step, "end"):
        journal.undo()
    elif app.night.ended:  # a typed record may go on after its end, and only a round reopens that
        app.table.deal()
    yield from ()
    return True


def rounds_of(app: App, number: int) -> Rounds | None:
    """As far as the night can be read, or None if nothing can."""
    files = app.board.files
    try:
        return Rounds(files, head_of(files, number))
    except Damaged:
        from oya_device.storage.rescue import last_sound_head

        head = last_sound_head(files, number)
        return Rounds(files, head) if head else None


def _line(app: App, number: int) -> str:
    """Its number and winner, and its game if there is room."""
    rounds = rounds_of(app, number)
    if not rounds:
        return app.text("night.damaged", number)
    night = rounds.at_the_end()
    winners = screens.night.standings.winners(with_its_tournament(app.documents, night, number))
    line = app.text("night.title", number)
    if winners:
        line += " ★" + night.names[winners[0]] + "+" * bool(winners[1:])
    game = TAB + SMALL + app.text_in("game", night.game)
    return line + game if app.canvas.width(line + game) < _LINE_WIDTH else line


def run(app: App) -> Flow[bool]:
    while True:
        head = read_live(app.board.files)[0]  # after a fault it may be there but not open
        live = head.night if head else 0
        numbers = [number for number in reversed(night_numbers(app.board.files)) if number != live]
        if not numbers:
            yield from notice(app, app.text("night.none"))
            return False
        title = app.text("menu.nights")
        choice = yield from choose(app, title, numbers, word=lambda n: _line(app, n))
        if choice is None or (yield from detached(_open(app, numbers[choice]))):
            return choice is not None


def _open(app: App, number: int) -> Flow[bool]:
    """True if the night was resumed."""
    rounds = rounds_of(app, number)
    night = rounds.at_the_end() if rounds else None
    title = app.text("night.title", number)
    if night:
        title = f"{number}: {app.text_in('game', night.game)} \xd7{night.rounds_played}"
    keys: tuple[TextKey, ...] = ("menu.standings", "menu.history", "night.resume")
    items = [app.text(key) * bool(rounds) for key in keys] + [app.text("night.delete")]
    while True:
        choice = yield from choose(app, title, items)
        if choice is None:
            return False
        if not rounds or choice == 3:
            if (yield from confirm(app, app.text("night.sure", number))):
                _delete(app, number)
                return False
        elif choice == 0:
            yield from screens.night.standings.run(app, night, number)
        elif choice == 1:
            yield from visit(app, lambda app: screens.night.history.run(app, rounds.head))
        else:
            return (yield from detached(_resume(app, rounds.head)))


def _delete(app: App, number: int) -> None:
    screens.books.all_time.delete_night(app, number)
    tournaments = app.documents.load("tournaments", [])  # format 1's, by number
    if number in tournaments:
        app.documents.save("tournaments", [n for n in tournaments if n != number])


def _resume(app: App, head: Head) -> Flow[bool]:
    screens.books.all_time.keep(app, head.night, False)
    app.table.clear()
    app.live = resume(app.board.files, head, app.notices)
    mind_storage(app.board.files, app.notices)
    return (yield from reopen(app))
