"""Names and amounts as other programs take them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from oya_engine.accounts.money import cents_in

WARNING_COLUMN = "warning"  # A sheet has it only if there is something to warn of.

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[=+\-@#].*|[\W\de年月日時分]*\d[\W\de年月日時分]*|true|false"
    r"|\d*\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d+",
    re.IGNORECASE,
)


def as_text(name: str) -> str:
    return "'" + name if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", name).strip()) else name


def in_units(amount: int, currency: str) -> float:
    """Cents as dollars, euros or pounds."""
    whole, cents = divmod(amount, cents_in(currency))
    return amount / cents_in(currency) if cents else whole


def sheet_of(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by its byte order mark.
