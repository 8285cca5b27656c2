"""A game's spec, worked out from its recipe."""

from oya_engine.data import Settings
from oya_engine.games import HOUSE, Game, Setting, plain_name, spec_of, title_of
from oya_engine.refusal import require
from oya_engine.shapes import Bounds

from .game import RecipeGame
from .named import RECIPES, WITH_EXTRAS
from .reading import SETTINGS, house_name, read_recipe, settings_in
from .recipe import Recipe

_NEED_A_BOARD = ("twice", "bomb_pots", "bomb_ante")
_QUICKLY_RANKED = 7  # The usual high ranking takes at most this many cards.
_OMAHA_HIGH = "omaha.OMAHA_HIGH"


def recipe_game(name: str) -> RecipeGame:
    """A named recipe or a house game."""
    if plain_name(name) != HOUSE:
        require(name in RECIPES, "no-such-game", name)
        return _spec(name, RECIPES[name])
    spec = _spec(name, settings_in(name))
    require(name == house_name(title_of(name), spec.recipe), "no-such-game", name)
    return spec


def for_extras(plain: Game) -> RecipeGame:
    return _spec(plain.name, WITH_EXTRAS[plain.name], plain)


def _spec(name: str, given: Settings, like: Game | None = None) -> RecipeGame:
    """`given` has the recipe's settings, and any stakes, that differ from the defaults."""
    recipe = read_recipe([given.get(setting.name, setting.default) for setting in SETTINGS])
    like = like or spec_of("holdem" if recipe.has_blinds else "stud")
    rules = "recipes.blinds.Blinds" if recipe.has_blinds else "recipes.antes.Antes"
    spec = RecipeGame(name, rules, recipe.seats[0], like.chips, _settings_of(recipe, like, given))
    spec.family, spec.like, spec.parsed, spec.recipe = "poker", like.like, recipe, recipe.values
    spec.script, spec.lowest_card = recipe.script, recipe.lowest_card
    spec.has_blinds, spec.has_up_cards = recipe.has_blinds, recipe.counts.up > 0
    held, common = recipe.held, recipe.counts.common
    extra = min(4, recipe.counts.up) if recipe.extra else 0
    # Where a hand is judged from a player's own cards, any five of them will do.
    spec.hand = Bounds(held if common else min(held, 5), held + extra)
    spec.board = Bounds(min(common, 3 if recipe.uses_two else max(0, 5 - held)), common)
    spec.ranked_by = _rankings_of(recipe, spec.hand.most, common)
    spec.needs_two_own = recipe.uses_two and spec.ranked_by[0] != _OMAHA_HIGH
    return spec


def _settings_of(recipe: Recipe, like: Game, given: Settings) -> tuple[Setting, ...]:
    """The stakes are those of the game that it is `like`."""
    left_out = ("open_pair", "seven_deuce") + (() if recipe.counts.common else _NEED_A_BOARD)
    settings = [
        Setting(name, given.get(name, default), allowed)
        for name, default, allowed in like.settings
        if name not in left_out
    ]
    return tuple(settings)


def _rankings_of(recipe: Recipe, own: int, common: int) -> tuple[str, ...]:
    if recipe.wins == "low":
        return ("low.LOW",)
    if recipe.wins == "deuce-low":
        return ("deuce.SHORT_DEUCE_LOW" if recipe.short else "deuce.DEUCE_LOW",)
    if recipe.wins == "badugi":
        return ("badugi.BADUGI",)
    at_once = common + (2 if recipe.uses_two else own)
    if recipe.short:
        high = "any_high.SHORT_HIGH"
    elif recipe.wild or recipe.follows_queen or at_once > _QUICKLY_RANKED:
        high = "any_high.ANY_HIGH"
    else:
        high = _OMAHA_HIGH if recipe.uses_two else "high.HIGH"
    if recipe.wins == "high-low":
        return high, "omaha.OMAHA_LOW" if recipe.uses_two else "low.EIGHT_LOW"
    return (high, "spade.HIGH_SPADE") if recipe.wins == "high-spade" else (high,)
