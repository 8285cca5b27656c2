"""The exchange: which cards to keep in five-card draw, and what a rival's exchange says."""

from oya_engine.cards import ACE, JOKER
from oya_engine.games import EXCHANGE
from oya_engine.night import EASY
from oya_engine.ranking.high import STRAIGHT, Ranking

from .dealer import Dealer

_KEEPING_WORK, _JOKER_WORK, _FITTING_WORK = 130, 2500, 40  # as `dealer` counts work
# How many ranks above the pack's lowest a player keeps: for a low hand, and in a whole badugi.
_GOOD_LOW, _PAT_BADUGI = 6, 9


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


def hand_that_drew(dealer: Dealer, size: int, count: int, number: int) -> list[int]:
    """A hand of someone who has just exchanged `count` cards, and had the usual reason to.

    The kept cards are the first that fit, from a place in the pack that `number` chooses.
    """
    at, wanted = number % len(dealer.in_turn), max(0, size - count)
    cards = dealer.in_turn[at:] + dealer.in_turn[:at]
    if dealer.rankings[0].is_low:
        keep = _low_cards(dealer, cards, wanted)
    elif wanted > 4 or (wanted == 4 and number % 3 == 0):  # a flush, or four cards to one
        keep = [card for card in cards if (card & 3) == (cards[0] & 3)][:wanted]
    elif wanted == 4:
        keep = _matching(dealer, cards, 2)
        keep += _matching(dealer, bytes([card for card in cards if card not in keep]), 2)
    else:
        keep = _matching(dealer, cards, wanted)
    dealer.work += _FITTING_WORK * wanted
    dealer.claim(keep)
    return keep + dealer.take(size - len(keep))


def _matching(dealer: Dealer, cards: bytes, wanted: int) -> list[int]:
    """Cards of the first one's rank, or wild ones."""
    ranks = dealer.seat.view.get("wild", []) + [card >> 2 for card in cards[:1]]
    return [card for card in cards if (card >> 2) in ranks][:wanted]


def _low_cards(dealer: Dealer, cards: bytes, wanted: int) -> list[int]:
    """They differ in rank, and in badugi they differ in suit too."""
    spec, is_badugi = dealer.seat.spec, dealer.rankings[0].size == 4
    highest = (spec.lowest_card >> 2) + (_PAT_BADUGI if is_badugi and wanted == 4 else _GOOD_LOW)
    ranks = (2 << highest) - 1  # a bit for each rank that may still be kept
    if "deuce" not in spec.ranked_by[0]:
        ranks |= 1 << ACE
    keep: list[int] = []
    suits = 0
    for card in cards:
        if len(keep) == wanted:
            break
        if ranks & (1 << (card >> 2)) and not (is_badugi and suits & (1 << (card & 3))):
            keep.append(card)
            ranks ^= 1 << (card >> 2)
            suits |= 1 << (card & 3)
    return keep
