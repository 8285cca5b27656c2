"""What a recipe's spec does differently from another game's, once `spec` has worked it out."""

from collections.abc import Sequence

from oya_engine.cards import QUEEN
from oya_engine.data import Settings
from oya_engine.games import EXCHANGE, Game, imported
from oya_engine.night import Night
from oya_engine.ranking.high import Ranking
from oya_engine.refusal import require
from oya_engine.round import Round

from .recipe import Recipe, check_playable


class RecipeGame(Game):
    parsed: Recipe
    needs_two_own = False  # whether its first ranking has yet to be held to two own cards

    def rules(self, has_extras: bool = False) -> type[Round]:
        """They have only the parts that this game needs."""
        if self.needs_two_own:  # The Pico's stack is too shallow to do this from the rules.
            imported("oya_engine.ranking.two_own.TwoOwn")
        rules = super().rules()
        if self.parsed.counts.thrown or EXCHANGE in self.script:
            rules = imported("oya_engine.games.recipes.throwing.with_throws")(rules)
        if has_extras:
            rules = imported("oya_engine.games.recipes.extras.with_extras")(rules)
        return rules

    def rankings(self, wild: Sequence[int] = ()) -> list[Ranking]:
        rankings, wild = super().rankings(), wild or self.wild_ranks()
        if wild:
            from oya_engine.ranking.any_high import AnyHigh

            rankings[0] = AnyHigh(wild)
        if self.needs_two_own:
            from oya_engine.ranking.two_own import TwoOwn, TwoOwnHigh

            two_own = TwoOwn if rankings[0].is_low else TwoOwnHigh
            rankings[0] = two_own(rankings[0])
        return rankings

    def wild_ranks(self, followed: Sequence[int] = ()) -> list[int]:
        """`followed` has the rank that follows the queen, if the deal has turned one up."""
        return [QUEEN] + list(followed) if self.parsed.follows_queen else list(self.parsed.wild)


_FOR_EXTRAS: dict[str, RecipeGame] = {}


def as_recipe(spec: Game) -> RecipeGame:
    """Hold'em and the Omahas need to be played from a recipe only for their extras."""
    if spec.recipe:
        return spec  # type: ignore[return-value]
    if spec.name not in _FOR_EXTRAS:
        _FOR_EXTRAS[spec.name] = imported("oya_engine.games.recipes.spec.for_extras")(spec)
    return _FOR_EXTRAS[spec.name]


def next_round(night: Night) -> tuple[Game, Settings]:
    """The spec and the settings of the round that is about to be dealt."""
    spec = as_recipe(night.spec)
    check_playable(spec.parsed)
    settings = dict(night.settings)
    if night.tournament and "twice" in settings:
        settings["twice"] = "no"
    if night.bomb_pot:
        require(night.counts_chips, "no-bomb-pot")
        chips, boards = night.bomb_pot
        settings["ante"] = chips
        # Somebody may have joined since two boards were asked for.
        settings["bomb_boards"] = (
            boards if len(night.able()) <= spec.parsed.seats[boards - 1] else 1
        )
    return spec, settings
