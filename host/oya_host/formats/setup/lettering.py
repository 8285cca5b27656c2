"""Names as the display draws them. The store's fonts are under the firmware's font licences."""

import lzma
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from oya_device.layout import ASSETS
from oya_device.ui.font import RECORDS, GlyphFile
from oya_device.ui.short_names import short_names
from oya_engine.refusal import Refused
from oya_host.device.glyphs import Font, glyph_file
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_table.hosting.answers import MOST_KANJI, MOST_NAME, MOST_NAME_BYTES, check_name

STORE = Path(__file__).with_name("glyphs.xz")
MOST_BYTES = 6000  # of glyphs, which the device holds in one piece of its memory
MOST_LETTERS = (MOST_BYTES - 8) // (2 + RECORDS[0] + 2 + RECORDS[1])  # without the big size
_SIZES = _SMALL, _NORMAL, _BIG = range(3)


def _glyphs(data: bytes) -> GlyphFile:
    return GlyphFile(lambda at, size: data[at : at + size])


@cache
def _built_in() -> GlyphFile:
    return _glyphs(Path(ASSETS, "glyphs.bin").read_bytes())


@cache
def _store() -> GlyphFile:
    return _glyphs(lzma.decompress(STORE.read_bytes()))


def _record(glyphs: GlyphFile, font: int, character: str) -> bytes | None:
    return glyphs.record(font, ord(character)) if character <= "\uffff" else None


def large_glyph(character: str) -> bytes | None:
    return _record(_built_in(), _BIG, character) or _record(_store(), _BIG, character)


@cache
def _is_built_in(character: str) -> bool:
    """Whether the firmware has it in every size.

    A kanji that only a message uses does not count, because an update may take it away.
    """
    return all(_record(_built_in(), font, character) for font in _SIZES)


def whole_name(typed: str) -> str:
    """A name as it is stored. Only the display shortens it."""
    # Invisible marks, which choose a kanji's variant or come along with pasted text.
    visible = "".join(character for character in typed if not _is_invisible(character))
    name = spelling.checked_name(" ".join(unicodedata.normalize("NFKC", visible).split()))
    if len(name.encode()) > MOST_NAME_BYTES:
        limit = f"{MOST_KANJI} kanji or kana, or {MOST_NAME} Latin letters"
        raise OyaError(f"{spelling.cited(name)} is too long; a name has room for {limit}")
    try:
        check_name(name, [])
    except Refused:
        cited = spelling.cited(name)
        raise OyaError(f"the name {cited} holds a private character; take it out") from None
    return name


def short_name(name: str) -> str:
    """As the display draws it when no other name is like it."""
    return short_names([name], _width)[name]


class Names:
    """The names of one list, which have to differ."""

    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._typed: dict[str, str] = {}

    def add(self, typed: str) -> str:
        """A person's name is kept whole."""
        name = whole_name(typed)
        return self._noted(name, name)

    def add_short(self, typed: str) -> str:
        """House rules and clocks are named by what the display has room for."""
        whole = whole_name(typed)
        name = short_name(whole)
        if name != whole:
            self._notices.append(f"Shortened {spelling.cited(whole)} to {spelling.cited(name)}.")
        return self._noted(name, whole)

    def _noted(self, name: str, whole: str) -> str:
        if (other := self._typed.get(name.lower())) is not None:
            both = f"{spelling.cited(other)} and {spelling.cited(whole)}"
            raise OyaError(f"{both} would both show as {spelling.cited(name)}; change one")
        self._typed[name.lower()] = whole
        if lacking := [character for character in short_name(name) if not _width(character)]:
            what = f"{spelling.cited(lacking[0])} (U+{ord(lacking[0]):04X})"
            self._notices.append(f"The display draws {what} in {spelling.cited(name)} as a box.")
        return name


def _is_invisible(character: str) -> bool:
    selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return selector or unicodedata.category(character) == "Cf"


def _width(character: str) -> int:
    glyph = _record(_built_in(), _NORMAL, character) or _record(_store(), _NORMAL, character)
    return glyph[0] if glyph else 0


def letters_for(names: Sequence[str]) -> list[str]:
    """Those of the store that the display needs, to shorten one list of names and to draw it."""
    measured: list[str] = []

    def width(character: str) -> int:
        if not _is_built_in(character) and _record(_store(), _NORMAL, character):
            measured.append(character)
        return _width(character)

    short_names(names, width)
    return list(dict.fromkeys(measured))


def letters_in(document: bytes) -> list[str]:
    """Those that a `glyphs` document has."""
    count = int.from_bytes(document[:2], "little")
    return list(document[8 : 8 + 2 * count].decode("utf-16-be"))


def has_big_size(document: bytes) -> bool:
    return any(document[2 * _BIG : 2 * _BIG + 2])


def glyphs_for(names: Iterable[str]) -> bytes:
    """The `glyphs` document; empty if none is needed. The big size goes if room is short."""
    characters = [character for character in set("".join(names)) if not _is_built_in(character)]
    fonts: list[Font] = [
        {ord(c): glyph for c in characters if (glyph := _record(_store(), font, c))}
        for font in _SIZES
    ]
    for kept in (fonts, [*fonts[:_BIG], {}]):
        data = glyph_file([*kept, {}])
        if len(data) <= MOST_BYTES:
            return data if any(fonts) else b""
    raise OyaError(
        f"these names and those of the saved nights use {len(characters)} kanji and rare letters, "
        "more than the device can hold; spell some in kana, or delete old nights"
    )
