"""Giving a running device the letters of its names, while this computer runs it."""

from collections.abc import Iterator, Sequence
from itertools import chain
from weakref import WeakKeyDictionary

from oya_device.app import App
from oya_device.ui.screen import CHANGED
from oya_host.formats.setup import PARTS
from oya_host.formats.setup.lettering import (
    MOST_LETTERS,
    glyphs_for,
    has_big_size,
    letters_for,
    letters_in,
)
from oya_table import earlier
from oya_table.storage.sealed import Damaged, NewerFormat
from oya_table.table import Table

# Each table's names, and how many documents it had saved, when it was last looked at.
_LOOKED_AT: WeakKeyDictionary[Table, tuple[list[str], int]] = WeakKeyDictionary()


def teach_display(app: App, newcomers: Sequence[str] = ()) -> None:
    """Call it after any change. It saves the letters, so they outlast the computer's visit."""
    table = app.table
    tonight = list(table.sitting.night.names) if table.has_night else []
    tonight += newcomers
    if app.scenes.failure or _LOOKED_AT.get(table) == (tonight, table.documents.saves):
        return
    try:
        is_taught = _save_letters(table, tonight)
    except (OSError, NewerFormat):  # The display makes do with placeholders until there is room.
        is_taught = False
    _LOOKED_AT[table] = tonight, table.documents.saves
    if is_taught:
        _draw_afresh(app)


def _save_letters(table: Table, tonight: list[str]) -> bool:
    """False if there was nothing new."""
    wanted = _first_letters([tonight, *_saved_lists(table)])
    known = letters_in(table.documents.read("glyphs") or b"") if wanted else []
    if set(wanted) <= set(known):
        return False
    # Keeping every known letter saves reading the earlier nights, which is slow over a cable.
    letters = list(dict.fromkeys(wanted + known))
    if len(letters) > MOST_LETTERS or not has_big_size(glyphs_for(letters)):
        letters = _first_letters([tonight, *_saved_lists(table), *_earlier_lists(table)])
    table.documents.write("glyphs", glyphs_for(letters))
    return True


def _first_letters(lists: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(chain(*map(letters_for, lists))))[:MOST_LETTERS]


def _saved_lists(table: Table) -> Iterator[list[str]]:
    for part in PARTS:
        items = table.documents.load(part, [])
        yield [item if isinstance(item, str) else item["name"] for item in items]


def _earlier_lists(table: Table) -> Iterator[list[str]]:
    files = table.sitting.files
    for number in earlier.numbers(files):
        try:
            night = earlier.night_numbered(files, number)
        except Damaged:
            continue
        if night:
            yield night.names


def _draw_afresh(app: App) -> None:
    app.forget_names()
    app.canvas.flood(0)
    if app.is_aside:  # Whoever is in a menu keeps their place.
        app.draw(app.screen)
    elif app.screen.follows_table:
        app.send(CHANGED)
    else:
        app.interrupt()
