"""Which cards to keep at a recipe's exchange, in a low game. The high games build on it."""

from oya_engine.cards import ace_low, rank_of
from oya_engine.games.recipes.recipe import MOST_EXCHANGED, Recipe
from oya_engine.ranking.high import HIGH_CARD, STRAIGHT, Ranking

# Places among the pack's ranks, counted from 0 at the lowest. A low hand draws to cards up to the
# first of these. If it settles, it stands on five good cards up to the second.
_WORTH_DRAWING_TO, _WORTH_STANDING_ON = 6, 8


class Keeping:
    def __init__(self, recipe: Recipe, ranking: Ranking, wild: list[int]) -> None:
        self.recipe, self.ranking, self.wild = recipe, ranking, wild

    def kept(self, hand: list[int], board: list[int], settles: bool) -> tuple[list[int], str]:
        """The cards to keep, and why. With `settles`, a fair hand is good enough to stand on."""
        keep, why = self.wanted(hand, board, settles)
        if len(keep) == len(hand):
            return keep, "stands"
        spare = sorted([card for card in hand if card not in keep])
        if not self.ranking.is_low:
            spare.reverse()
        keep = keep + spare[:-MOST_EXCHANGED]
        return keep, why if keep else "keeps_none"

    def wanted(self, hand: list[int], board: list[int], settles: bool) -> tuple[list[int], str]:
        """The cards that it would keep if it could exchange any number."""
        if self.recipe.wins == "badugi":
            return self._for_badugi(hand, settles)
        return self._for_low(hand, board, settles)

    def _place(self, card: int) -> int:
        if self.recipe.wins != "deuce-low":
            card = ace_low(card)
        return max(0, rank_of(card) - rank_of(self.recipe.lowest_card))

    def unpaired(self, hand: list[int], board: list[int], highest: int) -> list[int]:
        """Up to five low cards that pair neither each other nor the board, the lowest first."""
        ranks, cards = [rank_of(card) for card in board], []
        for place, card in sorted([(self._place(card), card) for card in hand]):
            if place <= highest and rank_of(card) not in ranks:
                ranks.append(rank_of(card))
                cards.append(card)
        return cards[:5]

    def _for_badugi(self, hand: list[int], settles: bool) -> tuple[list[int], str]:
        playing = self.ranking.playing(hand, [])
        low = [card for card in playing if self._place(card) <= _WORTH_STANDING_ON]
        # A high badugi is broken only for three good cards.
        if len(playing) == 4 and (settles or self._place(playing[1]) > _WORTH_DRAWING_TO):
            return hand, "stands"
        return playing if settles and len(playing) == 3 else low, "badugi_draw"

    def _for_low(self, hand: list[int], board: list[int], settles: bool) -> tuple[list[int], str]:
        made = self.unpaired(hand, board, _WORTH_STANDING_ON if settles else _WORTH_DRAWING_TO)
        if len(made) == 5:
            kind = self.ranking.kind(self.ranking.strength(made, []))
            if kind == HIGH_CARD:
                return made, "low_draw"
            if kind == STRAIGHT and self._place(made[0]):
                del made[3]  # The lowest four would make a straight again at either end.
        drawing = [card for card in made if self._place(card) <= _WORTH_DRAWING_TO + 1]
        return drawing[:4], "low_draw"
