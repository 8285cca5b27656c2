"""The exchange: which cards to keep in five-card draw, and what a rival's exchange says."""

from oya_engine.cards import ACE, JOKER
from oya_engine.games import EXCHANGE
from oya_engine.night import EASY
from oya_engine.ranking.high import STRAIGHT, Ranking

from .dealer import Dealer

_KEEPING_WORK, _JOKER_WORK, _FITTING_WORK = 130, 2500, 10  # as `dealer` counts work
# How many ranks above the pack's lowest a player keeps: for a low hand, and in a whole badugi.
_GOOD_LOW, _PAT_BADUGI = 6, 9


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


def hand_that_drew(dealer: Dealer, size: int, count: int) -> list[int]:
    """A hand of someone who has just exchanged `count` cards, and had the usual reason to."""
    keep: list[int] = []
    cards, wanted = dealer.unseen, size - count
    ranking, wild = dealer.rankings[0], dealer.seat.view.get("wild", ())
    # For a high hand, five cards are a flush. Four are two pairs, or less often four to a flush.
    suited = wanted > 4 or (wanted == 4 and cards[0] % 3 == 0)
    lowest = dealer.seat.spec.lowest_card >> 2
    highest = lowest + (_PAT_BADUGI if wanted == ranking.size == 4 else _GOOD_LOW)
    ace_is_low = "deuce" not in dealer.seat.spec.ranked_by[0]
    while len(keep) < wanted and dealer.used < len(cards):
        (card,) = dealer.take(1)
        dealer.work += _FITTING_WORK
        ranks = [other >> 2 for other in keep]
        if ranking.is_low:
            is_low = (card >> 2) <= highest or (ace_is_low and (card >> 2) == ACE)
            fits = is_low and (card >> 2) not in ranks
            if ranking.size == 4:  # In badugi the suits have to differ too.
                fits = fits and (card & 3) not in [other & 3 for other in keep]
        elif not keep or (card >> 2) in wild:
            fits = True
        elif suited:
            fits = (card & 3) == (keep[0] & 3)
        else:
            fits = (card >> 2) == ranks[-1] or (wanted == 4 and len(keep) == 2)
        if fits:
            keep.append(card)
    dealer.used = 0
    dealer.claim(keep)
    return keep + dealer.take(size - len(keep))
