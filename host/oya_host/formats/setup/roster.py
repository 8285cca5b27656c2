"""A roster from a CSV file or a plain list."""

import re
import unicodedata
from collections.abc import Iterable

from oya_host.errors import OyaError
from oya_host.formats.setup.headings import Typed, headed_names, heading_rank
from oya_host.formats.setup.lettering import Names
from oya_host.formats.setup.rows import Row, rows_of
from oya_host.formats.spelling import cited
from oya_host.formats.textfile import LineError

MOST_NAMES = 100
_BULLET = re.compile(r"([-*–]\s+(\[[ xX]\])?|[・•●○■□◆◇▪☐☑][.):]?|\(?\d+[.):](?!\d))\s*")
# This may be part of a name, as in `#1 Dad`, unless the whole list counts up.
_NUMBER = re.compile(r"(?:#|[Nn]o\.? ?)?(\d{1,3})番?(?:\s+(?:- )?|(?=[^\0-\x7f]))(?=.)")
_MARK_ALONE = re.compile(r"[#(]?\d+[.)]?|[-*・•]")
_BETWEEN_NAMES = re.compile(r"[\s・•/|、]+")
# What a table keeps beside a name. It tells a table of one row from several names on a line.
_NO_NAME = re.compile(
    r"""[\W\d]+  # an amount, a date or a telephone number
    | [\W\d]*\d\s*(円|点|枚|chips|points|pts|yen|usd|eur|gbp|jpy|e[-+]?\d+)
    | \d+年\d+月\d+日 | \d{4}-\d\d-\d\dT.* | \S+@\S+\.\w+ | true | false
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAME_COLUMNS = 8


def checked_roster(typed: Iterable[tuple[int | None, str]], notices: list[str]) -> list[str]:
    """The roster, made from the number of each line and the name that was typed on it."""
    names, roster = Names(notices), list[str]()
    for line, name in typed:
        try:
            if len(roster) == MOST_NAMES:
                raise OyaError(f"a roster holds at most {MOST_NAMES} names")
            roster.append(names.add(name))
        except OyaError as error:
            raise LineError(str(error), line) from error
    return roster


def read_roster(text: str, notices: list[str]) -> list[str]:
    rows = _marks_joined(list(rows_of(text)))
    names = headed_names(rows)
    if names is None:
        names = _bare_names(rows)
    names = _unnumbered(names)
    if not names:
        raise LineError("the file holds no names; write one on each line")
    roster, on_one_line = checked_roster(names, notices), names[0].line == names[-1].line
    for line, name in names:
        _check_is_one_name(line, name, on_one_line, alone=len(names) == len(rows) == 1)
    return roster


def _marks_joined(rows: list[Row]) -> list[Row]:
    """A number or bullet in a cell of its own, as a word processor pastes it, is no column."""
    wide = [row.filled for row in rows if len(row.filled) > 1]
    if not wide or not all(len(cells) == 2 and _MARK_ALONE.fullmatch(cells[0]) for cells in wide):
        return rows
    marked = []
    for row in rows:
        bullet = "・" if len(row.filled) > 1 else ""
        marked.append(Row(row.line, [bullet + row.filled[-1]]))
    return [row for row in marked if not _MARK_ALONE.fullmatch(row.cells[0])]


def _bare_names(rows: list[Row]) -> list[Typed]:
    """The names in a list with no heading, which has one on each line or all on one line."""
    if rows and re.fullmatch(r".*:|【.*】", "".join(rows[0].filled)):
        rows = rows[1:]
    for row in rows:
        is_of_a_table = len(rows) > 1 or any(map(_NO_NAME.fullmatch, row.filled))
        if len(row.filled) > 1 and is_of_a_table:
            cure = "head the right one 'name', or write one name a line"
            raise LineError(f"there are several columns; {cure}", row.line)
    if len(rows) > 1:
        _check_is_no_title(rows[0], rows[1:])
    return [Typed(row.line, _unlabelled(cell)) for row in rows for cell in row.filled]


def _check_is_no_title(first: Row, rest: list[Row]) -> None:
    (text,) = first.filled
    columns = sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)
    apart = rest[0].line > first.line + 1 and 0 < rest[-1].line - rest[0].line < len(rest)
    listed = all(_BULLET.match(row.filled[0]) for row in rest)
    if not _BULLET.match(text) and (listed or (apart and columns > _NAME_COLUMNS)):
        cure = "put # and a space before a title, or write a name like the others"
        raise LineError(f"{cited(text)} may be a title or a player; {cure}", first.line)


def _unlabelled(cell: str) -> str:
    """The cell without a label before its name, as in `Players: Ann`."""
    label, _, rest = cell.partition(":")
    return rest.strip() if rest and heading_rank(label) is not None else cell


def _unnumbered(names: list[Typed]) -> list[Typed]:
    numbers = [int(found[1]) for _, name in names if (found := _NUMBER.match(name))]
    counts_up = len(numbers) == len(names) > 1 and numbers == sorted(set(numbers))
    bare = []
    for line, name in names:
        mark = (_NUMBER if counts_up else _BULLET).match(name)
        rest = name[mark.end() :] if mark else name
        if rest:  # A numbered line may have been left empty.
            bare.append(Typed(line, rest))
    return bare


def _check_is_one_name(line: int, name: str, on_one_line: bool, alone: bool) -> None:
    if re.match(r"#\D", name):
        cure = "put a space after # for a comment, or take the # out"
        raise LineError(f"{cited(name)} may be a comment or a player; {cure}", line)
    japanese = any(unicodedata.east_asian_width(letter) == "W" for letter in name)
    words = len(_BETWEEN_NAMES.split(name))
    if (
        re.search("[\n\t]", name)
        or (words > 1 and alone)
        or (words > 2 and (japanese or on_one_line))
    ):
        cure = "put commas between players, or shorten the name"
        raise LineError(f"{cited(name)} may be one player or several; {cure}", line)
