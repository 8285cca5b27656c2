"""Cards on the screen. Red suits are hollow and black ones filled."""

from collections.abc import Sequence

from oya_engine.cards import JOKER, UNKNOWN, ace_low, rank_of, suit_of
from oya_engine.data import Value

from .screen import BACK, TEN

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", TEN, "J", "Q", "K", "A", "★")
SUITS = ("♣", "♢", "♡", "♠")
THIN = "\u200a"  # a narrow space
COMMA = "\u201a"  # a narrow comma
FITS = "•"  # after a card that can go down
_MOST_IN_FULL, _MOST_BY_SUIT = 8, 11  # cards that fit on a row, with their suits or grouped by them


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


def card_rows(cards: list[int]) -> list[str]:
    """As few rows as hold them. Many are grouped by suit, which takes less room."""
    if len(cards) <= _MOST_IN_FULL:
        return [cards_text(cards)] if cards else []
    firsts = range(0, len(cards), _MOST_BY_SUIT)
    return [hand_text(cards[first : first + _MOST_BY_SUIT]) for first in firsts]


def one_row(cards: list[int]) -> str:
    """A + stands for any cards that find no room. The table's pages have them all."""
    rows = card_rows(cards) or [""]
    return rows[0] + "+" if rows[1:] else rows[0]


def playing_text(value: Value) -> str:
    """The cards that play in a hand, each wild one with the rank that it stands for."""
    if "wilds" not in value:
        return cards_text(value["cards"])
    ranks = {card: "=" + RANKS[rank] for card, rank in value["wilds"]}
    return THIN.join([card_text(card) + ranks.get(card, "") for card in value["cards"]])


def hand_text(cards: Sequence[int]) -> str:
    """A hand on one row, by suits. A hand of more than eight has each suit only once."""
    natural = [card for card in cards if card != JOKER]
    ordered = sorted(natural, key=lambda card: ace_low(card) - 64 * suit_of(card))
    if len(cards) <= _MOST_IN_FULL:
        text = cards_text(ordered + [JOKER] if JOKER in cards else ordered)
        return text if len(cards) < _MOST_IN_FULL else text.replace(THIN, "")
    parts: list[str] = []
    for card in ordered:
        suit, rank = SUITS[suit_of(card)], RANKS[rank_of(card)]
        parts += (COMMA, rank) if suit in parts else (THIN, suit, rank)
    return "".join(parts[1:])
