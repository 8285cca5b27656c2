"""The entries that change a house game's recipe, or ask for a bomb pot."""

from typing import Any

from oya_engine.data import SettingName
from oya_engine.games import check_chips, spec_of, title_of
from oya_engine.night import Night
from oya_engine.refusal import require

from .game import as_recipe
from .reading import SETTINGS, house_name, read_recipe


def change_recipe(night: Night, name: SettingName, value: Any) -> None:
    """That makes it another house game. The stakes that the table had changed are kept."""
    names = [setting.name for setting in SETTINGS]
    require(name == "name" or name in names, "no-such-setting", name)
    require(isinstance(value, str), "impossible")
    values = [value if each == name else was for each, was in zip(names, night.spec.recipe)]
    title = value if name == "name" else title_of(night.game)
    spec = spec_of(house_name(title, read_recipe(values).values))
    usual = night.spec.defaults()
    chosen = {key: was for key, was in night.settings.items() if was != usual[key]}
    if night.spec.has_blinds and not spec.has_blinds:
        night.seating.pause_blinds()  # A mix goes on from them in its next game with blinds.
    night.spec = spec
    night.settings = {key: chosen.get(key, default) for key, default in spec.defaults().items()}
    if "bomb_pots" not in night.settings:
        night.bomb_pot = []


def do_bomb_pot(night: Night, chips: int, two_boards: bool = False) -> None:
    require("bomb_pots" in night.settings and night.counts_chips, "no-bomb-pot")
    check_chips([chips], 1)
    if two_boards:
        most = as_recipe(night.spec).parsed.seats[1]
        require(len(night.able()) <= most, "two-boards", most)
    night.bomb_pot = [chips, 2 if two_boards else 1]
