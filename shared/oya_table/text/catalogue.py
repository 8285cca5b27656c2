"""The catalogue. `poker.fold` is the line `fold | English | Japanese | kana` of a poker.txt here.

The kana are left out where the Japanese has no kanji. A line may give shorter wordings after
` // `, for when the first finds no room, and a `~` where Japanese may wrap. A line `fold+` is the
full wording for pages and the terminal, and is not installed on the device.

`source` packs a file for each area and language, in pieces. Each of its lines is the key's number,
the text and a zero.
"""

import struct
from binascii import crc32
from collections.abc import Callable, Iterable, Iterator

from .keys import TextKey

LANGUAGES = ("en", "ja", "kana")
AREAS = (
    "blackjack", "books", "clock", "computer", "did", "fault", "flow", "flow_more", "game", "guide",
    "hand", "help", "hint", "home", "learn", "melding", "menu", "night", "page", "people", "phone",
    "plain", "poker", "prefs", "refused", "season", "setting", "slips", "story", "three_card",
    "tools", "tv", "ui", "door", "terminal", "host", "review", "site", "recipe", "study",
    "meld_hint", "stuck", "tips",
)  # fmt: skip
FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]
_MOST_CACHED, _MOST_PIECES = 60, 4


def number_of(key: str) -> int:
    """The build writes this in place of a key, because a number is quicker to find.

    It is 24 bits for the name and 6 for the area, which is as much as a small integer holds.
    """
    area, name = key.split(".")
    return ((crc32(name.encode()) >> 8) << 6) | AREAS.index(area)


def installed(language: str, area: str) -> Iterator[bytes]:
    """The pieces of a packed file. Each comes after its size, and a size of 0 ends them."""
    file = open(f"{FOLDER}/{language}/{area}", "rb")
    while size := int.from_bytes(file.read(2), "big"):
        yield file.read(size)


class Catalogue:
    def __init__(self, read: Callable[[str, str], Iterable[bytes]]) -> None:
        self._read = read
        self.speak("")

    def speak(self, language: str) -> None:
        self.language = language if language in LANGUAGES else LANGUAGES[0]
        # The lines of one screen mostly lie together, so the last few pieces are looked at first.
        self._pieces: list[tuple[str, bytes]] = []
        self._cache: dict[str, str] = {}

    def text(self, key: TextKey, *details: object) -> str:
        text = self._cache.get(key) or self.line(key)
        return text.format(*details) if details else text

    def text_in(self, area: str, name: object, *details: object) -> str:
        """For a line that the engine names, such as a game's or a setting's."""
        return self.text(f"{area}.{name}", *details)  # type: ignore[arg-type]

    def line(self, key: str) -> str:
        text = self._cache.get(key) or self.find(key)
        if text is None:
            raise KeyError(key)
        return text

    def find(self, key: str) -> str | None:
        number = number_of(key) if isinstance(key, str) else key
        area, mark = AREAS[number % 64], struct.pack("<I", number)
        for kept_area, lines in self._pieces:
            if kept_area == area and mark in lines:
                break
        else:
            for lines in self._read(self.language, area):
                if mark in lines:
                    break
            else:
                return None
            self._pieces = self._pieces[1 - _MOST_PIECES :] + [(area, lines)]
        start = lines.find(mark) + len(mark)
        text = self._cache[key] = lines[start : lines.find(b"\0", start)].decode()
        return text

    def trim(self) -> None:
        """Forget the pieces that were read, and the lines too once there are many."""
        self._pieces = []
        if len(self._cache) > _MOST_CACHED:
            self.forget()

    def forget(self) -> None:
        self._pieces, self._cache = [], {}
