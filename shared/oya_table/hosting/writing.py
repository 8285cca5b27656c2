"""Writing a house game: its recipe and its stakes are saved as house rules."""

from collections.abc import Callable
from typing import Any

from oya_engine.games import HOUSE, more_game_names, plain_name, spec_of, title_of
from oya_engine.games.recipes.game import as_recipe
from oya_engine.games.recipes.reading import SETTINGS, house_name, read_recipe
from oya_engine.games.recipes.recipe import check_playable
from oya_engine.refusal import require
from oya_table.data import HostVerb, Move, Script
from oya_table.plans import MOST_RULES, Plans, house_rules, is_called, plan_of, save_house_rules
from oya_table.sitting import Sitting
from oya_table.text.words import HOUSE_RULES

from . import asks
from .answers import check_name
from .asks import READY
from .planning import edit_settings


def write_game(sitting: Sitting) -> Script:
    rules = house_rules(sitting.documents)
    own = [rule["game"] for rule in rules if plain_name(rule["game"]) == HOUSE]
    starts = ["holdem", "omaha", "omaha8"] + more_game_names(with_cards=True) + own
    question = asks.option(
        asks.named("recipe", "start"), [asks.game_option(game) for game in starts], "holdem"
    )
    question["kind"] = "game"
    start = yield question
    names = [str(setting.name) for setting in SETTINGS]
    usual: dict[str, Any] = dict(zip(names, as_recipe(spec_of(start)).recipe))
    usual["name"] = title_of(start) or sitting.words.text("game.house")
    recipe = yield {
        "kind": "recipe",
        "title": asks.named("recipe", "title"),
        "usual": usual,
        "fields": [
            {"name": n, "usual": usual[n], "allowed": list(all_)} for n, _, all_ in SETTINGS
        ],
    }
    title = recipe["name"]
    check_name(title, [])
    game = _checked_game(title, [recipe[name] for name in names])
    replaces = any(is_called(rule, title) for rule in rules)
    require(replaces or len(rules) < MOST_RULES, "too-many-rules", MOST_RULES)
    if replaces and title != title_of(start):
        yield asks.confirm(("night.replace", title))
    keeps_stakes = spec_of(game).is_like(spec_of(start))
    plan = plan_of(game, Plans(sitting).last(start) if keeps_stakes else {})
    yield from edit_settings(plan, with_chips=True, is_saved=True)
    ways: list[Any] = [
        ("play", asks.named("recipe", "play")),
        ("save", asks.named("recipe", "only_save")),
    ]
    may_play = not (sitting.is_open and (sitting.night.in_round or not sitting.journal.has_room()))
    plays = may_play and (yield asks.option(asks.named("recipe", "then"), ways, "play")) == "play"
    yield READY
    plan["name"] = title
    save_house_rules(sitting.documents, plan)
    if not plays:
        return {"notice": asks.named("recipe", "saved", title)}
    then: Move = ("game" if sitting.is_open else "new-night", HOUSE_RULES + title)
    return {"then": then}


def _checked_game(title: str, values: list[str]) -> str:
    recipe = read_recipe(values)
    check_playable(recipe)
    return house_name(title, recipe.values)


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {"write-game": write_game}
