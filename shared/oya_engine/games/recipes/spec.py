"""A game's spec, worked out from its recipe."""

from collections.abc import Sequence

from oya_engine.cards import QUEEN
from oya_engine.data import Settings
from oya_engine.games import HOUSE, Game, Setting, imported, plain_name, spec_of, title_of
from oya_engine.ranking.high import Ranking
from oya_engine.refusal import require
from oya_engine.round import Round
from oya_engine.shapes import Bounds

from .named import RECIPES, WITH_EXTRAS
from .recipe import SETTINGS, Recipe, house_name, settings_in

_NEED_A_BOARD = ("twice", "bomb_pots", "bomb_ante")
_QUICKLY_RANKED = 7  # The usual high ranking takes at most this many cards.
_OMAHA_HIGH = "omaha.OMAHA_HIGH"


class RecipeGame(Game):
    def __init__(self, name: str, given: Settings, like: Game | None = None) -> None:
        """`given` has the recipe's settings, and any stakes, that differ from the defaults."""
        values = [given.get(setting.name, setting.default) for setting in SETTINGS]
        self.parsed = recipe = Recipe(tuple(values))
        like = like or spec_of("holdem" if recipe.has_blinds else "stud")
        rules = "recipes.blinds.Blinds" if recipe.has_blinds else "recipes.antes.Antes"
        super().__init__(name, rules, recipe.seats(), like.chips, _settings_of(recipe, like, given))
        self.like = like.like
        self.family, self.recipe, self.script = "poker", recipe.values, recipe.script
        self.has_blinds, self.has_up_cards = recipe.has_blinds, recipe.counts.up > 0
        self.lowest_card = recipe.lowest_card
        held, common = recipe.held(), recipe.counts.common
        extra = min(4, recipe.counts.up) if recipe.extra else 0
        # Where a hand is judged from a player's own cards, any five of them will do.
        self.hand = Bounds(held if common else min(held, 5), held + extra)
        self.board = Bounds(min(common, 3 if recipe.uses_two else max(0, 5 - held)), common)
        self.ranked_by = _rankings_of(recipe, self.hand.most, common)

    def rules(self) -> type[Round]:
        if self._needs_two_own():  # The Pico's stack is too shallow to do this from the rules.
            imported("oya_engine.ranking.two_own.TwoOwn")
        return super().rules()

    def _needs_two_own(self) -> bool:
        return self.parsed.uses_two and self.ranked_by[0] != _OMAHA_HIGH

    def rankings(self, wild: Sequence[int] = ()) -> list[Ranking]:
        rankings, wild = super().rankings(), wild or self.wild_ranks()
        if wild:
            from oya_engine.ranking.any_high import AnyHigh

            rankings[0] = AnyHigh(wild)
        if self._needs_two_own():
            from oya_engine.ranking.two_own import TwoOwn, TwoOwnHigh

            two_own = TwoOwn if rankings[0].is_low else TwoOwnHigh
            rankings[0] = two_own(rankings[0])
        return rankings

    def wild_ranks(self, followed: Sequence[int] = ()) -> list[int]:
        """`followed` has the rank that follows the queen, if the deal has turned one up."""
        return [QUEEN] + list(followed) if self.parsed.follows_queen else list(self.parsed.wild)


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


def recipe_game(name: str) -> RecipeGame:
    """A named recipe or a house game."""
    if plain_name(name) != HOUSE:
        require(name in RECIPES, "no-such-game", name)
        return RecipeGame(name, RECIPES[name])
    spec = RecipeGame(name, settings_in(name))
    require(name == house_name(title_of(name), spec.recipe), "no-such-game", name)
    return spec


_FOR_EXTRAS: dict[str, RecipeGame] = {}


def as_recipe(spec: Game) -> RecipeGame:
    """Hold'em and the Omahas need to be played from a recipe only for their extras."""
    if spec.recipe:
        return spec  # type: ignore[return-value]
    if spec.name not in _FOR_EXTRAS:
        _FOR_EXTRAS[spec.name] = RecipeGame(spec.name, WITH_EXTRAS[spec.name], spec)
    return _FOR_EXTRAS[spec.name]
