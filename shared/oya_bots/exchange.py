"""Which cards to keep in five-card draw."""

from oya_engine.cards import ACE, JOKER
from oya_engine.ranking.high import STRAIGHT, Ranking


def kept(hand: list[int], ranking: Ranking, goes_for_draws: bool = True) -> tuple[list[int], str]:
    """The cards to keep, and why."""
    # Calls are slow for every sampled hand, so a rank is `card >> 2` and a suit is `card & 3`.
    ranks = [card >> 2 for card in hand]
    wild = [JOKER] if JOKER in hand else []
    matched = [card for card in hand if ranks.count(card >> 2) > 1]
    # A hand with only a pair or trips cannot be a straight or better, so it need not be ranked.
    may_be_made = wild or len(matched) not in (2, 3)
    if may_be_made and ranking.kind(ranking.strength(hand, [])) >= STRAIGHT:
        return hand, "made"
    if matched:
        return matched + wild, "matched"
    plain = sorted([card for card in hand if card != JOKER])
    if goes_for_draws:
        suits = [card & 3 for card in plain]
        suited = [card for card in plain if suits.count(card & 3) + len(wild) == 4]
        if suited:
            return suited + wild, "flush_draw"
        for run in (plain[1:], plain[:-1]):
            if (run[-1] >> 2) - (run[0] >> 2) == len(run) - 1 and (run[-1] >> 2) != ACE:
                return run + wild, "straight_draw"
    return plain[-1:] + wild, "high_card"
