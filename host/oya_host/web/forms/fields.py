"""What a browser sent for one question's fields, read as text and numbers."""

import re
import unicodedata

from oya_engine.refusal import Refused


class Unanswered(Exception):
    """A field that has to be filled in is still empty."""


class Fields:
    def __init__(self, sent: dict[str, list[str]]) -> None:
        self._sent = sent

    def texts(self, name: str) -> list[str]:
        """Ticked boxes come in the order that they were ticked."""
        return self._sent.get(name, [])

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def number(self, name: str, empty: int | None = None) -> int:
        """`empty` is what an empty field stands for, if it may be left so."""
        if text := self.text(name).strip():
            return whole_number(text)
        if empty is None:
            raise Unanswered
        return empty

    def numbers(self, name: str) -> list[int]:
        return [whole_number(text or "0") for text in self.texts(name)]


def whole_number(text: str) -> int:
    """Full-width digits count as ordinary ones."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch("-?[0-9]{1,12}", plain):
        raise Refused("not-a-number", text[:20])
    return int(plain)
