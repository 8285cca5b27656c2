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
from .questions import AGAIN, INSTEAD, dialog_for


def run(ui: Ui, choice: Move) -> Flow[bool]:
    """False if the host goes back out of it with `*`."""
    receipt = yield from carry_out(ui, choice)
    while receipt and "then" in receipt:
        receipt = yield from carry_out(ui, receipt["then"])
    if receipt and "notice" in receipt:
        yield from notice(ui, ui.words.say(receipt["notice"]))
    if receipt and "show" in receipt:
        yield from aside(routes.standings, ui)
    return receipt is not None


def carry_out(ui: Ui, choice: Move) -> Flow[Receipt | None]:
    """Ask what the choice still needs, and submit it. `*` goes back a question."""
    talk = ui.table.converse(choice)
    given: dict[object, Any] = {}  # the last answer to each question, for when it comes again
    while question := talk.question:
        topic = question["kind"], question.get("title")
        if question.get("routine"):
            answer = question["usual"]
        else:
            answer = yield from aside(dialog_for, ui, question, given.get(topic))
        if answer is INSTEAD:
            return {"then": question["instead"][1]}
        if answer is AGAIN:
            talk = ui.table.converse(talk.choice)
        elif answer is None and not question.get("optional"):
            kept = _before_the_last_question(talk.asked)
            if kept < len(choice) - 1:
                return None
            talk = ui.table.converse(move_of(talk.verb, talk.answers[:kept]))
        else:
            given[topic] = answer
            try:
                talk.answer(answer)
                continue
            except Refused as refusal:
                message = ui.words.refusal(refusal)
            yield from notice(ui, message)
            talk = ui.table.converse(talk.choice)
    choice = talk.choice
    del talk  # Submitting runs the choice afresh.
    return ui.submit(HOST, choice)


def _before_the_last_question(asked: list[Question]) -> int:
    """How many answers came before the last one that the host gave; -1 if they gave none."""
    shown = [at for at, question in enumerate(asked) if not question.get("routine")]
    return shown[-1] if shown else -1
