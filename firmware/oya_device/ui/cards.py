"""Cards on the screen. Red suits are hollow and black ones filled."""

from collections.abc import Sequence

from oya_engine.cards import JOKER, UNKNOWN, ace_low, rank_of, suit_of

from .screen import BACK, TEN

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", TEN, "J", "Q", "K", "A", "★")
SUITS = ("♣", "♢", "♡", "♠")
THIN = "\u200a"  # a narrow space
FITS = "•"  # after a card that can go down


def card_glyphs(card: int) -> tuple[str, ...]:
    """For a row that is joined only once, because making a string is slow on the Pico."""
    if card >= JOKER:
        return (BACK,) if card == UNKNOWN else ("J", "★")
    return RANKS[rank_of(card)], SUITS[suit_of(card)]


def card_text(card: int) -> str:
    return "".join(card_glyphs(card))


def cards_text(cards: Sequence[int]) -> str:
    parts: list[str] = []
    for card in cards:
        parts += card_glyphs(card)
        parts.append(THIN)
    return "".join(parts[:-1])


def suits_text(cards: Sequence[int]) -> str:
    """Each suit and then its ranks, so that eleven cards fit on a row."""
    parts: list[str] = []
    natural = [card for card in cards if card != JOKER]
    for card in sorted(natural, key=lambda card: ace_low(card) - 64 * suit_of(card)):
        suit = SUITS[card & 3]
        parts += (RANKS[card >> 2],) if suit in parts else (THIN, suit, RANKS[card >> 2])
    if JOKER in cards:
        parts += (THIN, RANKS[-1])
    return "".join(parts[1:])
