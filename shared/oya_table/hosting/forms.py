"""Checking the answers that have several parts, such as a game's settings."""

from typing import Any

from oya_engine.accounts.money import PLAIN, Money
from oya_engine.accounts.terms import check_shares
from oya_engine.choosing import details_within
from oya_engine.games import MOST_CHIPS, check_stakes, spec_of
from oya_engine.night import LEVELS
from oya_engine.refusal import require
from oya_engine.schedule import MOST_LEVELS, Level, check_levels
from oya_table.data import Question

from .answers import check_name, is_within


def checked_form(question: Question, answer: Any) -> Any:
    kind = question["kind"]
    if kind == "settings":
        return _settings(question, answer)
    if kind == "recipe":
        values = _with_usual(question["usual"], answer)
        require(all(isinstance(value, str) for value in values.values()), "not-offered")
        return values
    if kind == "people":
        return _people(question, answer)
    if kind == "terms":
        return _terms(question, answer)
    if kind == "money":
        return _money(question, answer)
    if kind == "results":
        return _results(question, answer)
    if kind == "levels":
        return _levels(answer)
    return details_within({"asks": question["asks"]}, tuple(answer))


def _with_usual(usual: dict[Any, Any], answer: Any) -> dict[Any, Any]:
    """A form's answer need only hold the fields that differ from the usual ones."""
    require(isinstance(answer, dict) and all(name in usual for name in answer), "not-offered")
    values = dict(usual)
    values.update(answer)
    return values


def _settings(question: Question, answer: Any) -> dict[str, Any]:
    values, plan = _with_usual(question["usual"], answer), question["plan"]
    settings = dict(plan["settings"])
    for name, value in values.items():
        if name == "chips":
            require(is_within(value, 1, MOST_CHIPS), "not-offered")
        else:
            spec_of(plan["game"]).check(name, value)
            settings[name] = value
    check_stakes(settings)
    return values


def _people(question: Question, answer: Any) -> list[tuple[str, int]]:
    """Each name, with the level of the computer that plays the seat or else 0."""
    people = [(name, level) for name, level in answer]
    require(len(people) == len(question["usual"]), "not-offered")
    most_level = len(LEVELS) - 1 if question["allows_computers"] else 0
    for at, (name, level) in enumerate(people):
        check_name(name, [earlier for earlier, _ in people[:at]])
        require(is_within(level, 0, most_level), "not-offered")
    return people


def _money(question: Question, answer: Any) -> Money:
    money = Money(*answer)
    require(all(is_within(figure, 1, MOST_CHIPS) for figure in list(money)[1:]), "not-offered")
    require(money.sign in question["currencies"], "prizes-paid")
    return money if money.sign else PLAIN


def _terms(question: Question, answer: Any) -> dict[str, Any]:
    form = _with_usual(question["usual"], answer)
    for name in ("buy_in", "add_on_price", "add_on_chips"):
        require(is_within(form[name], 0, MOST_CHIPS), "not-offered")
    require(is_within(form.get("stack", 1), 1, MOST_CHIPS), "not-offered")
    require(is_within(form["last_level"], 0, MOST_LEVELS), "not-offered")
    form["shares"], form["money"] = list(form["shares"]), _money(question, form["money"])
    check_shares(form["shares"])
    return form


def _results(question: Question, answer: Any) -> list[int]:
    """By player, what each should have won or lost."""
    was, results = question["usual"], list(answer)
    require(len(results) == len(was), "not-offered")
    for player, result in enumerate(results):
        require(is_within(result - was[player], -MOST_CHIPS, MOST_CHIPS), "not-offered")
        require(player in question["pool"] or result == was[player], "not-offered")
    require(not question["balanced"] or sum(results) == sum(was), "unbalanced")
    return results


def _levels(answer: Any) -> tuple[list[Level], int | None]:
    """The levels, and the new place among them of the one that was being played, if it is kept."""
    levels, playing = [Level(*level) for level in answer["levels"]], None
    check_levels(levels)
    if "playing" in answer and answer["playing"] is not None:
        playing = answer["playing"]
        require(is_within(playing, 0, len(levels) - 1), "not-offered")
    return levels, playing
