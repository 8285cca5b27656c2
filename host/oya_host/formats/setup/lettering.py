"""Names as the display draws them. The store's fonts are under the firmware's font licences."""

import lzma
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from oya_device.layout import ASSETS
from oya_device.ui.font import GlyphFile
from oya_device.ui.seats import NAME_LETTERS, NAME_PIXELS
from oya_host.device.glyphs import Font, glyph_file
from oya_host.errors import OyaError
from oya_host.formats import spelling

STORE = Path(__file__).with_name("glyphs.xz")
MOST_BYTES = 6000  # of glyphs, which the device holds in one piece of its memory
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


def _is_built_in(character: str) -> bool:
    """Whether the firmware has it in every size.

    A kanji that only a message uses does not count, because an update may take it away.
    """
    return all(_record(_built_in(), font, character) for font in _SIZES)


class Names:
    """The names of one list, each made to fit the display and told apart from the others."""

    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._typed: dict[str, str] = {}

    def add(self, typed: str) -> str:
        words = unicodedata.normalize("NFKC", typed).split()
        # Invisible marks, which choose a kanji's variant or come along with pasted text.
        kept = (c for c in " ".join(words) if not _is_invisible(c))
        whole = spelling.checked_name("".join(kept).strip())
        name = _fitting(whole)
        if (other := self._typed.get(name.lower())) is not None:
            both = f"{spelling.cited(other)} and {spelling.cited(whole)}"
            raise OyaError(f"{both} would both show as {spelling.cited(name)}; change one")
        if name != whole:
            self._notices.append(f"Shortened {spelling.cited(whole)} to {spelling.cited(name)}.")
        self._typed[name.lower()] = whole
        return name


def drawable(typed: str) -> str:
    """A name for a device that is in play, and so cannot be sent any glyphs."""
    name = Names([]).add(typed)
    if not all(map(_is_built_in, name)):
        raise OyaError("write the name in Latin letters or kana; `oya push` sends kanji")
    return name


def _is_invisible(character: str) -> bool:
    selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return selector or unicodedata.category(character) == "Cf"


def _fitting(name: str) -> str:
    room = NAME_PIXELS
    for at, character in enumerate(name):
        glyph = _record(_built_in() if _is_built_in(character) else _store(), _NORMAL, character)
        if at >= NAME_LETTERS or not room:
            return name[:at].rstrip()
        if not glyph:
            what = f"{spelling.cited(character)} (U+{ord(character):04X})"
            raise OyaError(f"the display cannot draw {what} in {spelling.cited(name)}; respell it")
        width = glyph[0]
        if width > room:
            return name[:at].rstrip()
        room -= width
    return name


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
