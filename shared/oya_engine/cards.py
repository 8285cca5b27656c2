"""A card is `rank * 4 + suit`, so cards compare by rank (ace high) and then by suit."""

CLUBS, DIAMONDS, HEARTS, SPADES = 0, 1, 2, 3
TWO, SEVEN, TEN, JACK, QUEEN, KING, ACE = 0, 5, 8, 9, 10, 11, 12
JOKER = 52
UNKNOWN = 53  # a real card, or one that the viewer may not see


def card_of(rank: int, suit: int) -> int:
    return rank * 4 + suit


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def ace_low(card: int) -> int:
    """The same card in the order A, 2, ..., K."""
    return (card + 4) % 52


def is_red(card: int) -> bool:
    return (card & 3) in (DIAMONDS, HEARTS)


def pips(rank: int) -> int:
    """Ace 1, court cards 10, the rest by number."""
    return 1 if rank == ACE else min(rank + 2, 10)
