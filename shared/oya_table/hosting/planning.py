"""The questions that make a plan: which game, whose cards, its settings, and who banks."""

from collections.abc import Generator
from typing import Any, TypeAlias

from oya_engine.data import NewEntry
from oya_engine.games import (
    HOUSE,
    MOST_CHIPS,
    Setting,
    game_names,
    more_game_names,
    plain_name,
    spec_of,
    title_of,
)
from oya_table.data import Option, Plan, Question, SettingField, Text
from oya_table.dealing import usual_bank
from oya_table.plans import EXTRAS, Plans, house_rules, plan_of
from oya_table.sitting import Sitting
from oya_table.storage.replay import clone
from oya_table.text.words import HOUSE_RULES, game_text

from . import asks

Planning: TypeAlias = Generator[Question, Any, None]

_WITHOUT_STAKES = ("joker", "draw_min", "muck")  # the settings that matter where Oya only deals


def choose_plan(
    sitting: Sitting, plans: Plans, usual: Plan | None, dealt: bool = False
) -> Generator[Question, Any, Plan]:
    """Every game as the table last played it, and then the house rules. Or only those `dealt`."""
    games = game_names(lambda spec: not dealt or spec.family != "plain")
    more = more_game_names(with_cards=dealt)
    rules = [
        rule
        for rule in house_rules(sitting.documents)
        if plain_name(rule["game"]) in games + more + [HOUSE]
    ]
    options: list[Option | None] = [
        {"value": game, "label": game_text(game)} if game else None for game in games
    ]
    for rule in rules:
        whole_name = title_of(rule["game"]) or rule["name"]
        options.append({"value": HOUSE_RULES + rule["name"], "label": HOUSE_RULES + whole_name})
    game = usual["game"] if usual else sitting.night.game if sitting.live else ""
    if plain_name(game) == HOUSE:  # It is the night's own, even if its house rules have gone.
        more.append(game)
    for other in more:
        options.append({"value": other, "label": game_text(other), "more": True})
    if not game or game not in games + more:
        game = HOUSE_RULES + rules[0]["name"] if rules else games[0]
    answer = yield {
        "kind": "game",
        "title": ("menu.which_game",),
        "options": options,
        "usual": game,
    }
    for rule in rules:
        if answer == HOUSE_RULES + rule["name"]:
            plan = plan_of(rule["game"], rule)
            plan["name"] = rule["name"]
            return plan
    return usual if usual and answer == game else plans.last(answer)


def choose_mode(plan: Plan) -> Planning:
    """Whose cards, and for poker whose chips."""
    settings = plan["settings"]
    modes = ["oya", "real", "only-deals"] if "bets" in settings else ["oya", "real"]
    lines = [(mode, asks.named("setting", f"mode_{at}")) for at, mode in enumerate(modes)]
    now = settings["cards"] if settings.get("bets", True) else "only-deals"
    mode = yield asks.option(("setting.mode",), lines, now)
    settings["cards"] = "real" if mode == "real" else "oya"
    if "bets" in settings:
        settings["bets"] = mode != "only-deals"


def edit_settings(plan: Plan, with_chips: bool = False, is_saved: bool = False) -> Planning:
    fields: list[SettingField] = []
    if with_chips and plan["chips"] and plan["settings"].get("bets", True):
        fields.append({"name": "chips", "usual": plan["chips"], "allowed": [1, MOST_CHIPS]})
    return _edit(plan, game_text(plan["game"]), fields + _fields(plan, _editable(plan)), is_saved)


def edit_extras(plan: Plan, may_run_twice: bool) -> Planning:
    extras = [
        setting
        for setting in spec_of(plan["game"]).settings
        if setting.name in EXTRAS and (may_run_twice or setting.name != "twice")
    ]
    return _edit(plan, ("menu.extras",), _fields(plan, extras))


def _fields(plan: Plan, settings: list[Setting]) -> list[SettingField]:
    return [
        {"name": name, "usual": plan["settings"][name], "allowed": list(allowed)}
        for name, _, allowed in settings
    ]


def _edit(plan: Plan, title: Text, fields: list[SettingField], is_saved: bool = False) -> Planning:
    values = yield {
        "kind": "settings",
        "title": title,
        "fields": fields,
        "usual": {field["name"]: field["usual"] for field in fields},
        "plan": plan,
        "is_saved": is_saved,
    }
    plan["chips"] = values.pop("chips", plan["chips"])
    plan["settings"].update(values)


def _editable(plan: Plan) -> list[Setting]:
    every = spec_of(plan["game"]).settings
    if not plan["settings"].get("bets", True):
        return [setting for setting in every if setting.name in _WITHOUT_STAKES]
    return [setting for setting in every if setting.name not in ("cards", "bets") + EXTRAS]


def choose_bank(sitting: Sitting, entries: list[NewEntry]) -> Planning:
    """After the entries of a change to a game whose bank stays with one player. Adds the answer."""
    night = clone(sitting.night, {})
    for entry in entries:
        night.apply(entry)
    question, usual = asks.player(("night.who_banks",), night.able()), usual_bank(night)
    del night  # It is a second copy of the whole night.
    if usual is not None:
        question["usual"] = usual if usual in question["pool"] else question["pool"][0]
        entries.append(("dealer", (yield question)))
