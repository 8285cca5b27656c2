"""The catalogue. `poker.fold` is the line `fold | English | Japanese | kana` of a poker.txt here.

The kana are left out where the Japanese has no kanji. A line may give shorter wordings after
` // `, for when the first finds no room, and a `~` where Japanese may wrap. A line `fold+` is the
full wording for pages and the terminal, and is not installed on the device.

A whole file would take too much of the heap, so `oya_host.catalogue` packs one for each area and
language. Each of its lines is the name's CRC-32, the text and a zero.
"""

import struct
from binascii import crc32
from collections.abc import Callable

from .keys import TextKey

LANGUAGES = ("en", "ja", "kana")
FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]
_MOST_CACHED, _MOST_IN_A_MENU = 60, 30


def installed(language: str, area: str) -> bytes:
    file = open(f"{FOLDER}/{language}/{area}", "rb")
    lines = file.read()
    file.close()
    return lines


class Catalogue:
    def __init__(self, read: Callable[[str, str], bytes]) -> None:
        self._read = read
        self.speak("")

    def speak(self, language: str) -> None:
        self.language = language if language in LANGUAGES else LANGUAGES[0]
        self._files: dict[str, bytes] = {}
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
        area, name = key.split(".")
        if area not in self._files:
            if len(self._files) > 1:
                self._files = {}
            self._files[area] = self._read(self.language, area)
        lines = self._files[area]
        start = lines.find(struct.pack("<I", crc32(name.encode()))) + 4
        if start < 4:
            return None
        text = self._cache[key] = lines[start : lines.find(b"\0", start)].decode()
        return text

    def idle_work(self, in_menu: bool) -> None:
        self._files = {}
        if len(self._cache) > (_MOST_IN_A_MENU if in_menu else _MOST_CACHED):
            self._cache = {}
