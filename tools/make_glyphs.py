"""Rebuild the device's glyph file for the characters that its catalogues use.

Needs Debian's xfonts-efont-unicode, xfonts-efont-unicode-ib, xfonts-base and fonts-misaki.
"""

import gzip
from functools import cache
from pathlib import Path

from pcffont import PcfFont
from PIL import Image, ImageDraw, ImageFont

from oya_device.hal.pins import KEYS
from oya_device.layout import ASSETS
from oya_device.ui.cards import COMMA, FITS, THIN
from oya_device.ui.font import ASCENTS, HEIGHTS, RECORDS
from oya_device.ui.screen import BACK, TEN, cap
from oya_engine.accounts.money import CURRENCIES
from oya_host.device.glyphs import Font, glyph_file
from oya_table.text import source as catalogue
from oya_table.text.catalogue import LANGUAGES
from oya_table.text.words import COMPUTER

X11 = Path("/usr/share/fonts/X11/misc")
MISAKI = "/usr/share/fonts/truetype/misaki/misaki_gothic_2nd.ttf"
SOURCES = ("5x8", "b12", "b16_b", "b24_b")
SMALL, NORMAL, BIG, HUGE = range(4)

Picture = list[str]


def record(font: int, rows: Picture) -> bytes:
    """A glyph from its picture, in which `#` is a lit pixel."""
    width = max(map(len, rows))
    pages = bytes(
        sum(1 << bit for bit, row in enumerate(rows[top : top + 8]) if row[x : x + 1] == "#")
        for top in range(0, len(rows), 8)
        for x in range(width)
    )
    if len(pages) >= RECORDS[font]:
        raise ValueError(f"a glyph {width} wide does not fit font {font}")
    return (bytes([width]) + pages).ljust(RECORDS[font], b"\0")


def span(first: str, last: str) -> set[str]:
    return set(map(chr, range(ord(first), ord(last) + 1)))


LATIN = span(" ", "~") | span("¡", "ÿ") - {"\xad"}
KANA = span("ぁ", "ん") | span("ァ", "ヶ") | set("ー・")
STOPS = set("、。！？：（）「」・")
SIGNS = set("□★▼▲→←")
NAMES = LATIN | KANA | SIGNS  # what can be typed on the keypad, in every size that names have

# Card symbols are drawn here, because the fonts' own are hard to tell apart at these sizes.
DRAWN = {
    (SMALL, THIN): "..",
    (SMALL, COMMA): ".#. #..",
    (SMALL, TEN): ". #..#.. #.#.#. #.#.#. #.#.#. #.#.#. #..#..",
    (SMALL, BACK): "#####. #.#.#. ##.##. #.#.#. ##.##. #.#.#. #####.",
    (SMALL, COMPUTER): ". ..#... #####. #.#.#. #####. #...#. #####.",
    (NORMAL, COMPUTER): "...#.... ...#.... #######. #.....#. #.#.#.#. #.....#. #.###.#. #######.",
    (BIG, COMPUTER): """....#..... ....#..... #########. #.......#. #.##.##.#. #.##.##.#. #.......#.
        #..###..#. #.......#. #########.""",
    (NORMAL, TEN): ".#..##. .#.#..# .#.#..# .#.#..# .#.#..# .#.#..# .#.#..# .#..##.",
    (NORMAL, BACK): "#######. #.#.#.#. ##.#.##. #.#.#.#. ##.#.##. #.#.#.#. ##.#.##. #######.",
    (NORMAL, "♠"): "....#... ...###.. ..#####. .####### .####### .##.#.## ....#... ...###..",
    (NORMAL, "♣"): "...###.. ...###.. ...###.. .##.#.## .####### .##.#.## ....#... ...###..",
    (NORMAL, "♡"): "..##.##. .#..#..# .#.....# .#.....# ..#...#. ...#.#.. ....#... .",
    (NORMAL, "♢"): "....#... ...#.#.. ..#...#. .#.....# ..#...#. ...#.#.. ....#... .",
    (NORMAL, THIN): "...",
    (NORMAL, COMMA): ".#. .#. #..",
    (NORMAL, FITS): ".#. ### ### .#. . . .",
    (BIG, THIN): "....",
    (BIG, TEN): "##..####... " + "##.##..##.. " * 8 + "##..####...",
    (BIG, "♠"): """....#..... ...###.... ..#####... .#######.. #########. #########. #########.
        .##.#.##.. ....#..... ..#####...""",
    (BIG, "♣"): """...###.... ..#####... ..#####... ...###.... .##.#.##.. #########. #########.
        .##.#.##.. ....#..... ..#####...""",
    (BIG, "♡"): """.##...##.. #..#.#..#. #...#...#. #.......#. #.......#. .#.....#.. ..#...#...
        ...#.#.... ....#..... .""",
    (BIG, "♢"): """....#..... ...#.#.... ..#...#... .#.....#.. #.......#. .#.....#.. ..#...#...
        ...#.#.... ....#..... .""",
}
# The two signs stand bare, because dark on a lit key they look alike.
CAPS_DRAWN = {
    "#": "..#.#... ..#.#... #######. ..#.#... #######. ..#.#... ..#.#... .",
    "*": "...#.... #..#..#. .#####.. ..###... .#####.. #..#..#. ...#.... .",
}
LARGE_CAPS_DRAWN = {
    "#": ".#..#... .#..#... ######.. .#..#... .#..#... ######.. .#..#... .#..#...",
    "*": "...#.... #..#..#. .#.#.#.. ..###... .#.#.#.. #..#..#. ...#.... .",
}
CAP_FACES = {
    "0": "..#.. .#.#. .#.#. .#.#. ..#..",
    "1": "..#.. .##.. ..#.. ..#.. .###.",
    "2": ".##.. ...#. ..#.. .#... .###.",
    "3": ".##.. ...#. ..#.. ...#. .##..",
    "4": ".#.#. .#.#. .###. ...#. ...#.",
    "5": ".###. .#... .##.. ...#. .##..",
    "6": "..##. .#... .###. .#.#. .###.",
    "7": ".###. ...#. ...#. ..#.. ..#..",
    "8": ".###. .#.#. .###. .#.#. .###.",
    "9": ".###. .#.#. .###. ...#. .##..",
    "A": "..#.. .#.#. .###. .#.#. .#.#.",
    "B": ".##.. .#.#. .##.. .#.#. .##..",
    "C": "..##. .#... .#... .#... ..##.",
    "D": ".##.. .#.#. .#.#. .#.#. .##..",
}


@cache
def pcf(name: str) -> PcfFont:
    return PcfFont.parse(gzip.decompress((X11 / f"{name}.pcf.gz").read_bytes()))


def from_pcf(font: int, character: str, name: str = "") -> Picture | None:
    source = pcf(name or SOURCES[font])
    assert source.bdf_encodings and source.metrics and source.bitmaps
    index = source.bdf_encodings.get(ord(character))
    if index is None:
        return None
    metric = source.metrics[index]
    rows = [["."] * metric.character_width for _ in range(HEIGHTS[font])]
    for y, bits in enumerate(source.bitmaps[index], ASCENTS[font] - metric.ascent):
        for x, bit in enumerate(bits, metric.left_side_bearing):
            if bit and 0 <= y < len(rows) and 0 <= x < metric.character_width:
                rows[y][x] = "#"
    return ["".join(row) for row in rows]


@cache
def misaki() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(MISAKI, 8)


def from_misaki(character: str) -> Picture:
    image = Image.new("1", (8, 8))
    ImageDraw.Draw(image).text((0, 7), character, font=misaki(), fill=1, anchor="ls")
    return ["".join("#" if image.getpixel((x, y)) else "." for x in range(8)) for y in range(8)]


def key_cap(key: str) -> Picture:
    if key in CAPS_DRAWN:
        return CAPS_DRAWN[key].split()
    face = [row.translate(str.maketrans(".#", "#.")) for row in CAP_FACES[key].split()]
    return ["#######.", *(f"#{row}#." for row in face), "#######.", "."]


def large_key_cap(key: str) -> Picture:
    if key in LARGE_CAPS_DRAWN:
        return [".", ".", *LARGE_CAPS_DRAWN[key].split(), ".", "."]
    letter = from_pcf(NORMAL, key) or []
    face = [row[1:].translate(str.maketrans(".#", "#.")) for row in letter[2:11]]
    return [".", *(f"#{row}#." for row in face), ".", "."]


def trimmed(rows: Picture, gap: int) -> Picture:
    """Kana leave much of their square blank. Without that, a row holds three more of them."""
    first = min(row.index("#") for row in rows if "#" in row)
    end = max(row.rfind("#") for row in rows) + 1
    return [(row[first:end] + "." * gap)[: len(row)] for row in rows]


def picture(font: int, character: str) -> Picture | None:
    if (font, character) in DRAWN:
        rows = DRAWN[font, character].split()
        bottom = ASCENTS[font] + 1 if character == COMMA else ASCENTS[font]
        return ["."] * (bottom - len(rows)) + rows + ["."] * (HEIGHTS[font] - bottom)
    small = font == SMALL and ord(character) >= 0x2190
    found = from_misaki(character) if small else from_pcf(font, character)
    if found and character in KANA | STOPS:
        gap = 2 if font == BIG else 1
        return trimmed(found, gap + 2 if character in STOPS else gap)
    return found


def make_font(font: int, characters: set[str]) -> Font:
    pictures = {character: picture(font, character) for character in characters}
    return {ord(character): record(font, rows) for character, rows in pictures.items() if rows}


def main() -> None:
    parts = (catalogue.texts(language, area) for language in LANGUAGES for area in catalogue.AREAS)
    texts = "".join(text for part in parts for text in part.values())
    texts += "".join(CURRENCIES)
    words = NAMES | {character for character in texts if character > " "} - set(map(cap, KEYS))
    wanted = (words, words, NAMES, set("0123456789: "))
    fonts = [
        make_font(font, characters | {character for size, character in DRAWN if size == font})
        for font, characters in enumerate(wanted)
    ]
    fonts[SMALL] |= {ord(cap(key)): record(SMALL, key_cap(key)) for key in KEYS}
    fonts[NORMAL] |= {ord(cap(key)): record(NORMAL, large_key_cap(key)) for key in KEYS}
    Path(ASSETS, "glyphs.bin").write_bytes(glyph_file(fonts))


if __name__ == "__main__":
    main()
