"""Words, numbers and cards as people type them, and cards as Oya writes them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from oya_host.errors import OyaError

RANKS, SUITS = "23456789TJQKA", "cdhs"
MOST_DIGITS = 12
MOST_NAME = 40  # characters

# Dashes that NFKC leaves alone, suit signs, and the marks that make a sign an emoji or not.
_PLAIN = str.maketrans("−‐–—ー♣♦♥♠♧♢♡♤", "-----cdhscdhs", "\ufe0e\ufe0f")
_CARD = r"jo(?:ker)?|\?\?|(?:10|[2-9tjqka])[cdhs]"
_RANK_TEXTS = [*RANKS, "Jo"]
_TEXTS = [rank + suit for rank in RANKS for suit in SUITS] + ["Jo", "??"]


def plain(word: str) -> str:
    """The same word whatever its case and width."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word).casefold().translate(_PLAIN)


def cited(word: str) -> str:
    """Someone's word, made short and safe for a message."""
    safe = "".join(letter if letter.isprintable() else "?" for letter in word[:MOST_NAME])
    return f"'{safe}...'" if len(word) > MOST_NAME else f"'{safe}'"


def listed(words: Iterable[str], last: str = "or") -> str:
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def choice(word: str, options: Iterable[str], what: str) -> str:
    """The option that a word spells, with `-` and `_` alike."""
    known = {option.replace("_", "-"): option for option in options}
    found = known.get(plain(word).replace("_", "-"))
    if found is None:
        raise misspelt(word, known.values(), what)
    return found


def misspelt(word: str, options: Iterable[str], what: str) -> OyaError:
    known = {plain(option): option for option in options}
    close = get_close_matches(plain(word), known, 1)
    if close:
        return OyaError(f"{cited(word)} is not {what}; did you mean '{known[close[0]]}'?")
    cure = f"; use {listed(known.values())}" if 0 < len(known) <= 16 else ""
    return OyaError(f"{cited(word)} is not {what}{cure}")


def number(word: str) -> int:
    text = plain(word)
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise OyaError(f"{cited(word)} is not a whole number; write digits only, as in 1000")
    if len(text.lstrip("+-")) > MOST_DIGITS:
        raise OyaError(f"{cited(word)} is too large; a number has at most {MOST_DIGITS} digits")
    return int(text)


def checked_name(name: str) -> str:
    if not 0 < len(name) <= MOST_NAME:
        raise OyaError(f"a name has 1 to {MOST_NAME} characters, and {cited(name)} has {len(name)}")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise OyaError(f"the name {cited(name)} holds a control character; take it out")
    return name


def rank(word: str) -> int:
    """The joker's too."""
    text = _as_written(plain(word))
    if text not in _RANK_TEXTS:
        raise OyaError(f"{cited(word)} is not a rank; use A, 2 to 10, J, Q or K")
    return _RANK_TEXTS.index(text)


def cards(text: str) -> list[int]:
    """Cards run together, or apart by spaces or commas."""
    found = []
    for word in re.findall(r"[^\s,，、]+", text):
        if not re.fullmatch(f"(?:{_CARD})+", plain(word)):
            raise OyaError(f"{cited(word)} is not a card; write rank and suit, as in Ah or 10d")
        found += [_TEXTS.index(_as_written(one)) for one in re.findall(_CARD, plain(word))]
    return found


def _as_written(text: str) -> str:
    """A plain rank or card, in Oya's own spelling."""
    return text.replace("10", "t").replace("joker", "jo").capitalize()


def cards_text(hand: Iterable[int], between: str = " ") -> str:
    return between.join(_TEXTS[card] for card in hand)


def ranks_text(ranks: Iterable[int]) -> str:
    return " ".join(_RANK_TEXTS[one] for one in ranks)
