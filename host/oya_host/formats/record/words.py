"""One line of a record, cut into words."""

import re
import unicodedata
from collections import deque
from typing import NamedTuple

from oya_engine.night import Night
from oya_host.errors import OyaError
from oya_host.formats import spelling

_WORD = re.compile(
    r"""[\s\ufeff\u200b]*(?:
        "(?P<straight>(?:[^"]|"")*)"[,，、]?
      | [“”＂](?P<curly>[^“”＂]*)[“”＂][,，、]?
      | (?P<bare>[^\s\ufeff\u200b#＃"“”＂][^\s\ufeff\u200b#＃]*)
      | (?P<end>[#＃]|$)
    )""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    quoted: bool  # A quoted word is a name, letter for letter.


class Words:
    """A line's words, which are taken from the left. `night` knows the players' names."""

    def __init__(self, line: str, night: Night) -> None:
        self.night = night
        self.left = deque[Word]()
        self.usage = ""
        at = 0
        while (found := _WORD.match(line, at)) and found["end"] is None:
            at = found.end()
            if found["bare"] is None:
                name = found["curly"] or (found["straight"] or "").replace('""', '"')
                self.left.append(Word(name, True))
            elif bare := found["bare"].rstrip(",，、"):
                self.left.append(Word(bare, False))
        if not found:
            raise OyaError('a quoted name is not closed; end it with "')

    def __bool__(self) -> bool:
        return bool(self.left)

    def keyword(self, ahead: int = 0) -> str:
        """The coming word as a keyword; empty if it is quoted or there is none."""
        if ahead >= len(self.left) or self.left[ahead].quoted:
            return ""
        return spelling.plain(self.left[ahead].text).replace("_", "-")

    def accept(self, *keywords: str) -> str:
        """Take and return the coming word if it is one of these. Otherwise return an empty one."""
        keyword = self.keyword()
        return keyword if keyword in keywords and self.take() else ""

    def take(self) -> Word:
        if not self.left:
            raise OyaError(f"the line stops short; write '{self.usage}'")
        return self.left.popleft()

    def text(self) -> str:
        return self.take().text

    def rest(self) -> list[str]:
        """Take all the words that are left. There has to be at least one."""
        return [self.text() for _ in range(len(self.left) or 1)]

    def end(self) -> None:
        if self.left:
            extra = spelling.cited(self.text())
            raise OyaError(f"{extra} does not belong here; write '{self.usage}'")

    def new_name(self) -> str:
        word = self.take()
        name = word.text if word.quoted else unicodedata.normalize("NFKC", word.text)
        if not word.quoted and re.search("[,;、]", name):
            raise OyaError(f"put spaces between names, or quotes around {spelling.cited(name)}")
        return spelling.checked_name(name)

    def find(self, name: str) -> int | None:
        """The player of that name. Case and width may differ, if only one player fits."""
        names = self.night.names
        if name in names:
            return names.index(name)
        alike = [other for other in names if spelling.plain(other) == spelling.plain(name)]
        if len(alike) > 1:
            raise OyaError(f"{spelling.cited(name)} may be {spelling.listed(alike)}; spell it so")
        return names.index(alike[0]) if alike else None

    def player(self, name: str | None = None) -> int:
        name = self.text() if name is None else name
        player = self.find(name)
        if player is None:
            raise spelling.misspelt(name, self.night.names, "a player")
        return player

    def pair(self) -> tuple[int, int]:
        """`NAME=NUMBER`, perhaps with spaces."""
        word = self.take()
        text = "" if word.quoted else word.text
        while not (found := re.fullmatch("(.*)[=＝]([^=＝]+)", text)):
            if text and text[-1] not in "=＝" and not self.keyword().startswith("="):
                raise OyaError(f"{spelling.cited(text)} is not NAME=NUMBER; write '{self.usage}'")
            text += self.text()
        name = word.text + found[1] if word.quoted else found[1]
        return self.player(name), spelling.number(found[2])
