"""Asking how many computers play, and how well."""

from oya_bots.seat import NORMAL
from oya_device.app import App
from oya_device.ui.dialogs import choose, number
from oya_device.ui.screen import Flow
from oya_device.ui.wizard import questions


def choose_level(app: App, usual: int = NORMAL, or_person: bool = False) -> Flow[int | None]:
    levels = (1, 2, 3, 0)[: 3 + or_person]
    items = [app.text_in("computer", f"level_{level}") for level in levels]
    choice = yield from choose(app, app.text("computer.level"), items, levels.index(usual))
    return None if choice is None else levels[choice]


def choose_levels(app: App, least: int, most: int, usual: int) -> Flow[list[int] | None]:
    """A level for each computer."""
    answers = yield from questions(
        lambda: number(app, app.text("computer.how_many"), least, most, min(usual, most)),
        lambda count: choose_level(app) if count else None,
    )
    return answers and [answers[1]] * answers[0]
