"""The catalogue. `poker.fold` is the line `fold | English | Japanese | kana` of a poker.txt here.

The kana are left out where the Japanese has no kanji. A line may give shorter wordings after
` // `, for when the first finds no room, and a `~` where Japanese may wrap. A line `fold+` is the
full wording for pages and the terminal, and is not installed on the device.

`source` packs a file for each area and language, in pieces. Each of its lines is the key's number,
the text and a zero.
"""

import struct
from binascii import crc32
from collections.abc import Callable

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
_MOST_CACHED = 60


def number_of(key: str) -> int:
    """The build writes this in place of a key, because a number is quicker to find.

    It is 24 bits for the name and 6 for the area, which is as much as a small integer holds.
    """
    area, name = key.split(".")
    return ((crc32(name.encode()) >> 8) << 6) | AREAS.index(area)


def installed(language: str, area: str) -> list[bytes]:
    """The pieces of a packed file. Each comes after its size, and a size of 0 ends them."""
    file, pieces = open(f"{FOLDER}/{language}/{area}", "rb"), []
    while size := int.from_bytes(file.read(2), "big"):
        pieces.append(file.read(size))
    file.close()
    return pieces


class Catalogue:
    def __init__(self, read: Callable[[str, str], list[bytes]]) -> None:
        self._read = read
        self.speak("")

    def speak(self, language: str) -> None:
        self.language = language if language in LANGUAGES else LANGUAGES[0]
        self._files: dict[str, list[bytes]] = {}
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
        area = AREAS[number % 64]
        pieces = self._files.get(area)
        if pieces is None:
            if len(self._files) > 1:
                self._files = {}
            pieces = self._files[area] = self._read(self.language, area)
        mark = struct.pack("<I", number)
        for lines in pieces:
            found = lines.find(mark)
            if found >= 0:
                start = found + len(mark)
                text = self._cache[key] = lines[start : lines.find(b"\0", start)].decode()
                return text
        return None

    def trim(self) -> None:
        """Forget the files that were read, and the lines too once there are many."""
        self._files = {}
        if len(self._cache) > _MOST_CACHED:
            self.forget()

    def forget(self) -> None:
        self._files, self._cache = {}, {}
