"""Finding the names under a list's heading, without taking a name for a heading or a title."""

import re
from typing import NamedTuple

from oya_host.formats import spelling
from oya_host.formats.setup.rows import Row
from oya_host.formats.textfile import LineError

_PEOPLE = "(player|member|participant|attendee|entrant|guest)s?|people|roster|who"
_PEOPLE_JA = "プレ[イー]ヤー?|メンバー?|参加者|出席者|会員|選手|面子|メンツ"
# Without their spaces and signs. The best comes first: a column of `player` may hold numbers.
_HEADINGS = (
    "(player)?names?|nickname|お?名前|なまえ|氏名|プレ[イー]ヤー名|参加者名",
    f"(full|first|given|display|user|nick|{_PEOPLE})names?|({_PEOPLE_JA})(名|氏名|の名前)"
    "|ニックネーム|フルネーム|あだ名|姓名|おなまえ",
    f"(listof)?({_PEOPLE}|names?)(list)?|({_PEOPLE_JA})(一覧|表|リスト|名簿)?|名簿",
)
_OF_PEOPLE = 2  # the rank of headings that could also be someone's name
_TOTAL = re.compile(r"(grand )?totals?:?|合計|計", re.IGNORECASE)


class Typed(NamedTuple):
    """A name as it was typed, and the number of its line."""

    line: int
    name: str


class _Heading(NamedTuple):
    rank: int
    column: int
    at: int  # among the rows


def heading_rank(cell: str) -> int | None:
    """How good a heading a cell is, from 0, or None. A remark in brackets makes no difference."""
    word = re.sub(r"(?<=.)\([^()]*\)|[\W_]", "", cell.casefold())
    return next((rank for rank, words in enumerate(_HEADINGS) if re.fullmatch(words, word)), None)


def headed_names(rows: list[Row]) -> list[Typed] | None:
    """The names under the list's heading, or None if it has no heading."""
    heading = _heading(rows)
    if heading is None:
        return None
    row = rows[heading.at]
    word = row.cells[heading.column]
    if not _only_titles_above(rows, heading):
        raise _unclear(row.line, word)
    below = [other for other in rows[heading.at + 1 :] if other.filled != row.filled]
    cells = [(other.line, other.cells[heading.column :]) for other in below]
    names = [Typed(line, rest[0]) for line, rest in cells if rest and rest[0]]
    if not names:
        raise LineError(f"{spelling.cited(word)} is a heading with no names under it", row.line)
    for line, name in names:
        if heading.rank == _OF_PEOPLE and heading_rank(name) is not None:
            raise _unclear(line, name)
    return names[:-1] if _TOTAL.fullmatch(names[-1].name) else names


def _heading(rows: list[Row]) -> _Heading | None:
    found = (best for at in range(len(rows)) if (best := _best_in(rows, at)))
    first = next(found, None)
    if first and first.rank == _OF_PEOPLE and (under := _best_in(rows, first.at + 1)):
        wider = len(rows[under.at].filled) > len(rows[first.at].filled)
        if wider or under.rank < _OF_PEOPLE:  # Then the first is a title, such as `Members`.
            return under
    return first


def _best_in(rows: list[Row], at: int) -> _Heading | None:
    ranks = enumerate(map(heading_rank, rows[at].cells if at < len(rows) else []))
    found = [_Heading(rank, column, at) for column, rank in ranks if rank is not None]
    return min(found, default=None)


def _only_titles_above(rows: list[Row], heading: _Heading) -> bool:
    """A title is narrower than the table, or a blank line sets it apart."""
    row, above, below = rows[heading.at], rows[: heading.at], rows[heading.at + 1 :]
    if all(len(title.filled) < len(row.filled) or _is_label(title) for title in above):
        return True
    apart = row.line - above[-1].line > 1 and bool(below) and below[0].line == row.line + 1
    return apart and (heading.rank < _OF_PEOPLE or len(above) == 1 or len(row.filled) > 1)


def _is_label(row: Row) -> bool:
    return row.filled[0].endswith(":") or heading_rank(row.filled[0]) is not None


def _unclear(line: int, word: str) -> LineError:
    return LineError(
        f"{spelling.cited(word)} may be a heading or a player; "
        "make the first line 'name', and leave only names under it",
        line,
    )
