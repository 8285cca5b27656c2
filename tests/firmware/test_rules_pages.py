"""The rules pages list every setting with its default."""

import re

import pytest

from oya_engine.games.every import GAMES
from oya_engine.games.recipes.reading import SETTINGS
from support.paths import DOCS


def written(value):
    if isinstance(value, list):
        return "-".join(map(str, value))
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


@pytest.mark.parametrize("page", ["rules.md", "rules.ja.md"])
def test_the_settings_and_defaults_are_the_engines(page):
    rows = re.findall(r"^\| [^|]*`(\w+)` \| (.+?) \|", (DOCS / page).read_text("utf-8"), re.M)
    listed = {(name, value) for name, values in rows for value in values.split(", ")}
    defaults = [pair for game in GAMES.values() for pair in game.defaults().items()]
    defaults += [(setting.name, setting.default) for setting in SETTINGS]
    assert listed == {
        (name, part) for name, value in defaults for part in written(value).split(", ")
    }
