"""A game's spec, worked out from its recipe."""

from collections.abc import Sequence
from typing import Any

from oya_engine.cards import QUEEN
from oya_engine.data import Settings
from oya_engine.games import MOST_CHIPS, Game, Setting, spec_of
from oya_engine.ranking.high import Ranking
from oya_engine.refusal import require
from oya_engine.shapes import Bounds

from .named import HOUSE, RECIPES, WITH_EXTRAS
from .recipe import SETTINGS, Recipe

TWICE = Setting("twice", "no", ("no", "ask", "always"))
SEVEN_DEUCE = Setting("seven_deuce", 0, (0, MOST_CHIPS))
_QUICKLY_RANKED = 7  # The usual high ranking takes at most this many cards.
_OMAHA_HIGH = "omaha.OMAHA_HIGH"


class RecipeGame(Game):
    def __init__(self, name: str, values: Sequence[str]) -> None:
        self.parsed = recipe = Recipe(tuple(values))
        like = spec_of("holdem" if recipe.has_blinds else "stud")
        rules = "recipes.blinds.Blinds" if recipe.has_blinds else "recipes.antes.Antes"
        super().__init__(name, rules, recipe.seats(), like.chips, _settings_of(name, recipe, like))
        self.family, self.recipe, self.script = "poker", recipe.values, recipe.script
        self.has_blinds, self.has_up_cards = recipe.has_blinds, recipe.counts.up > 0
        self.lowest_card = recipe.lowest_card
        held, common = recipe.held(), recipe.counts.common
        extra = min(4, recipe.counts.up) if recipe.extra else 0
        # Where a hand is judged from a player's own cards, any five of them will do.
        self.hand = Bounds(held if common else min(held, 5), held + extra)
        self.board = Bounds(min(common, 3 if recipe.uses_two else max(0, 5 - held)), common)
        self.ranked_by = _rankings_of(recipe, self.hand.most, common)

    def rankings(self, followed: Sequence[int] = ()) -> list[Ranking]:
        """`followed` has the rank that follows the queen, if the deal has turned one up."""
        rankings, wild = super().rankings(), self.wild_ranks(followed)
        if wild:
            from oya_engine.ranking.any_high import AnyHigh

            rankings[0] = AnyHigh(wild)
        if self.parsed.uses_two and self.ranked_by[0] != _OMAHA_HIGH:
            from oya_engine.ranking.two_own import TwoOwn, TwoOwnHigh

            two_own = TwoOwn if rankings[0].is_low else TwoOwnHigh
            rankings[0] = two_own(rankings[0])
        return rankings

    def wild_ranks(self, followed: Sequence[int] = ()) -> list[int]:
        return [QUEEN] + list(followed) if self.parsed.follows_queen else list(self.parsed.wild)

    def check(self, name: str, value: Any) -> None:
        if self.name == HOUSE and name in ("play", "wild"):  # `Recipe` reads their text.
            require(isinstance(value, str), "impossible")
        else:
            super().check(name, value)


def _settings_of(name: str, recipe: Recipe, like: Game) -> tuple[Setting, ...]:
    """The stakes are those of the game that it is `like`. Only `house` may change its recipe."""
    given = _given(name)
    settings = [
        Setting(setting.name, given.get(setting.name, setting.default), setting.allowed)
        for setting in like.settings
        if setting.name != "open_pair"
    ]
    if recipe.has_blinds and (recipe.counts.common or name == HOUSE):
        settings.append(TWICE)
    if name == "holdem":
        settings.append(SEVEN_DEUCE)
    return tuple(settings) + (SETTINGS if name == HOUSE else ())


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


def _given(name: str) -> Settings:
    require(name in RECIPES or name in WITH_EXTRAS, "no-such-game", name)
    return RECIPES[name] if name in RECIPES else WITH_EXTRAS[name]


def named_recipe(name: str) -> RecipeGame:
    given = _given(name)
    return RecipeGame(name, [given.get(setting.name, setting.default) for setting in SETTINGS])


def with_extras(spec: Game) -> Game:
    """The same game as a recipe, if it needs that for its extras. Its settings include theirs."""
    return named_recipe(spec.name) if spec.name in WITH_EXTRAS and not spec.recipe else spec
