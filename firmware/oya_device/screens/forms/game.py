"""Choosing a game or house rules, and forgetting house rules."""

from typing import Any

from oya_device.screens.questions import AGAIN
from oya_device.ui.dialogs import choose, confirm, ending_in
from oya_device.ui.game_list import pick_game
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow
from oya_table.data import Question
from oya_table.plans import forget_house_rules
from oya_table.text.words import HOUSE_RULES


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    wordings = {option["value"]: option["label"] for option in question["options"] if option}
    more = [option["value"] for option in question["options"] if option and "more" in option]
    items = [option["value"] if option else "" for option in question["options"]]
    items = items[: len(items) - len(more)]
    rules = [item for item in items if item.startswith(HOUSE_RULES)]
    if rules:
        items = ending_in(items, ui.text("night.forget"))

    def word(item: str) -> str:
        return ui.words.say(wordings.get(item, item))

    title, usual = (
        ui.words.say(question["title"]),
        before if before in wordings else question["usual"],
    )
    item = yield from pick_game(ui, title, items, more, usual, word, keeps_first_page=True)
    if item is None or item in wordings:
        return item
    at = yield from choose(ui, item, rules)
    if at is not None and (yield from confirm(ui, ui.text("people.sure", rules[at]))):
        forget_house_rules(ui.table.documents, rules[at][len(HOUSE_RULES) :])
    return AGAIN
