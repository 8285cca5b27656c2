"""Going through a choice's questions with what a form holds, as far as that leads.

The browser keeps the answers. It sends them all after each change, and is told which questions now
follow. Nothing is submitted unless the host has been shown every question that it answers.
"""

import hashlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oya_engine.refusal import Refused, require
from oya_host.web.forms.answers import answer_from
from oya_host.web.forms.fields import Fields, Unanswered
from oya_table.data import Question
from oya_table.plain import plain
from oya_table.table import Table


class Sent(NamedTuple):
    """One question's part of a form, as the browser has it."""

    topic: str
    stamp: str
    fields: dict[str, list[str]]


@dataclass
class Section:
    question: Question
    key: str  # It stays the same while the form asks this kind of thing in this place.
    topic: str  # What was typed is kept for as long as this stays the same.
    stamp: str  # It stands for the whole question.
    answer: Any = None
    fields: Fields | None = None
    is_new: bool = True  # so that the browser has not shown it as it now is
    points_back: bool = False  # An earlier section has its fields, so it only says why they matter.


@dataclass
class Walk:
    sections: list[Section] = field(default_factory=list)
    choice: list[Any] | None = None  # once every question has its answer
    refusal: list[Any] | None = None

    @property
    def was_seen(self) -> bool:
        return not any(section.is_new for section in self.sections)


def walk(table: Table, start: list[Any], sent: dict[str, Sent]) -> Walk:
    """`start` is the verb, and any answers that the form was opened with."""
    found, is_whole = Walk(), True
    try:
        talk = table.converse(tuple(start))
        while talk.question:
            question: Question = plain(talk.question)
            if question.get("routine") or _is_asked_again(question, found.sections):
                talk.answer(question["usual"])
                continue
            require(any(question.get("options", [True])), "nothing")
            if question["kind"] == "levels" and "opening" in question:
                saved = table.documents.load("clocks", [])
                question["rows"] = [[clock["name"], clock["levels"]] for clock in saved]
            if question["kind"] == "player" and (likely := _likely(table, start[0], question)):
                question.setdefault("usual", likely[0])
            section = _section(question, found.sections, sent)
            found.sections.append(section)
            try:
                section.answer = _answer(section)
            except Unanswered:
                if question["kind"] != "number":
                    return found
                # Any figure will do to learn what follows, so that every stack is asked at once.
                is_whole = False
                talk.answer(question["least"])
            else:
                talk.answer(section.answer)
        found.choice = list(talk.choice) if is_whole else None
    except Refused as refusal:
        found.refusal = list(refusal.args)
    return found


def _is_asked_again(question: Question, earlier: list[Section]) -> bool:
    """The keypad returns to a question to show its answer, which a form is showing still."""
    if "usual" not in question:
        return False
    return any(question == {**each.question, "usual": question["usual"]} for each in earlier)


def _likely(table: Table, verb: str, question: Question) -> list[int]:
    """Whom the host must mean: the only one on offer, or for a rebuy, whoever has no chips."""
    pool, view = list(question["pool"]), table.glance()
    if len(pool) == 1:
        return pool
    if verb != "rebuy" or not view["counts_chips"]:
        return []
    playing = view.get("live", []) if view["in_round"] else []
    broke = [player for player in pool if view["totals"][player] <= 0 and player not in playing]
    # A computer rebuys by itself, so people come first.
    return sorted(broke, key=lambda player: view["computers"][player])


def _section(question: Question, earlier: list[Section], sent: dict[str, Sent]) -> Section:
    kind = question["kind"]
    key = f"{kind}{sum(section.question['kind'] == kind for section in earlier)}"
    topic = kind if kind == "people" else _digest(question.get("title"), question.get("usual"))
    section = Section(question, key, topic, _digest(question))
    section.points_back = kind == "money" and any(s.question["kind"] == "terms" for s in earlier)
    if key in sent and sent[key].topic == topic:
        section.fields, section.is_new = Fields(sent[key].fields), sent[key].stamp != section.stamp
    return section


def _answer(section: Section) -> Any:
    question = section.question
    if section.points_back:
        return None
    if section.fields:
        return answer_from(question, section.fields)
    section.answer = question.get("usual")
    is_too_few = question["kind"] == "games" and len(section.answer) < question["least"]
    if is_too_few or "usual" not in question and not question.get("optional"):
        raise Unanswered
    return section.answer


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
