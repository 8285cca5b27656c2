"""The match's score sheet: a row a player, with the latest rounds and then the total."""

from collections.abc import Iterator
from typing import TypeAlias

from oya_device.app import App
from oya_device.storage.history import chapters_back
from oya_device.storage.journal import entry_in
from oya_device.ui.cards import THIN
from oya_device.ui.dialogs import labels
from oya_device.ui.screen import SMALL, TAB, WIDTH, Flow, Row, Screen
from oya_device.ui.seats import by_seat
from oya_engine.snapshot import night_from

Line: TypeAlias = tuple[str, list[str]]  # a label, and points by player

_PLAYERS, _MOST_ROUNDS = 4, 4  # on a page
_DIGIT = 6  # pixels


def _rounds_back(app: App) -> Iterator[Line]:
    """Newest first, so that a correction is met before the round that it mends."""
    night, mends = app.night, []
    for snapshot, steps in chapters_back(app.journal.archive, app.journal.head):
        before, paid = night_from(snapshot), []
        number = before.rounds + 1
        if number <= night.match.start:
            return
        if not steps or not entry_in(steps[0], "round"):
            continue
        game = (entry_in(steps[0], "game") or ("", before.game))[1]
        for step in steps:
            for entry in step:
                if entry[0] == "result" and game == night.match.game:
                    paid.append(entry[1])
                elif entry[0] == "correct" and not entry[2]:
                    mends.append(entry)
        mended = [entry[3] for entry in mends if entry[1] == number]
        if paid or mended:
            points = [0] * len(night.names)
            for changes in paid + mended:
                for player, change in enumerate(changes):
                    points[player] += change
            dealt = before.able()
            cells = [str(score) if score or p in dealt else "-" for p, score in enumerate(points)]
            yield str(number) + "*" * bool(mended), cells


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
