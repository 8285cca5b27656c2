"""What a rival's exchange says about their cards."""

from oya_engine.cards import ACE
from oya_engine.games import EXCHANGE

from .dealer import LEAP, SPOTS, Dealer

_FITTING_WORK = 40  # as `dealer` counts work
# How many ranks above the pack's lowest a player keeps: for a low hand, and in a whole badugi.
_GOOD_LOW, _PAT_BADUGI = 6, 9


def hand_that_drew(dealer: Dealer, size: int, count: int, number: int) -> list[int]:
    """A hand of someone who has just exchanged `count` cards, and had the usual reason to.

    The kept cards are the first that fit, from a place in the pack that `number` chooses.
    """
    # Places side by side would give much the same cards, so each leaps from the last.
    at, wanted = number * LEAP % SPOTS * len(dealer.in_turn) // SPOTS, max(0, size - count)
    cards = dealer.in_turn[at:] + dealer.in_turn[:at]
    if dealer.rankings[0].is_low:
        keep = _low_cards(dealer, cards, wanted)
    else:
        keep = _high_cards(dealer, cards, wanted, number)
    dealer.work += _FITTING_WORK * wanted
    dealer.claim(keep)
    return keep + dealer.take(size - len(keep))


def _high_cards(dealer: Dealer, cards: bytes, wanted: int, number: int) -> list[int]:
    """Each kind of holding comes about as often as it is dealt."""
    wild = dealer.seat.view.get("wild", [])
    plain = [card >> 2 for card in cards[:5] if (card >> 2) not in wild] or [ACE]
    first = plain[0]
    # A wild card is in one pair of three, and in most better holdings.
    has_wild = wild and wanted > 1 and number % 3 < (1 if wanted == 2 else 2)
    if wanted > 3 and number % 6 < 2 * wanted - 5:  # a flush or a straight, or a draw to one
        if number % 5 < 6 - wanted:
            return [card for card in cards if (card & 3) == (cards[0] & 3)][:wanted]
        lowest = first - 4 if first > ACE - 4 else first
        ranks = list(range(lowest, lowest + wanted))
    elif wanted > (4 if has_wild else 3):
        second = plain[-1] if plain[-1] != first else plain[len(plain) // 2]
        ranks = [first, first, second, second, first][:wanted]
    else:  # A card that matches nothing was the best of the hand.
        ranks = [max(plain) if wanted == (2 if has_wild else 1) else first] * wanted
    if has_wild:
        ranks[1] = wild[number % len(wild)]
    keep = []
    for card in cards:
        if (card >> 2) in ranks:
            ranks.remove(card >> 2)
            keep.append(card)
    return keep


def _low_cards(dealer: Dealer, cards: bytes, wanted: int) -> list[int]:
    """They differ in rank, and in badugi they differ in suit too."""
    spec, is_badugi = dealer.seat.spec, dealer.rankings[0].size == 4
    highest = (spec.lowest_card >> 2) + (_PAT_BADUGI if is_badugi and wanted == 4 else _GOOD_LOW)
    if spec.script.count(EXCHANGE) == 1:  # With one chance to improve, players settle for less.
        highest += 1
    if wanted == 5 and EXCHANGE not in dealer.steps:  # So does someone who stands at the last.
        highest += 1
    ranks = (2 << highest) - 1  # a bit for each rank that may still be kept
    is_deuce = "deuce" in spec.ranked_by[0]
    if not is_deuce:
        ranks |= 1 << ACE
    keep: list[int] = []
    suits = 0
    for card in cards:
        if len(keep) == wanted:
            break
        if ranks & (1 << (card >> 2)) and not (is_badugi and suits & (1 << (card & 3))):
            ranks ^= 1 << (card >> 2)
            if is_deuce and len(keep) == 4:  # Nobody stands on a straight.
                five = keep + [card]
                if (max(five) >> 2) - (min(five) >> 2) == 4:
                    continue
            keep.append(card)
            suits |= 1 << (card & 3)
    return keep
