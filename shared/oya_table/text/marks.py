"""Characters in the catalogue's lines that tell a small display how to set them."""

SMALL = "\x01"  # the 8 px font
NORMAL = "\x02"  # the 12 px font, which is the least that kanji can be read in
BREAK = "\x07"  # where a Japanese line may end. It takes no room.

_KEYS = "123A456B789C*0#D"
_FIRST_CAP = 0xE000


def cap(key: str) -> str:
    """The glyph of one of the sixteen keys."""
    return chr(_FIRST_CAP + _KEYS.index(key))
