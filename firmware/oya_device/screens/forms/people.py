"""Naming the seats of a new night, and giving some to computers."""

from typing import Any

from oya_device.screens.questions import Draft
from oya_device.ui.dialogs import choose, number
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_place
from oya_device.ui.screen import Flow, aside
from oya_engine.night import EASY, NORMAL, STRONG
from oya_table.data import Question
from oya_table.names import seated
from oya_table.text.words import marked_names

_LEVELS = (EASY, NORMAL, STRONG)


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    count, allows_computers = len(question["usual"]), question["allows_computers"]
    people = seated(ui.words, before or question["usual"], count, None if allows_computers else [])
    title, other = ui.words.say(question["title"]), ""
    if allows_computers:
        other = ui.text("computer.add")
    while True:
        names = [name for name, _ in people]
        marked = ui.words.short(marked_names(names, [level for _, level in people]))
        place = yield from pick_place(ui, title, marked, ui.text("ui.ok"), other)
        if place is None:
            return Draft(people)
        if place == 0:
            return people
        if place < 0:
            levels = yield from _computers(ui, count - 1)
            if levels is not None:
                people = seated(ui.words, people, count, levels)
        else:
            usual, level = people[place - 1]
            names.remove(usual)
            people[place - 1] = (yield from aside(_name, ui, names, usual)) or usual, level


def _name(ui: Ui, taken: list[str], usual: str) -> Flow[str | None]:
    from .names import choose_name

    return choose_name(ui, taken, usual)


def _computers(ui: Ui, most: int) -> Flow[list[int] | None]:
    """A level for each."""
    items = [ui.text_in("computer", f"level_{level}") for level in _LEVELS]
    while count := (yield from number(ui, ui.text("computer.how_many"), 0, most, 1)):
        at = yield from choose(ui, ui.text("computer.level"), items, _LEVELS.index(NORMAL))
        if at is not None:
            return [_LEVELS[at]] * count
    return None if count is None else []
