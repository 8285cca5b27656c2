"""A night in other programs' formats (docs/developers/output.md)."""

import re
from collections.abc import Callable

from oya_engine.night import Night
from oya_host.device.saved.records import SECRETS_MARK
from oya_host.device.saved.source import Source
from oya_host.formats.export.cells import WARNING_COLUMN
from oya_host.formats.export.data import json_of
from oya_host.formats.export.sheet import LATER_COLUMNS, csv_of
from oya_host.formats.record import write_record
from oya_host.story.disputes import Disputes
from oya_host.words import TERMINAL

_HEADING = re.compile(
    rb'\xef\xbb\xbfround,game,event,[^\r\n]*|\{\n "format": \d+,\n( "secrets": true,\n)? "players"'
)


def _record_of(source: Source, secrets: bool) -> bytes:
    entries, night, disputes = list(source.entries), Night(), Disputes()
    for entry in entries:
        night.apply(entry)
        disputes.note(entry, night)
    marks = [SECRETS_MARK] if secrets else []
    warnings = [f"# {dispute.told(TERMINAL)}\n" for dispute in disputes.found]
    return "".join([*marks, *warnings, *write_record(entries, secrets)]).encode()


WRITERS: dict[str, Callable[[Source, bool], bytes]] = {
    "csv": csv_of,
    "json": json_of,
    "oya": _record_of,
}


def kind_of(opening: bytes) -> bytes | None:
    """The heading of a CSV or JSON export. A record has no kind, as it may be the only copy."""
    found = _HEADING.match(opening)
    if not found:
        return None
    # An earlier export may lack these columns, and is replaced all the same.
    optional = [name.encode() for name in (*LATER_COLUMNS, WARNING_COLUMN)]
    return b",".join(part for part in found[0].split(b",") if part not in optional)
