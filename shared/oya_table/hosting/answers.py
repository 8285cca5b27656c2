"""Checking an answer, which may come from anywhere, against the question that was asked."""

from typing import Any

from oya_engine.refusal import Refused, require
from oya_table.data import Question

MOST_NAME = 40  # characters
# A night's thirty names have to fit in one page of its journal. A kanji or kana takes three bytes.
MOST_KANJI = 20
MOST_NAME_BYTES = 3 * MOST_KANJI


def checked(question: Question, answer: Any) -> Any:
    """The answer as a script takes it."""
    kind = question["kind"]
    if answer is None:
        require(question.get("optional"), "not-offered")
    elif kind == "confirm":
        require(answer is True, "not-offered")
    elif kind in ("number", "seat"):
        require(is_within(answer, question["least"], question["most"]), "not-offered")
    elif kind in ("option", "game"):
        values = [option["value"] for option in question["options"] if option]
        require(type(answer) in (int, str) and answer in values, "not-offered")
    elif kind == "player":
        require(type(answer) is int and answer in question["pool"], "not-offered")
    elif kind in ("players", "games"):
        require(is_selection(answer, question["pool"], question["least"]), "not-offered")
        return list(answer)
    elif kind == "name":
        check_name(answer, question["taken"])
    else:
        from .forms import checked_form

        try:
            return checked_form(question, answer)
        except (TypeError, ValueError, KeyError):  # It does not even have the shape of one.
            raise Refused("not-offered")
    return answer


def is_within(value: Any, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def is_selection(items: Any, pool: list[Any], least: int) -> bool:
    """Whether these are enough different items of the pool."""
    if not isinstance(items, (list, tuple)) or len(items) < least:
        return False
    return all(
        type(item) in (int, str) and item in pool and items.count(item) == 1 for item in items
    )


def check_name(name: Any, taken: list[str]) -> None:
    is_text = type(name) is str and 0 < len(name) <= MOST_NAME and name == name.strip()
    is_printable = is_text and all(_is_printable(ord(name[at : at + 1])) for at in range(len(name)))
    is_name = is_printable and len(name.encode()) <= MOST_NAME_BYTES
    require(is_name, "bad-name", MOST_NAME, MOST_KANJI)
    require(name.lower() not in [other.lower() for other in taken], "name-taken", name)


def _is_printable(code: int) -> bool:
    is_control = code < 0x20 or 0x7F <= code < 0xA0
    is_reserved = 0xD800 <= code < 0xF900  # surrogates, and the display's own glyphs
    return not (is_control or is_reserved)
