"""The match's score sheet: a row a player, with the latest rounds and then the total."""

from collections.abc import Iterator
from typing import TypeAlias

from oya_device.app import App
from oya_device.storage.journal import entry_in
from oya_device.storage.rounds import Rounds
from oya_device.ui.cards import THIN
from oya_device.ui.dialogs import labels
from oya_device.ui.screen import SMALL, TAB, WIDTH, Flow, Row, Screen
from oya_device.ui.seats import by_seat

Line: TypeAlias = tuple[str, list[str]]  # a label, and points by player

_PLAYERS, _MOST_ROUNDS = 4, 4  # on a page
_DIGIT = 6  # pixels


def _rounds_back(app: App) -> Iterator[Line]:
    night, rounds = app.night, Rounds(app.board.files, app.journal.head)
    for number in range(rounds.last, night.match.start, -1):
        before, entries = rounds.read(number)
        mended = bool(rounds.corrections(number))
        opening = entries[: [entry[0] for entry in entries].index("round")]
        game = (entry_in(opening, "game") or ("", before.game))[1]
        if game == night.match.game and (mended or entry_in(entries, "result")):
            points, dealt = rounds.paid(number, entries, len(night.names)), before.able()
            cells = [str(score) if score or p in dealt else "-" for p, score in enumerate(points)]
            yield str(number) + "*" * mended, cells


def _sheet(app: App, lines: list[Line], players: list[int]) -> tuple[list[Row], int]:
    """A row for each of these players, and how many of the newest rounds found room in it."""
    totals, names = list(map(str, app.night.ledger.points)), app.table.names
    room = WIDTH - 3 - max([app.canvas.width(names[player]) for player in players])
    heading, rows, count = "", [""] * len(players), -1
    for label, points in [(app.text("plain.sum"), totals)] + lines:
        width = app.canvas.width(SMALL + label)
        digits = max([len(points[player]) for player in players] + [(width + 5) // _DIGIT])
        digits += count >= 0  # which keeps it apart from the next
        room -= digits * _DIGIT
        if room < 0 and count > 0:
            break
        gap, pad = " " * (count >= 0), THIN * ((digits * _DIGIT - width) // 2)
        heading = pad[3 * len(gap) :] + label + THIN * 3 * len(gap) + heading
        cells = [points[player] + gap for player in players]
        rows = [" " * (digits - len(cell)) + cell + row for cell, row in zip(cells, rows)]
        count += 1
    sheet: list[Row] = [SMALL + TAB + heading]
    return sheet + [_row(names[player], row) for player, row in zip(players, rows)], count


def _row(name: str, cells: str) -> Row:
    """Figures too long for even one round leave only the total."""
    return name + TAB + cells, SMALL + name + TAB + cells, name + TAB + cells.split()[-1]


def run(app: App) -> Flow[None]:
    """It opens on the latest rounds. Only those on the screen, and a few more, are held."""
    players, first = by_seat(app, range(len(app.night.names))), 0
    rounds = _rounds_back(app)
    turned: list[int] = []  # how many rounds each newer page held
    lines: list[Line] = []
    while True:
        for line in rounds if len(lines) <= _MOST_ROUNDS else ():
            lines.append(line)
            if len(lines) > _MOST_ROUNDS:
                break
        rows, shown = _sheet(app, lines[:_MOST_ROUNDS], players[first : first + _PLAYERS])
        older = len(lines) > shown
        keys = [app.text("ui.back"), app.text("plain.newer") if turned else ""]
        keys.append(app.text("plain.older") if older else "")
        keys.append(app.text("plain.others") if len(players) > _PLAYERS else " ")
        key = yield Screen(rows, labels(*keys))
        if key in "*#":
            return
        if key == "C":
            first = first + _PLAYERS if first + _PLAYERS < len(players) else 0
        elif key == "B" and older:
            lines = lines[shown:]
            turned.append(shown)
        elif key == "A" and turned:
            rounds, lines = _rounds_back(app), []
            turned.pop()
            for _ in range(sum(turned)):
                next(rounds)
