"""Last night's game and people, to start again or to change."""

from typing import Any

from oya_device.ui.dialogs import labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.picking import grid
from oya_device.ui.screen import SMALL, TAB, Flow
from oya_table.data import Question


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    title = SMALL + ui.words.say(question["title"])
    if "hint" in question:
        title += TAB + ui.words.say(question["hint"])
    rows = [title, ui.words.game(question["plan"]["game"])]
    rows += grid(ui, ui.words.short(question["names"]), 36)[0]
    keys = labels(ui.text("ui.back"), ui.text("night.change"), ui.text("night.start"))
    key = yield from until("*#A", rows, keys)
    return {"#": "start", "A": "change"}.get(key)
