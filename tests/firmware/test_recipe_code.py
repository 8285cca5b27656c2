"""A recipe's code is loaded only for a recipe, and the loader keeps it only for one."""

import subprocess
import sys

import pytest

from oya_device.loader import _rules_of
from oya_engine.games import spec_of

_PLAY = """
import sys
from oya_engine.night import Night
from oya_engine.snapshot import night_from, snapshot_of
night = Night()
for entry in [("game", sys.argv[1]), ("join", "A", 0, 1), ("join", "B", 0, 1), ("set", "ante", 1)]:
    night.apply(entry)
night_from(snapshot_of(night)).apply(("round", 1, b"seed"))
print(*sys.modules)
"""
_ONLY_FOR_RECIPES = ("oya_engine.games.recipes", "oya_engine.ranking.any_high")


def rules_loaded_by(game):
    done = subprocess.run([sys.executable, "-c", _PLAY, game], capture_output=True, check=True)
    names = done.stdout.decode().split()
    rules = [
        name for name in names if name.startswith(("oya_engine.games.", "oya_engine.ranking."))
    ]
    return [name for name in rules if name != "oya_engine.games.specs"]


@pytest.mark.parametrize("game", ["holdem", "omaha8", "stud"])
def test_an_ordinary_game_neither_loads_nor_keeps_the_code_of_recipes(game):
    assert not [name for name in rules_loaded_by(game) if name.startswith(_ONLY_FOR_RECIPES)]
    assert not [name for name in _ONLY_FOR_RECIPES if name.startswith(_rules_of(spec_of(game)))]


@pytest.mark.parametrize("game", ["baseball", "omaha5", "triple-draw"])
def test_all_that_a_recipe_is_played_by_is_kept(game):
    loaded = rules_loaded_by(game)
    assert "oya_engine.games.recipes.dealing" in loaded
    kept = (*_rules_of(spec_of(game)), "oya_engine.ranking.high", "oya_engine.ranking.low")
    assert all(name.startswith(kept) for name in loaded)
