"""Leading the host through any of their choices, with one dialog for each of its questions."""

from typing import Any

from oya_device.ui.dialogs import notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, aside
from oya_engine.refusal import Refused
from oya_table.data import Move, Question, Receipt
from oya_table.moves import move_of
from oya_table.roles import HOST

from . import routes
from .questions import AGAIN, INSTEAD, Draft, dialog_for


def run(ui: Ui, choice: Move) -> Flow[bool]:
    """False if the host goes back out of it with `*`."""
    receipt, is_done = (yield from carry_out(ui, choice)), False
    while receipt and "then" in receipt:
        # Once it has led on to another choice it is done, even if the host declines that one.
        is_done = is_done or receipt["then"][0] != choice[0]
        receipt = yield from carry_out(ui, receipt["then"])
    if receipt and "notice" in receipt:
        yield from notice(ui, ui.words.say(receipt["notice"]))
    if receipt and "show" in receipt:
        yield from aside(routes.standings, ui)
    return is_done or receipt is not None


def carry_out(ui: Ui, choice: Move) -> Flow[Receipt | None]:
    """Ask what the choice still needs, and submit it. `*` goes back a question."""
    talk, keyed = ui.table.converse(choice), _Keyed()
    while question := talk.question:
        if question.get("routine"):
            answer = question["usual"]
        else:
            answer = yield from aside(dialog_for, ui, question, keyed.recall(question))
        if isinstance(answer, Draft):
            keyed.keep(question, answer.value)
            answer = None
        if answer is INSTEAD:
            return {"then": question["instead"][1]}
        if answer is AGAIN:
            talk = ui.table.converse(talk.choice)
        elif answer is None and not question.get("optional"):
            kept = talk.before_the_last
            if kept < len(choice) - 1:
                return None
            talk = ui.table.converse(move_of(talk.verb, talk.answers[:kept]))
        else:
            keyed.keep(question, answer)
            try:
                talk.answer(answer)
                continue
            except Refused as refusal:
                message = ui.words.refusal(refusal)
            if question["kind"] == "number":  # A form can be mended, but a number is keyed afresh.
                keyed.keep(question, None)
            yield from notice(ui, message)
            talk = ui.table.converse(talk.choice)
    choice = talk.choice
    del talk  # Submitting runs the choice afresh.
    return ui.table.submit(HOST, choice, ui.table.version)


class _Keyed:
    """What the host has keyed in for each question, to start from when it comes again."""

    def __init__(self) -> None:
        self._by_topic: dict[object, tuple[Any, Any]] = {}

    def keep(self, question: Question, answer: Any) -> None:
        self._by_topic[question["kind"], question.get("title")] = question.get("usual"), answer

    def recall(self, question: Question) -> Any:
        """Not if the usual answer has changed, as with other house rules. Names are always kept."""
        usual, answer = self._by_topic.get((question["kind"], question.get("title")), (None, None))
        return answer if usual == question.get("usual") or question["kind"] == "people" else None
