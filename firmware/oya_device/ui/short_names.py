"""Names cut down to what the display has room for, and still told apart."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

NAME_PIXELS, NAME_LETTERS = 60, 8  # the most of a name: five kana or kanji, or eight letters
_PLACEHOLDER, _PLACEHOLDER_PIXELS = "□", 6  # what the fonts draw for a letter that they lack

Width: TypeAlias = Callable[[str], int]  # of one letter, or 0 if the fonts lack it


def short_names(names: Sequence[str], width: Width) -> dict[str, str]:
    """What to draw for each name. Christopher and Christophe become Christ.r and Christ.e."""
    short = {name: _cut(name, "", width) for name in names}
    looks = {name: _look(short[name], width) for name in names}
    too_long = [name for name in names if short[name] != name]
    for name in too_long:
        alike = [other for other in looks if other != name and looks[other] == looks[name]]
        if alike:
            short[name] = _cut(name, "." + _telling_letter(name, alike), width)
    # Whoever still looks like someone else gets a number. Names that fit have the first claim.
    owners: dict[str, str] = {}
    for name in [name for name in names if name not in too_long] + too_long:
        number = 1
        while owners.setdefault(_look(short[name], width), name) != name:
            number += 1
            short[name] = _cut(name, str(number), width)
    return short


def _cut(name: str, ending: str, width: Width) -> str:
    """As much of the name as fits before the ending."""
    room = NAME_PIXELS - sum([width(letter) or _PLACEHOLDER_PIXELS for letter in ending])
    kept = 0
    for letter in name[: NAME_LETTERS - len(ending)]:
        if room == 0:
            break
        room -= width(letter) or _PLACEHOLDER_PIXELS
        if room < 0:
            break
        kept += 1
    return name[:kept].rstrip() + ending


def _look(name: str, width: Width) -> str:
    return "".join([letter if width(letter) else _PLACEHOLDER for letter in name]).lower()


def _telling_letter(name: str, others: list[str]) -> str:
    """The first by which it differs from all the others, or else its last."""
    at = 0
    for other in others:
        while at < len(name) - 1 and name[: at + 1].lower() == other[: at + 1].lower():
            at += 1
    return name[at:].lstrip()[:1]
