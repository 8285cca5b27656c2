"""From a form's fields to the answer that each kind of question takes."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from oya_engine.accounts.money import PLAIN, price_in, value_in
from oya_engine.refusal import Refused
from oya_host.errors import OyaError
from oya_host.formats.setup.lettering import whole_name
from oya_host.web.forms.fields import Fields, Unanswered, whole_number
from oya_host.web.forms.levels import levels_answer
from oya_host.web.forms.recipe import recipe_from
from oya_table.chip_values import first_value
from oya_table.data import Question, QuestionKind

_PRICES = ("buy_in", "add_on_price")
_TERMS = (*_PRICES, "last_level", "add_on_chips")


def answer_from(question: Question, fields: Fields) -> Any:
    """Raises Unanswered, or Refused for what cannot be read. The table checks the rest."""
    if question.get("optional") and fields.text("without"):
        return None
    return _READERS[question["kind"]](question, fields)


def typed_name(text: str) -> str:
    try:
        return whole_name(text)
    except OyaError:
        raise Refused("type-a-name") from None


def _option(question: Question, fields: Fields) -> Any:
    for option in question["options"]:
        if option and str(option["value"]) == fields.text("value"):
            return option["value"]
    if question.get("optional"):
        return None
    raise Unanswered


def _selection(question: Question, fields: Fields) -> list[Any]:
    pool = {str(item): item for item in question["pool"]}
    chosen = [pool[text] for text in fields.texts("value") if text in pool]
    if len(chosen) < question["least"]:
        raise Unanswered
    return chosen


def _name(question: Question, fields: Fields) -> str:
    return typed_name(fields.text("value").strip() or question["usual"])


def _people(question: Question, fields: Fields) -> list[list[Any]]:
    """The number of seats may have changed since these were typed."""
    people = []
    for at, (usual, level) in enumerate(question["usual"]):
        name = typed_name(fields.text(f"name{at}").strip() or usual)
        level = fields.number(f"level{at}", level) if question["allows_computers"] else 0
        people.append([name, level])
    return people


def _settings(question: Question, fields: Fields) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for field in question["fields"]:
        name, usual = field["name"], field["usual"]
        if isinstance(usual, bool):
            values[name] = bool(fields.text(name))
        elif isinstance(usual, str):
            values[name] = fields.text(name)
        elif isinstance(usual, list):
            values[name] = fields.numbers(name)
        else:
            values[name] = fields.number(name, 0)
    return values


def _recipe(question: Question, fields: Fields) -> dict[str, str]:
    name = typed_name(fields.text("name").strip() or question["usual"]["name"])
    return recipe_from(fields) | {"name": name}


def _money(fields: Fields, stack: int, price: int) -> list[Any]:
    """When the currency has just been changed, the value follows it."""
    sign, was = fields.text("sign"), fields.text("was")
    if not sign:
        return list(PLAIN)
    if not was:
        return list(first_value(sign, stack, price))
    chips, worth = value_in(sign, fields.number("chips"), fields.number("worth"), was)
    return [sign, chips, worth, fields.number("step")]


def _terms(question: Question, fields: Fields) -> dict[str, Any]:
    terms: dict[str, Any] = {name: fields.number(name, 0) for name in _TERMS}
    if "stack" in question["usual"]:
        terms["stack"] = fields.number("stack")
    for name in _PRICES:
        terms[name] = price_in(fields.text("sign"), terms[name], fields.text("was"))
    stack = terms.get("stack", question["stack"])
    if terms["add_on_price"] and not terms["add_on_chips"]:
        terms["add_on_chips"] = stack
    terms["money"] = _money(fields, *question.get("value", [stack, terms["buy_in"]]))
    shares = unicodedata.normalize("NFKC", fields.text("shares"))
    terms["shares"] = [whole_number(share) for share in re.findall(r"[^\s,、・/:%ー-]+", shares)]
    return terms


def _results(question: Question, fields: Fields) -> list[int]:
    return [
        fields.number(f"player{player}", 0) if player in question["pool"] else was
        for player, was in enumerate(question["usual"])
    ]


def _winners(question: Question, fields: Fields) -> list[list[int]]:
    highs, lows = fields.numbers("high"), fields.numbers("low")
    asks: list[Any] = question["asks"]
    if len(highs) < asks[0]["least"]:
        raise Unanswered
    return [highs, lows]


_READERS: dict[QuestionKind, Callable[[Question, Fields], Any]] = {
    "confirm": lambda question, fields: True,
    "number": lambda question, fields: fields.number("value"),
    "seat": lambda question, fields: fields.number("value"),
    "player": lambda question, fields: fields.number("value"),
    "option": _option,
    "game": _option,
    "players": _selection,
    "games": _selection,
    "name": _name,
    "people": _people,
    "settings": _settings,
    "money": lambda question, fields: _money(fields, *question["value"]),
    "terms": _terms,
    "results": _results,
    "levels": levels_answer,
    "recipe": _recipe,
    "winners": _winners,
}
