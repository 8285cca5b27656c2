"""A screen is rows of marked-up text, and a bottom row that labels the keys."""

from collections.abc import Generator, Sequence
from typing import Any, TypeAlias, TypeVar

from oya_device.hal.pins import KEYS

T = TypeVar("T")
Flow: TypeAlias = Generator["Screen", str, T]  # is sent a key or one of the events below
Row: TypeAlias = str | tuple[str, ...]  # of several, the first that fits is drawn

WIDTH, HEIGHT = 128, 64

# A row starts in NORMAL, and is as tall as the largest font that it has text in.
SMALL, NORMAL, BIG, HUGE = "\x01", "\x02", "\x03", "\x04"  # 8, 12, 16 and 24 px
INVERT = "\x05"  # on and off
COLUMN = "\x06"  # parts a row into columns of equal width
BREAK = "\x07"  # where a Japanese line may end. It takes no room
TAB = "\t"  # one: the rest goes to the right. Two: what is between them is centred

HELD = "held"  # `#` has been down for 300 ms on a screen with `hold`
RELEASED = "released"  # `#` has come up after HELD
TIMEOUT = "timeout"
TYPED = "typed "  # and then a name, on a screen with `typing`

_CAPS = 0xE000  # glyphs of the sixteen keys
TEN = "\ue010"  # a card's 10, as one narrow glyph
BACK = "\ue011"  # a card face down


def cap(key: str) -> str:
    return chr(_CAPS + KEYS.index(key))


def small(row: Row) -> Row:
    return SMALL + row if isinstance(row, str) else tuple([SMALL + text for text in row])


def fullest(row: Row) -> str:
    return row if isinstance(row, str) else row[0]


def seat_key(seat: int) -> str:
    return "0123456789"[seat % 10]


def detached(flow: Flow[T]) -> Flow[T]:
    """Have the app run a flow, so that those waiting on it use none of the Pico's stack."""
    handed: Any = flow
    result: Any = yield handed
    return result  # type: ignore[no-any-return]


def plain(row: str) -> str:
    """A row as ordinary text."""
    for mark in (SMALL, NORMAL, BIG, HUGE, BREAK):
        row = row.replace(mark, "")
    for key in KEYS:
        row = row.replace(cap(key), "[" + key + "]")
    row = row.replace(INVERT, "_").replace(TEN, "10").replace(BACK, "▒")
    return row.replace(COLUMN, TAB).replace(TAB, "  ").strip()


class Screen:
    at_once = False  # its cards are open, so `#` need not wait to see whether it is held
    typing = False  # it takes a name from a computer's keyboard too

    def __init__(
        self, rows: Sequence[Row], keys: Row = "", hold: bool = False, timeout: int = 0
    ) -> None:
        self.rows = rows
        self.keys = keys
        self.hold = hold
        self.timeout = timeout  # milliseconds without a key before TIMEOUT; 0 for never
