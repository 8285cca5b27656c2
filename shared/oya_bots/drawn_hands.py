"""What a rival's exchange says about their cards."""

from oya_engine.cards import ACE

from .dealer import Dealer

_FITTING_WORK = 40  # as `dealer` counts work
# How many ranks above the pack's lowest a player keeps: for a low hand, and in a whole badugi.
_GOOD_LOW, _PAT_BADUGI = 6, 9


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
