"""The rows of a list of names, whether a spreadsheet saved it or someone typed or pasted it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from oya_host.formats.textfile import LineError

# NFKC would make these plain digits. One that ends a name tells namesakes apart, and stays.
_CIRCLED = "[①-⑳⓪-⓿❶-➓㉑-㉟㊱-㊿]"
_CIRCLED_BULLET = re.compile(rf"(?<!\w){_CIRCLED}|{_CIRCLED}(?=\w)")
# People's comments, a spreadsheet's `sep=` line, and a chat's fences and rules.
_BLANK = re.compile(r'^ *+(#+( +(?![ ,;\t]).*| *)|"?sep=.+|```.*|[-=|: ]{3,})$', re.MULTILINE)
_MARKDOWN_ROW = re.compile(r"^\|.*\| *$", re.MULTILINE)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows_of(text: str) -> Iterator[Row]:
    """The rows that hold anything."""
    text = _BLANK.sub("", unicodedata.normalize("NFKC", _CIRCLED_BULLET.sub("・", text)))
    text = _MARKDOWN_ROW.sub(lambda row: row[0].replace("|", "\t"), text)
    unquoted = re.sub(r'"[^"]*"', "", text)
    delimiter = max(",;\t、", key=unquoted.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                if any("\n" in cell for cell in cells) and unquoted.count('"'):
                    raise LineError('a quoted name is not closed; end it with "', reader.line_num)
                yield Row(reader.line_num, cells)
    except csv.Error as error:
        raise LineError(f"this is not a list of names: {error}", reader.line_num) from error
