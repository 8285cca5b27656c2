"""A screen is rows of marked-up text, and a bottom row that labels the keys."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from oya_device.hal.pins import KEYS
from oya_table.text.marks import BREAK as BREAK
from oya_table.text.marks import NORMAL as NORMAL
from oya_table.text.marks import SMALL as SMALL
from oya_table.text.marks import cap as cap

T = TypeVar("T")
Details = TypeVarTuple("Details")
Flow: TypeAlias = Generator["Screen", str, T]  # It is sent a key or one of the events below.
Row: TypeAlias = str | tuple[str, ...]  # Of several, the first that fits is drawn.

WIDTH, HEIGHT = 128, 64

# A row starts in NORMAL, and is as tall as the largest font that it has text in.
BIG, HUGE = "\x03", "\x04"  # 16 and 24 px
INVERT = "\x05"  # on and off
COLUMN = "\x06"  # parts a row into columns of equal width
TAB = "\t"  # one: the rest goes to the right. Two: what is between them is centred

HELD = "held"  # `#` has been down for 300 ms on a screen with `hold`
RELEASED = "released"  # `#` has come up after HELD
TIMEOUT = "timeout"
DONE = "done"  # a screen's `work` has ended
CHANGED = "changed"  # the table has moved on under a screen with `follows_table`
TYPED = "typed "  # and then a name, on a screen with `typing`

TEN = "\ue010"  # a card's 10, as one narrow glyph
BACK = "\ue011"  # a card face down


def small(row: Row) -> Row:
    return SMALL + row if isinstance(row, str) else tuple([SMALL + text for text in row])


def fullest(row: Row) -> str:
    return row if isinstance(row, str) else row[0]


def seat_key(seat: int) -> str:
    return "0123456789"[seat % 10]


def aside(start: Callable[[*Details], Flow[T]], *details: *Details) -> Flow[T]:
    """Open a menu or a question over the current screen. Computers and calls wait meanwhile."""
    request: Any = start, details
    result: Any = yield request
    return result  # type: ignore[no-any-return]


class MenuWanted(Exception):
    """Leaves the game's screens for a menu. Afterwards they are drawn afresh from the table."""

    def __init__(self, start: Callable[..., Flow[Any]], *details: object) -> None:
        self.start, self.details = start, details


class TableChanged(Exception):
    """Ends whatever is on the screen, because something else has changed the table under it."""


def plain(row: str) -> str:
    """A row as ordinary text."""
    for mark in (SMALL, NORMAL, BIG, HUGE, BREAK):
        row = row.replace(mark, "")
    for key in KEYS:
        row = row.replace(cap(key), "[" + key + "]")
    row = row.replace(INVERT, "_").replace(TEN, "10").replace(BACK, "▒")
    return row.replace(COLUMN, TAB).replace(TAB, "  ").strip()


class Screen:
    at_once = False  # Its cards are open, so `#` need not wait to see whether it is held.
    typing = False  # It takes a name from a computer's keyboard too.
    follows_table = False  # It is sent CHANGED, and is not ended by TableChanged.
    work: Generator[None, None, Any] | None = None  # It is run in slices, between the keys.
    result: Any = None  # of that work

    def __init__(
        self, rows: Sequence[Row], keys: Row = "", hold: bool = False, timeout: int = 0
    ) -> None:
        self.rows = rows
        self.keys = keys
        self.hold = hold
        self.timeout = timeout  # milliseconds without a key before TIMEOUT; 0 for never
