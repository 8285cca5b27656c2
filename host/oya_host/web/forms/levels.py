"""A clock's levels as a table of fields, whose buttons add, remove or replace rows."""

from typing import Any

from oya_engine.schedule import Level
from oya_host.web.forms.fields import Fields, whole_number
from oya_table.data import Question
from oya_table.levels import BREAK_MINUTES, MOST_FIRST_STAKE, PRESETS, preset_levels


def levels_answer(question: Question, fields: Fields) -> dict[str, Any]:
    """The field `act` names any button that was pressed, and then its row or its preset."""
    columns = [fields.numbers(name) for name in Level._fields]
    levels = [list(row) for row in zip(*columns, strict=False)]
    playing = fields.number("playing") if fields.text("playing") else None
    act, _, place = fields.text("act").partition(" ")
    at = whole_number(place or "0")
    if act == "preset" and "opening" in question and 0 <= at < len(PRESETS):
        big = min(max(0, fields.number("first", 0)), MOST_FIRST_STAKE)
        levels = [list(level) for level in preset_levels(PRESETS[at], question["opening"], big)]
    elif act == "own" and 0 <= at < len(question.get("rows", [])):
        _, levels = question["rows"][at]
    elif act == "remove" and 0 <= at < len(levels) and len(levels) > 1:
        del levels[at]
        if playing is not None and at <= playing:
            playing = None if at == playing else playing - 1
    elif act in ("level", "break") and 0 <= at < len(levels):
        levels.insert(at + 1, _after(levels[: at + 1]) if act == "level" else _a_break())
        if playing is not None and at < playing:
            playing += 1
    return {"levels": levels or question["usual"]["levels"], "playing": playing}


def _a_break() -> list[int]:
    return list(Level(BREAK_MINUTES, 0, 0, 0))


def _after(earlier: list[list[int]]) -> list[int]:
    """A copy of the last level that is no break, for the host to raise."""
    played = [row for row in earlier if Level(*row).big]
    return list((played or earlier)[-1])
