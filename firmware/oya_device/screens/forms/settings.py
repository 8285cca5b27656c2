"""Editing a game's settings, and saving them as house rules."""

from typing import Any

from oya_device.screens.questions import Draft
from oya_device.ui.dialogs import choose, confirm, notice, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow, aside
from oya_engine.games import check_stakes
from oya_engine.refusal import Refused
from oya_table.data import Plan, Question, SettingField
from oya_table.plans import house_rules, matters, plan_with, save_house_rules

# The settings on each line, from 1. Each takes the first of its lines that is free.
_LINES = (
    ("chips", "target", "twice"),
    ("small_blind", "bring_in", "max_bet", "both_ends", "ace", "wins", "bomb_pots"),
    (
        "big_blind",
        "small_bet",
        "draw_min",
        "three_sevens",
        "ante_bonus",
        "sevens",
        "zero_sum",
        "bomb_ante",
    ),
    ("limit", "big_bet", "pair_plus", "direction", "seven_deuce"),
    ("ante", "prime", "deals"),
    ("bb_ante", "open_pair", "seven", "big_bet"),
    ("raises", "straddle", "joker"),
    ("missed_blinds", "wrap"),
    (),  # saves them as house rules
    ("muck",),
)


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    values = dict(before or question["usual"])

    def word(line: Any) -> str:
        if isinstance(line, str):
            return line
        name = line["name"]
        return ui.text_in("setting", name) + TAB + ui.words.setting(name, values[name])

    title, name = ui.words.say(question["title"]), question["plan"].get("name", "")
    while True:
        lines: list[Any] = ["" if names else ui.text("night.save") for names in _LINES]
        for field in question["fields"]:
            if matters(field["name"], values, question["plan"]):
                own = [at for at, names in enumerate(_LINES) if field["name"] in names]
                lines[own[-1] if lines[own[0]] else own[0]] = field
        at = yield from choose(ui, title, lines, None, ui.text("ui.ok"), word)
        if at is None:
            return Draft(values)
        if at == len(lines):
            return values
        if _LINES[at]:
            yield from _change(ui, lines[at], values)
        else:
            name = yield from aside(_save, ui, plan_with(question["plan"], values), name)


def _change(ui: Ui, field: SettingField, values: dict[str, Any]) -> Flow[None]:
    name, allowed = field["name"], field["allowed"]
    title, value = ui.text_in("setting", name), values[name]
    if isinstance(value, (bool, str)):
        items = [ui.words.setting(name, choice) for choice in allowed]
        at = yield from choose(ui, title, items, allowed.index(value))
        value = None if at is None else allowed[at]
    elif isinstance(value, list):
        value = list(value)
        for at in range(len(value)):
            hint = ui.text_in("setting", f"{name}_{at}")
            value[at] = yield from number(ui, title, allowed[0], allowed[1], value[at], "", hint)
            if value[at] is None:
                return
    else:
        value = yield from number(ui, title, allowed[0], allowed[1], value)
    if value is not None:
        values[name] = value


def _save(ui: Ui, plan: Plan, usual: str) -> Flow[str]:
    """Returns the name that the rules now go by."""
    from .names import type_name

    try:
        check_stakes(plan["settings"])
    except Refused as refusal:
        yield from notice(ui, ui.words.refusal(refusal))
        return usual
    name = yield from type_name(ui, usual)
    replaces = name in [rule["name"] for rule in house_rules(ui.table.documents)]
    if not name or replaces and not (yield from confirm(ui, ui.text("night.replace", name))):
        return usual
    plan["name"] = name
    save_house_rules(ui.table.documents, plan)
    yield from notice(ui, ui.text("night.saved", name))
    return name
