"""The engine's poker, with whatever forced bets a file states in place of Oya's settings."""

from oya_engine.data import Settings
from oya_engine.games import Game
from oya_engine.games.poker import Poker
from oya_engine.games.poker.betting import Betting, FixedLimit, NoLimit
from oya_engine.games.poker.holdem import Holdem
from oya_engine.games.poker.stud import Stud
from oya_engine.games.recipes.blinds import Blinds
from oya_engine.games.recipes.game import RecipeGame
from oya_engine.games.recipes.throwing import with_throws
from oya_engine.night import Night
from oya_engine.round import Round
from oya_host.formats.phh.table import Table, as_listed

_NO_CAP = 99  # A file does not say how many raises the house allowed.


def settings_of(table: Table) -> Settings:
    """The table's stakes as Oya's settings, apart from the blinds."""
    shared: Settings = {"ante": min(table.antes), "raises": _NO_CAP}
    if table.limit:
        return {**shared, "limit": table.limit}
    sizes: Settings = {"small_bet": table.small_bet, "big_bet": table.big_bet}
    return {**shared, "bring_in": table.bring_in, **sizes}


def night_at(table: Table) -> Night:
    """A night that is ready for the deal. Its stacks may be larger than can be keyed in."""
    night = Night(table.game)
    stated = _StatedRecipeGame if night.spec.recipe else _StatedGame
    night.spec = stated(night.spec, table)
    night.settings |= settings_of(table)
    for player, (name, stack) in enumerate(zip(table.names, table.stacks, strict=True)):
        night.apply(("join", name, 0, 0))
        night.ledger.buy(player, stack)
    return night


class _StatedGame(Game):
    def __init__(self, usual: Game, table: Table) -> None:
        vars(self).update(vars(usual))
        self.table = table

    def rules(self, has_extras: bool = False) -> type[Round]:
        return _StatedHoldem if self.has_blinds else _StatedStud


class _StatedRecipeGame(_StatedGame, RecipeGame):
    def rules(self, has_extras: bool = False) -> type[Round]:
        return _StatedRecipe


class _StatedAntes(Poker):
    spec: _StatedGame

    def start(self) -> None:
        super().start()
        if not self.spec.table.trims_antes:
            self.dead = self.contributions()


class _StatedStud(_StatedAntes, Stud):
    pass


class _StatedHoldem(_StatedAntes, Holdem):
    def limit(self) -> Betting:
        table = self.spec.table
        if table.limit == "fixed":
            return FixedLimit(table.small_bet if self.street < 2 else table.big_bet, _NO_CAP)
        return NoLimit(table.small_bet, self.pot if table.limit == "pot" else None)

    def open_betting(self) -> bool:
        if self.street:
            return super().open_betting()
        table, betting = self.spec.table, self.betting
        for player in self.order:
            betting.force(player, abs(table.blinds[player]))
            extra_ante = min(table.antes[player] - self.settings["ante"], self.stacks[player])
            self.dead[player] += extra_ante
            self.stacks[player] -= extra_ante
        if isinstance(betting, FixedLimit):
            betting.level = betting.price
        elif isinstance(betting, NoLimit) and betting.middle is not None:
            # A short blind counts in full towards the limit.
            betting.middle = self.pot + sum(map(abs, table.blinds)) - 2 * sum(betting.bets)
        if len(self.order) == 2 and len(set(table.blinds)) == 1 and table.opener is not None:
            # At a table the button is first here, but in PokerKit's files the other player is.
            return self.pass_turn(table.opener)
        last_to_act = max(reversed(as_listed(self.order)), key=table.blinds.__getitem__)
        return self.pass_turn(self.after(last_to_act))


class _StatedRecipe(_StatedHoldem, with_throws(Blinds)):  # type: ignore[misc]
    def next_card(self, to: int) -> int:
        """Tables differ in what they reshuffle, so only `steps.Pack` says which cards are gone."""
        self.deck.refill(self.spec.pack(self.settings))
        return self.deck.deal(to)
