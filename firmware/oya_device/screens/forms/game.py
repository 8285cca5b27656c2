"""Choosing a game or house rules, and forgetting house rules."""

from typing import Any

from oya_device.screens.questions import AGAIN
from oya_device.ui.dialogs import choose, confirm, ending_in
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, cap
from oya_table.data import Question
from oya_table.plans import HOUSE_RULES, forget_house_rules

_FIRST_GROUP = 8  # lines


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    wordings = {option["value"]: option["label"] for option in question["options"] if option}
    items = [option["value"] if option else "" for option in question["options"]]
    usual = items.index(before if before in wordings else question["usual"])
    rules = [item for item in items if item.startswith(HOUSE_RULES)]
    if rules:
        items = ending_in(items, ui.text("night.forget"))

    def word(item: str) -> str:
        return ui.words.say(wordings.get(item, item))

    title = ui.words.say(question["title"])
    if usual < _FIRST_GROUP:
        at = yield from choose(ui, title, items, usual, word=word)
    else:  # The list still opens where the digits are the usual ones.
        at = yield from choose(ui, title, items, None, cap("#") + word(items[usual]), word)
    if at is None:
        return None
    item = items[usual if at == len(items) else at]
    if item in wordings:
        return item
    at = yield from choose(ui, item, rules)
    if at is not None and (yield from confirm(ui, ui.text("people.sure", rules[at]))):
        forget_house_rules(ui.table.documents, rules[at][len(HOUSE_RULES) :])
    return AGAIN
