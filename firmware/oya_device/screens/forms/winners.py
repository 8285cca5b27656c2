"""Naming a pot's winners, when catching up with a table."""

from typing import Any

from oya_device.screens.play.poker.showdown import name_winners
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow
from oya_table.data import Question


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    answer = yield from name_winners(ui, question["pot"], question["asks"])
    return None if isinstance(answer, str) else answer
