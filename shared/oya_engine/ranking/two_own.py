"""Any ranking of five cards, played with exactly two of the hand and three of the board."""

from oya_engine.data import Beaten, Value

from .high import Ranking
from .omaha import groups_of


class TwoOwn(Ranking):
    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.is_low = ranking.is_low

    def _best(self, hand: list[int], board: list[int]) -> tuple[int, list[int]]:
        """Two cards can do no better than with the whole board, which rules most of them out."""
        best, five, strength_of = 0, hand, self.ranking.strength
        triples = groups_of(board, 3) or [board]
        bounds = [(-strength_of(pair, board), pair) for pair in groups_of(hand, 2)]
        for bound, pair in sorted(bounds):
            for triple in triples:
                if best >= -bound:
                    return best, five
                strength = strength_of(pair, triple)
                if strength > best:
                    best, five = strength, pair + triple
        return best, five

    def strength(self, hand: list[int], board: list[int]) -> int:
        strength, _ = self._best(hand, board)
        return strength

    def kind(self, strength: int) -> int:
        return self.ranking.kind(strength)

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        _, five = self._best(hand, board)
        return self.ranking.playing(five, [])

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        strength, five = self._best(hand, board)
        return self.ranking.value(five, [], strength)

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        return self.ranking.beaten(winner, player, loser)

    def decider(self, winner: int, loser: int) -> str:
        return self.ranking.decider(winner, loser)
