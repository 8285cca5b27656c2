"""The shelf of earlier nights."""

from oya_device.screens import routes
from oya_device.ui.dialogs import choose, notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, aside
from oya_table.books import Books, earlier_nights, of_earlier_night

_LINE_WIDTH = 116  # pixels, beside a line's digit
_STANDINGS, _HISTORY, _RESUME, _DELETE = range(4)


def run(ui: Ui) -> Flow[bool]:
    while numbers := earlier_nights(ui.table.sitting):
        at = yield from choose(ui, ui.text("menu.nights"), numbers, word=lambda n: _line(ui, n))
        if at is None or (yield from aside(_open, ui, numbers[at])):
            return at is not None
    yield from notice(ui, ui.text("night.none"))
    return False


def _line(ui: Ui, number: int) -> str:
    """Its number and winner, and its game if there is room."""
    books = of_earlier_night(ui.table.sitting, number)
    if not books:
        return ui.text("night.damaged", number)
    line, winners = ui.text("night.title", number), books.winners()
    if winners:
        line += " ★" + ui.words.short(books.names)[winners[0]] + ("+" if len(winners) > 1 else "")
    game = TAB + SMALL + ui.words.game(books.game)
    return line + game if ui.canvas.width(line + game) < _LINE_WIDTH else line


def _open(ui: Ui, number: int) -> Flow[bool]:
    """True if the night was resumed."""
    books = of_earlier_night(ui.table.sitting, number)
    title, items = ui.text("night.title", number), ["", "", "", ui.text("night.delete")]
    if books:
        title = f"{number}: {ui.words.game(books.game)} \xd7{books.rounds_played}"
        items[:_DELETE] = (
            ui.text("menu.standings"),
            ui.text("menu.history"),
            ui.text("night.resume"),
        )
    while (line := (yield from choose(ui, title, items))) is not None:
        if line == _STANDINGS and books:
            yield from aside(_standings, ui, books)
        elif line == _HISTORY:
            yield from aside(routes.history, ui, number)
        elif line == _RESUME:
            return (yield from aside(routes.choice, ui, ("resume", number)))
        elif (yield from aside(routes.choice, ui, ("delete-night", number))):
            break
    return False


def _standings(ui: Ui, books: Books) -> Flow[bool]:
    from .standings import show

    return show(ui, books)
