"""Names cut down to what the display has room for, and still told apart."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

NAME_PIXELS, NAME_LETTERS = 60, 8  # the most of a name: five kana or kanji, or eight letters
_PLACEHOLDER, _PLACEHOLDER_PIXELS = "□", 6  # what the fonts draw for a letter that they lack

Width: TypeAlias = Callable[[str], int]  # of one letter, or 0 if the fonts lack it


def short_names(names: Sequence[str], letter_width: Width) -> dict[str, str]:
    """What to draw for each name. Christopher and Christophe become Christ.r and Christ.e."""
    ruler = _Ruler(letter_width)
    short: dict[str, str] = {}
    by_look: dict[str, list[str]] = {}
    for name in names:
        short[name] = ruler.cut(name, "")
        by_look.setdefault(ruler.look(short[name]), []).append(name)
    crowds = [alike for alike in by_look.values() if len(alike) > 1]
    owners = {look: alike[0] for look, alike in by_look.items() if len(alike) == 1}
    for alike in sorted(crowds):
        fitting = [name for name in alike if short[name] == name]
        too_long = [name for name in alike if name not in fitting]
        for name in too_long:
            others = [other for other in alike if other != name]
            short[name] = ruler.cut(name, "." + _telling_letter(name, others))
        # Whoever still looks like someone else gets a number. Names that fit have the first claim.
        for name in fitting + too_long:
            number = 1
            while owners.setdefault(ruler.look(short[name]), name) != name:
                number += 1
                short[name] = ruler.cut(name, str(number))
    return short


class _Ruler:
    def __init__(self, letter_width: Width) -> None:
        self._letter_width = letter_width
        self._widths: dict[str, int] = {}  # Each takes a read of the flash to find.

    def _width(self, letter: str) -> int:
        if letter not in self._widths:
            self._widths[letter] = self._letter_width(letter)
        return self._widths[letter]

    def cut(self, name: str, ending: str) -> str:
        """As much of the name as fits before the ending."""
        room, kept = NAME_PIXELS, 0
        for letter in _letters(ending + name[: NAME_LETTERS - len(ending)]):
            if room == 0:
                break
            room -= self._width(letter) or _PLACEHOLDER_PIXELS
            if room < 0:
                break
            kept += 1
        return name[: kept - len(ending)].rstrip() + ending

    def look(self, name: str) -> str:
        drawn = [letter if self._width(letter) else _PLACEHOLDER for letter in _letters(name)]
        return "".join(drawn).lower()


def _letters(text: str) -> list[str]:
    """By slices, because MicroPython keeps for good each letter that a loop over a string gives."""
    return [text[at : at + 1] for at in range(len(text))]


def _telling_letter(name: str, others: list[str]) -> str:
    """The first by which it differs from all the others, or else its last."""
    at = 0
    for other in others:
        while at < len(name) - 1 and name[: at + 1].lower() == other[: at + 1].lower():
            at += 1
    return name[at:].lstrip()[:1]
