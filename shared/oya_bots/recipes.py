"""Dealing out a recipe, with its wild cards and its throws.

What is wild now is taken to stay so, although a later queen may change that.
"""

from oya_engine.games import EXCHANGE
from oya_engine.games.recipes.game import RecipeGame
from oya_engine.games.recipes.recipe import thrown_in

from .dealer import Dealer
from .seat import Seat

_TWO_OWN = 8  # Ranking takes so many times as long where exactly two own cards play.
_KEEPING = 190  # as `dealer` counts work


class RecipeDealer(Dealer):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        spec, wild = seat.spec, seat.view["wild"]
        assert isinstance(spec, RecipeGame)
        self.recipe = recipe = spec.parsed
        if spec.ranked_by[0] != "omaha.OMAHA_HIGH":
            self.rankings = spec.rankings(wild)
            if recipe.uses_two:
                self.ranking_work = _TWO_OWN * self.ranking_work
        if wild:
            self.ranking_work *= 2
        self.throws = [step for step in self.steps if step == EXCHANGE or thrown_in(step)]
        if EXCHANGE in spec.script:
            from .recipe_keeping import Keeping

            ranking, way = spec.rankings(wild)[0], Keeping
            if not ranking.is_low:
                from .high_keeping import HighKeeping

                way = HighKeeping
            self.keeping = way(recipe, ranking, wild)
            # After several exchanges, a fair hand seldom beats a rival who has bet or has stood.
            bets, drawn = seat.view["bets"], seat.view["drawn"]
            self.needs_a_good_hand = spec.script.count(EXCHANGE) > 1 and any(
                rival != seat.player and (drawn[rival] == 0 or bets[rival] > bets[seat.player])
                for rival in seat.view["live"]
            )

    def own(self) -> tuple[list[int], list[int]]:
        hand, faces = self.seat.hand, self.seat.view["face_up"][self.seat.player]
        up = [card for card, is_up in zip(hand, faces) if is_up]
        return [card for card in hand if card not in up], up

    def strengths(self, down: list[int], up: list[int], boards: list[list[int]]) -> list[int]:
        strengths = super().strengths(down, up, boards)
        if self.recipe.wins == "high-spade":  # Only the cards that lie face down count for it.
            for part in range(1, len(strengths), 2):
                strengths[part] = self.rankings[1].strength(down, [])
        return strengths

    def finish(self, down: list[int], up: list[int], boards: list[list[int]]) -> list[int]:
        if not self.throws:
            return super().finish(down, up, boards)
        common, throws = len(self.boards[0]), len(self.throws)
        for step in self.steps:
            if not isinstance(step, str):
                common += step.board
                if step.down or step.up:
                    down, up = down + self.take(step.down), up + self.take(step.up)
            elif step in self.throws:
                throws -= 1
                hand = down + up
                keep = self._kept(hand, boards[0][:common], step, not throws)
                up = [card for card in up if card in keep]
                down = [card for card in keep if card not in up]
                if step == EXCHANGE:
                    count = len(hand) - len(keep)
                    # If the pack has run out, the player is dealt their own cards back.
                    down += (self.take(count) + [card for card in hand if card not in keep])[:count]
        return self.strengths(down, up, boards)

    def _kept(self, hand: list[int], board: list[int], step: str, is_last: bool) -> list[int]:
        """A quick guess at what a player would keep."""
        if step == EXCHANGE:
            self.work += _KEEPING + self.ranking_work
            keep, _ = self.keeping.kept(hand, board, is_last and not self.needs_a_good_hand)
            return keep
        for _ in range(min(thrown_in(step), len(hand))):
            self.work += self.ranking_work * len(hand)
            rests = [[other for other in hand if other != card] for card in hand]
            _, hand = max([(self.rankings[0].strength(rest, board), rest) for rest in rests])
        return hand

    def to_keep(self) -> tuple[list[int], str]:
        settles = not (EXCHANGE in self.steps or self.needs_a_good_hand)
        return self.keeping.kept(self.seat.hand, self.boards[0], settles)
