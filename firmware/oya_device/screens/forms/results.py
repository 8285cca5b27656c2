"""Correcting a round: keying in what each player should have won or lost."""

from typing import Any

from oya_device.ui.dialogs import LINE_KEYS, choose, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_device.ui.seats import digits_for
from oya_engine.games import MOST_CHIPS
from oya_table.data import Question


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    names, figure = ui.words.short(ui.table.glance()["names"]), ui.words.figure
    paid, results = question["usual"], list(before or question["usual"])
    digits = digits_for(ui, question["pool"])
    players = [digits.get(key) for key in LINE_KEYS]
    while True:
        off = sum(results) - sum(paid) if question["balanced"] else 0
        title = ui.text("slips.off", figure(off, "+")) if off else ui.words.say(question["title"])
        lines = ["" if p is None else names[p] + TAB + figure(results[p], "+") for p in players]
        at = yield from choose(ui, title, lines, None, ui.text("ui.ok"))
        if at is None:
            return None
        if at == len(lines):
            return results
        player = digits[LINE_KEYS[at]]
        hint, balancing = ui.text("slips.was", figure(paid[player], "+")), results[player] - off
        right = yield from number(ui, names[player], -MOST_CHIPS, MOST_CHIPS, balancing, "", hint)
        if right is not None:
            results[player] = right
