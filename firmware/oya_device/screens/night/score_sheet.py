"""The match's score sheet: a row a player, with the latest rounds and then the total."""

from collections.abc import Iterator
from typing import TypeAlias

from oya_device.ui.cards import THIN
from oya_device.ui.dialogs import labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, WIDTH, Flow, Row, Screen
from oya_device.ui.seats import by_seat
from oya_table.past import scores_back

Line: TypeAlias = tuple[str, list[str]]  # a label, and points by player

_PLAYERS, _MOST_ROUNDS = 4, 4  # on a page
_DIGIT = 6  # pixels


def _rounds_back(ui: Ui) -> Iterator[Line]:
    for number, corrected, points in scores_back(ui.table.sitting):
        label = f"{number}*" if corrected else str(number)
        yield label, ["-" if score is None else str(score) for score in points]


def _sheet(ui: Ui, lines: list[Line], players: list[int]) -> tuple[list[Row], int]:
    """A row for each of these players, and how many of the newest rounds found room in it."""
    totals, names = [str(total) for total in ui.table.glance()["totals"]], ui.table.labels
    room = WIDTH - 3 - max([ui.canvas.width(names[player]) for player in players])
    heading, rows, columns = "", [""] * len(players), 0
    for label, points in [(ui.text("plain.sum"), totals)] + lines:
        gap = " " if columns else ""  # It keeps a round apart from the column on its right.
        width = ui.canvas.width(SMALL + label)
        digits = max([len(points[player]) for player in players] + [(width + 5) // _DIGIT])
        digits += len(gap)
        room -= digits * _DIGIT
        if room < 0 and columns > 1:
            break
        pad, after = THIN * ((digits * _DIGIT - width) // 2), THIN * 3 if gap else ""
        heading = pad[len(after) :] + label + after + heading
        cells = [points[player] + gap for player in players]
        rows = [" " * (digits - len(cell)) + cell + row for cell, row in zip(cells, rows)]
        columns += 1
    sheet: list[Row] = [SMALL + TAB + heading]
    return sheet + [_row(names[player], row) for player, row in zip(players, rows)], columns - 1


def _row(name: str, cells: str) -> Row:
    """Figures too long for even one round leave only the total."""
    return name + TAB + cells, SMALL + name + TAB + cells, name + TAB + cells.split()[-1]


def run(ui: Ui) -> Flow[None]:
    """It opens on the latest rounds. Only those on the screen, and a few more, are held."""
    players, first = by_seat(ui, range(len(ui.table.labels))), 0
    rounds = _rounds_back(ui)
    turned: list[int] = []  # how many rounds each newer page held
    lines: list[Line] = []
    while True:
        for line in rounds if len(lines) <= _MOST_ROUNDS else ():
            lines.append(line)
            if len(lines) > _MOST_ROUNDS:
                break
        rows, shown = _sheet(ui, lines[:_MOST_ROUNDS], players[first : first + _PLAYERS])
        older = len(lines) > shown
        keys = [ui.text("ui.back"), ui.text("plain.newer") if turned else ""]
        keys.append(ui.text("plain.older") if older else "")
        keys.append(ui.text("plain.others") if len(players) > _PLAYERS else " ")
        key = yield Screen(rows, labels(*keys))
        if key in "*#":
            return
        if key == "C":
            first = first + _PLAYERS if first + _PLAYERS < len(players) else 0
        elif key == "B" and older:
            lines = lines[shown:]
            turned.append(shown)
        elif key == "A" and turned:
            rounds, lines = _rounds_back(ui), []
            turned.pop()
            for _ in range(sum(turned)):
                next(rounds)
