"""The device's documents as the TOML file that `oya push` reads."""

import json
from collections.abc import Iterator
from typing import Any

from oya_engine.games.specs import GAMES
from oya_engine.schedule import Level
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
    game = GAMES.get(rules["game"])
    values = {key: rules[key] for key in ("name", "game", "chips") if rules.get(key)}
    values |= (game.defaults() if game else {}) | rules.get("settings", {})
    return (f"{key} = {_toml(value)}" for key, value in values.items())


def _clock(clock: Any) -> Iterator[str]:
    yield f"name = {_toml(clock['name'])}"
    yield "levels = ["
    for level in clock["levels"]:
        figures = zip(LEVEL if Level(*level).big else ["break"], level, strict=False)
        yield "  { " + ", ".join(f"{key} = {figure}" for key, figure in figures) + " },"
    yield "]"
