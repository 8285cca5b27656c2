"""The questions that most of the host's choices are made from."""

from collections.abc import Sequence
from typing import Any, Final

from oya_engine.games import MOST_CHIPS
from oya_engine.night import EASY, NORMAL, STRONG
from oya_table.data import Option, Question, Text
from oya_table.sitting import Sitting
from oya_table.text.words import game_text

READY: Final = None  # what a script yields once it has every answer
STAND = "stand"  # the answer that real stacks are as they were last counted


class CountSaved(Exception):
    """A choice has saved a count of real chips, and has to be taken up again from there."""


def named(area: str, name: object, *details: object) -> Text:
    """The catalogue's line for something that the engine names, such as a game."""
    text: Any = (f"{area}.{name}",) + details
    return text  # type: ignore[no-any-return]


def game_option(game: str) -> tuple[str, Text]:
    return game, game_text(game)


def confirm(title: Text) -> Question:
    return {"kind": "confirm", "title": title, "usual": True}


def player(title: Text, pool: Sequence[int]) -> Question:
    return {"kind": "player", "title": title, "pool": list(pool)}


def number(
    title: Text, least: int, most: int, usual: int | None = None, hint: Text = ""
) -> Question:
    question: Question = {"kind": "number", "title": title, "least": least, "most": most}
    if usual is not None and least <= usual <= most:
        question["usual"] = usual
    if hint:
        question["hint"] = hint
    return question


def option(title: Text, lines: Sequence[tuple[Any, Text] | None], usual: Any = None) -> Question:
    """Each line is an answer and its label."""
    options: list[Option | None] = []
    for line in lines:
        options.append({"value": line[0], "label": line[1]} if line else None)
    question: Question = {"kind": "option", "title": title, "options": options}
    if usual is not None:
        question["usual"] = usual
    return question


def optional(question: Question) -> Question:
    question["optional"] = True
    return question


def chips(sitting: Sitting, name: str, least: int) -> Question:
    night = sitting.night
    usual, price = sitting.buy_in() or night.spec.chips, night.entry_price
    hint: Text = ("books.entry_price", f"{night.money.sign}{price}") if price else ""
    return number(("people.chips", name), least, MOST_CHIPS, usual, hint)


def level(now: int = 0) -> Question:
    """How well a computer plays. A seat that has one `now` can also go back to a person."""
    levels = [EASY, NORMAL, STRONG, 0] if now else [EASY, NORMAL, STRONG]
    lines = [(level, named("computer", f"level_{level}")) for level in levels]
    return option(("computer.level",), lines, now or NORMAL)
