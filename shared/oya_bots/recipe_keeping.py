"""Which cards to keep at an exchange, whatever the recipe ranks hands by."""

from oya_engine.cards import JOKER, QUEEN, SPADES, ace_low, rank_of, suit_of
from oya_engine.games.recipes.recipe import MOST_EXCHANGED, Recipe
from oya_engine.ranking.high import HIGH_CARD, QUADS, STRAIGHT, Ranking

from .exchange import kept

# Places among the pack's ranks, counted from 0 at the lowest. A low hand draws to cards up to the
# first of these. At the last exchange, it stands on five good cards up to the second.
_WORTH_DRAWING_TO, _WORTH_STANDING_ON = 6, 8
_EIGHT_OR_BETTER = 7  # the place of the eight, with the ace low


class Keeping:
    def __init__(self, recipe: Recipe, ranking: Ranking, wild: list[int]) -> None:
        self.recipe, self.ranking, self.wild = recipe, ranking, wild

    def kept(self, hand: list[int], board: list[int], is_last: bool) -> tuple[list[int], str]:
        """The cards to keep, and why. `is_last` says that no other exchange follows."""
        if self.recipe.wins == "badugi":
            keep, why = self._for_badugi(hand, is_last)
        elif self.ranking.is_low:
            keep, why = self._for_low(hand, board, is_last)
        else:
            keep, why = self._for_high(hand, board)
        if len(keep) == len(hand):
            return keep, "stands"
        spare = sorted([card for card in hand if card not in keep])
        if not self.ranking.is_low:
            spare.reverse()
        keep = keep + spare[:-MOST_EXCHANGED]
        return keep, why if keep else "keeps_none"

    def _place(self, card: int) -> int:
        if self.recipe.wins != "deuce-low":
            card = ace_low(card)
        return max(0, rank_of(card) - rank_of(self.recipe.lowest_card))

    def _unpaired(self, hand: list[int], board: list[int], highest: int) -> list[int]:
        """Up to five low cards that pair neither each other nor the board, the lowest first."""
        ranks, cards = [rank_of(card) for card in board], []
        for place, card in sorted([(self._place(card), card) for card in hand]):
            if place <= highest and rank_of(card) not in ranks:
                ranks.append(rank_of(card))
                cards.append(card)
        return cards[:5]

    def _for_badugi(self, hand: list[int], is_last: bool) -> tuple[list[int], str]:
        playing = self.ranking.playing(hand, [])
        if len(playing) == 4 and (is_last or self._place(playing[0]) <= _WORTH_STANDING_ON):
            return hand, "stands"
        low = [card for card in playing if self._place(card) <= _WORTH_STANDING_ON]
        return playing if is_last and len(playing) == 3 else low, "badugi_draw"

    def _for_low(self, hand: list[int], board: list[int], is_last: bool) -> tuple[list[int], str]:
        made = self._unpaired(hand, board, _WORTH_STANDING_ON if is_last else _WORTH_DRAWING_TO)
        if len(made) == 5:
            kind = self.ranking.kind(self.ranking.strength(made, []))
            if kind == HIGH_CARD:
                return made, "low_draw"
            if kind == STRAIGHT and self._place(made[0]):
                del made[3]  # The lowest four would make a straight again at either end.
        drawing = [card for card in made if self._place(card) <= _WORTH_DRAWING_TO + 1]
        return drawing[:4], "low_draw"

    def _for_high(self, hand: list[int], board: list[int]) -> tuple[list[int], str]:
        ranking, wins = self.ranking, self.recipe.wins
        wilds = [card for card in hand if rank_of(card) in self.wild]
        is_like_draw = wins == "high" and len(hand) == 5 and not (board or self.recipe.uses_two)
        if is_like_draw and len(wilds) <= 1:
            keep, why = kept(hand, ranking, True, wilds[0] if wilds else JOKER)
            if why != "made" or not self.wild:
                return keep, why
        kind = ranking.kind(ranking.strength(hand, board))
        # With wild cards, four of a kind loses nothing by drawing for the fifth.
        if kind >= STRAIGHT and not (kind == QUADS and self.wild):
            playing = ranking.playing(hand, board)
            return [card for card in hand if card in playing or card in wilds], "best_cards"
        if wins == "high-low" and not self.recipe.short:
            low = self._unpaired(hand, board, _EIGHT_OR_BETTER)
            if len(low) >= 4:
                return low, "low_draw"
        ranks = [rank_of(card) for card in hand + board]
        plain = sorted([card for card in hand if card not in wilds])
        keep = [card for card in plain if ranks.count(rank_of(card)) > 1] or plain[-1:]
        spades = [card for card in plain if suit_of(card) == SPADES and rank_of(card) >= QUEEN]
        if wins == "high-spade" and spades and spades[-1] not in keep:
            keep.append(spades[-1])
        return keep + wilds, "best_cards"
