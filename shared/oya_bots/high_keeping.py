"""Which cards to keep at an exchange, in a recipe where the high hand wins all or half."""

from oya_engine.cards import JOKER, QUEEN, SPADES, rank_of, suit_of
from oya_engine.ranking.high import QUADS, STRAIGHT

from .exchange import kept
from .recipe_keeping import Keeping

_EIGHT_OR_BETTER = 7  # the eight's place among the ranks, counted from 0 at the low ace


class HighKeeping(Keeping):
    def wanted(self, hand: list[int], board: list[int], settles: bool) -> tuple[list[int], str]:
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
            low = self.unpaired(hand, board, _EIGHT_OR_BETTER)
            if len(low) >= 4:
                return low, "low_draw"
        ranks = [rank_of(card) for card in hand + board]
        plain = sorted([card for card in hand if card not in wilds])
        keep = [card for card in plain if ranks.count(rank_of(card)) > 1] or plain[-1:]
        spades = [card for card in plain if suit_of(card) == SPADES and rank_of(card) >= QUEEN]
        if wins == "high-spade" and spades and spades[-1] not in keep:
            keep.append(spades[-1])
        return keep + wilds, "best_cards"
