"""Picking players from a grid of their seats."""

from collections.abc import Sequence

from .dialogs import LINE_KEYS, labels
from .font import HEIGHTS
from .interface import Ui
from .screen import COLUMN, HEIGHT, INVERT, NORMAL, SMALL, WIDTH, Flow, Row, Screen, cap
from .seats import by_seat, digits_for


def grid(ui: Ui, cells: list[str], room: int) -> list[list[str]]:
    """Pages of rows, in the largest font and fewest columns that hold every cell at once."""
    if not cells:  # Everyone has left.
        return [[]]
    pages: list[list[str]] = []
    for font, height in ((NORMAL, 12), (SMALL, 8)):
        most = WIDTH // max(ui.canvas.width(font + cell) + 1 for cell in cells)
        lines = max(1, room // height)
        columns = min(most, max(2, (len(cells) + lines - 1) // lines))
        padded = cells + [""] * (-len(cells) % columns)
        rows = [
            font + COLUMN.join(padded[at : at + columns]) for at in range(0, len(cells), columns)
        ]
        pages = [rows[at : at + lines] for at in range(0, len(rows), lines)]
        if len(pages) == 1:
            break
    return pages


def pick_seat(
    ui: Ui,
    heading: Sequence[Row],
    players: Sequence[int],
    keys: str = "*",
    key_row: Sequence[str] = (),
    marked: Sequence[int] = (),
) -> Flow[int | str]:
    """A player, or whichever of `keys` was pressed. Where there are pages, `#` or B turns them."""
    digits = digits_for(ui, by_seat(ui, players))
    cells = []
    for digit in LINE_KEYS:
        if digit in digits:
            mark = INVERT if digits[digit] in marked else ""
            cells.append(cap(digit) + mark + ui.table.labels[digits[digit]] + mark)
    room = HEIGHT - HEIGHTS[0] - sum([HEIGHTS[ui.canvas.set(row).font] for row in heading])
    pages, page = grid(ui, cells, room), 0
    pager = "#" if "B" in keys else "B"
    parts = list(key_row) or [ui.text("ui.back"), " "]
    if "0" in digits:  # seat 10, and so not the table
        parts = [part for part in parts if not part.startswith(cap("0"))]
    if len(pages) > 1:
        parts.append(cap(pager) + "▼")
    while True:
        key = yield Screen(list(heading) + list(pages[page]), labels(*parts))
        if key in digits:
            return digits[key]
        if key in keys:
            return key
        if key == pager:
            page = (page + 1) % len(pages)


def pick_player(ui: Ui, question: str, players: Sequence[int]) -> Flow[int | None]:
    choice = yield from pick_seat(ui, [question], players)
    return None if isinstance(choice, str) else choice


def pick_players(ui: Ui, question: str, players: Sequence[int]) -> Flow[list[int] | None]:
    """Several, in the order pressed."""
    picked: list[int] = []
    key_row = (ui.text("ui.back"), ui.text("ui.ok"))
    while True:
        choice = yield from pick_seat(ui, [question], players, "*#", key_row, picked)
        if choice == "*" or choice == "#" and picked:
            return picked if choice == "#" else None
        if choice in picked:
            picked.remove(choice)
        elif isinstance(choice, int):
            picked.append(choice)


def pick_place(
    ui: Ui, question: str, names: list[str], label: str = "", other: str = ""
) -> Flow[int | None]:
    """A seat's number, from who is in each. If they are labelled, `#` gives 0 and A gives -1."""
    digits = LINE_KEYS[: len(names)]
    cells = [cap(digit) + name for digit, name in zip(digits, names)]
    rows = [question] + grid(ui, cells, 44)[0]
    while True:
        key = yield Screen(rows, labels(ui.text("ui.back"), other, label or " "))
        if key == "*":
            return None
        if key == "A" and other:
            return -1
        if key in digits or key == "#" and label:
            return 0 if key == "#" else digits.index(key) + 1
