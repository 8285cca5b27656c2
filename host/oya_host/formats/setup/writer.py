"""The device's documents as the TOML file that `oya push` reads."""

import json
from collections.abc import Iterator
from typing import Any

from oya_engine.games import HOUSE, plain_name, spec_of, title_of
from oya_engine.games.recipes.reading import SETTINGS
from oya_engine.schedule import Level
from oya_host.formats.record.fields import EVERY_GAME
from oya_host.formats.setup import LEVEL, Setup

_PREFACE = "# Edit this, and send it with `oya push`. A part that is left out stays as it is."
_EXAMPLES = {
    "rules": {"name": "Friday", "game": "holdem", "chips": 500, "settings": {"big_blind": 20}},
    "clocks": {"name": "Turbo", "levels": [[10, 5, 10, 0], [5, 0, 0, 0], [10, 10, 20, 2]]},
}


def write_setup(setup: Setup) -> str:
    lines = [_PREFACE, "", "roster = [", *(f"  {_toml(name)}," for name in setup["roster"]), "]"]
    for part, write in (("rules", _rules), ("clocks", _clock)):
        for item in setup[part]:
            lines += ["", f"[[{part}]]", *write(item)]
        if not setup[part]:
            lines += ["", f"# [[{part}]]", *(f"# {line}" for line in write(_EXAMPLES[part]))]
    return "\n".join(lines) + "\n"


def _toml(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)  # For these values, JSON is also TOML.


def _rules(rules: Any) -> Iterator[str]:
    game = plain_name(rules["game"])
    values: dict[Any, Any] = {"name": title_of(rules["game"]) or rules["name"], "game": game}
    if rules.get("chips"):
        values["chips"] = rules["chips"]
    if game in EVERY_GAME:  # A later Oya may have saved one that this does not know.
        spec = spec_of(rules["game"])
        if game == HOUSE:
            values |= {each.name: value for each, value in zip(SETTINGS, spec.recipe, strict=True)}
        values |= spec.defaults()
    values |= rules.get("settings", {})
    return (f"{key} = {_toml(value)}" for key, value in values.items())


def _clock(clock: Any) -> Iterator[str]:
    yield f"name = {_toml(clock['name'])}"
    yield "levels = ["
    for level in clock["levels"]:
        figures = zip(LEVEL if Level(*level).big else ["break"], level, strict=False)
        yield "  { " + ", ".join(f"{key} = {figure}" for key, figure in figures) + " },"
    yield "]"
