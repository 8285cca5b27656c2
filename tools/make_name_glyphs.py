"""Rebuild the store from which `oya push` takes the glyphs that names need.

Needs the same fonts as make_glyphs.py.
"""

import lzma
import unicodedata
from contextlib import suppress

from make_glyphs import BIG, NORMAL, SMALL, Picture, from_pcf, picture, record, span

from oya_host.device.glyphs import Font, glyph_file
from oya_host.formats.setup.lettering import STORE

SPARE = ("5x8", "6x13", "8x13")  # misc-fixed has Vietnamese letters, which efont lacks
MISAKI_LACKS = picture(SMALL, "\uffff")  # what it draws for any character that it lacks
# Surnames' forms of kanji, and the usual ones that stand in where a font lacks them.
USUAL = str.maketrans("髙﨑德濵栁桒瀨橫黑淸敎緖寬曻", "高崎徳濱柳桑瀬横黒清教緒寛昇")


def repertoire() -> set[str]:
    """JIS X 0208 with Windows's extra kanji for names, and the Latin, Greek and Cyrillic."""
    characters = span("\u0100", "\u024f") | span("\u0386", "\u045f") | span("\u1e00", "\u1eff")
    for code in range(0x8140, 0xFC4C):
        with suppress(UnicodeDecodeError):
            characters |= set(code.to_bytes(2).decode("cp932"))
    characters |= set("’€")  # the picture of a night is drawn from the store too
    return {c for c in characters if c.isprintable() and unicodedata.is_normalized("NFKC", c)}


def drawn(font: int, character: str) -> Picture | None:
    rows = picture(font, character) or from_pcf(font, character, SPARE[font])
    return None if font == SMALL and rows == MISAKI_LACKS else rows


def main() -> None:
    fonts: list[Font] = [{}, {}, {}, {}]
    for character in repertoire():
        usual = character.translate(USUAL)
        bare = unicodedata.normalize("NFD", usual)[0]  # 8 px has no room for every accent
        pictures = {
            font: drawn(font, character) or drawn(font, bare if font == SMALL else usual)
            for font in (SMALL, NORMAL, BIG)
        }
        if pictures[SMALL] and pictures[NORMAL]:
            for font, rows in pictures.items():
                if rows:
                    fonts[font][ord(character)] = record(font, rows)
    STORE.write_bytes(lzma.compress(glyph_file(fonts)))
    print(*map(len, fonts[:3]), "glyphs")


if __name__ == "__main__":
    main()
