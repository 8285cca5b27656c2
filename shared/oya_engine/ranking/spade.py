"""The half of a pot that goes to the highest spade. It is given only the cards held face down."""

from oya_engine.cards import SPADES, rank_of, suit_of
from oya_engine.data import Value

from .high import Ranking


class HighSpade(Ranking):
    size = 1
    takes_down_cards = True

    def strength(self, hand: list[int], board: list[int]) -> int:
        """It is the card itself, or 0 without a spade."""
        return max([card for card in hand if suit_of(card) == SPADES] + [0])

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        spade = self.strength(hand, board)
        if not spade:
            return None
        return {"kind": "spade", "cards": [spade], "ranks": [rank_of(spade)], "strength": spade}

    def decider(self, winner: int, loser: int) -> str:
        return "tie" if winner == loser else "rank"


HIGH_SPADE = HighSpade()
