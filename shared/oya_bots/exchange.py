"""Which cards to keep in five-card draw."""

from oya_engine.cards import ACE, JOKER
from oya_engine.games import EXCHANGE
from oya_engine.night import EASY
from oya_engine.ranking.high import STRAIGHT, Ranking

from .dealer import Dealer

_KEEPING_WORK, _JOKER_WORK = 130, 2500  # as `dealer` counts work


def kept(
    hand: list[int], ranking: Ranking, goes_for_draws: bool = True, wild_card: int = JOKER
) -> tuple[list[int], str]:
    """The cards to keep, and why, from five of which at most one is wild."""
    # Calls are slow for every sampled hand, so a rank is `card >> 2` and a suit is `card & 3`.
    ranks = [card >> 2 for card in hand]
    wild = [wild_card] if wild_card in hand else []
    matched = [card for card in hand if ranks.count(card >> 2) > 1]
    # A hand with only a pair or trips cannot be a straight or better, so it need not be ranked.
    may_be_made = wild or len(matched) not in (2, 3)
    if may_be_made and ranking.kind(ranking.strength(hand, [])) >= STRAIGHT:
        return hand, "made"
    if matched:
        return matched + wild, "matched"
    plain = sorted([card for card in hand if card != wild_card])
    if goes_for_draws:
        suits = [card & 3 for card in plain]
        suited = [card for card in plain if suits.count(card & 3) + len(wild) == 4]
        if suited:
            return suited + wild, "flush_draw"
        for run in (plain[1:], plain[:-1]):
            if (run[-1] >> 2) - (run[0] >> 2) == len(run) - 1 and (run[-1] >> 2) != ACE:
                return run + wild, "straight_draw"
    return plain[-1:] + wild, "wild_pair" if wild else "high_card"


class DrawDealer(Dealer):
    """For five-card draw."""

    def to_keep(self) -> tuple[list[int], str]:
        return kept(self.seat.hand, self.rankings[0], self.seat.level > EASY)

    def finish(self, down: list[int], up: list[int], boards: list[list[int]]) -> list[int]:
        if EXCHANGE in self.steps:
            self.work += _JOKER_WORK if JOKER in down else _KEEPING_WORK
            keep, _ = kept(down, self.rankings[0])
            down = keep + self.take(len(down) - len(keep))
        if JOKER in down:
            self.work += _JOKER_WORK
        return self.strengths(down, up, boards)
