"""The host's choices as a list, for a face that shows them all at once."""

from typing import Any

from oya_engine.refusal import Refused
from oya_table.data import AnyVerb, HostVerb, Offered, Question
from oya_table.sitting import Sitting

from .conversation import Conversation
from .offers import label_of, offers


def hosts_choices(sitting: Sitting) -> dict[AnyVerb, Offered]:
    choices: dict[AnyVerb, Offered] = {}
    for verb in offers(sitting).offered:
        questions = _usual_questions(sitting, verb)
        if questions is not None and (verb != "correct" or _any_round_is_correctable(sitting)):
            choices[verb] = {"label": label_of(sitting, verb), "questions": questions}
    return choices


def _any_round_is_correctable(sitting: Sitting) -> bool:
    """Those of a finished tournament or match are not. `menu` keeps its line, to say so."""
    for number in range(sitting.night.rounds, 0, -1):
        try:
            Conversation(sitting, ("correct", number))
        except Refused:
            continue
        return True
    return False


def _usual_questions(sitting: Sitting, verb: HostVerb) -> list[Question] | None:
    """As far as the usual answers lead, or else the first possible ones. None if there are none."""
    conversation, questions = Conversation(sitting, (verb,)), []
    while question := conversation.question:
        if question["kind"] == "option" and not any(question["options"]):
            return None
        questions.append(question)
        try:
            conversation.answer(question["usual"] if "usual" in question else _first(question))
        except Refused:
            break
    return questions


def _first(question: Question) -> Any:
    kind = question["kind"]
    if kind == "option":
        return [option["value"] for option in question["options"] if option][0]
    if kind == "player":
        return question["pool"][0]
    if kind in ("players", "games"):
        return question["pool"][: question["least"]]
    return question.get("least")
