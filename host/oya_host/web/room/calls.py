"""Calls for a discard that are waiting to be settled. They are saved, to outlast a restart."""

from contextlib import suppress
from typing import Any

from oya_engine.refusal import Refused
from oya_table.plain import plain
from oya_table.table import Table

_DOCUMENT = "calls"


def waiting_calls(table: Table) -> dict[int, list[Any]]:
    """By player."""
    pace = table.pace
    return plain(pace.wishes) if pace else {}


def save_calls(table: Table) -> None:
    if calls := waiting_calls(table):
        table.documents.save(_DOCUMENT, [_moment(table), list(calls.items())])


def make_saved_calls(table: Table) -> None:
    """Those of this very moment of the night, if there were any."""
    if table.in_round and table.remote:
        moment, calls = table.documents.load(_DOCUMENT, [None, []])
        for player, choice in calls if moment == _moment(table) else ():
            with suppress(Refused):
                table.submit(player, choice, table.version)


def _moment(table: Table) -> list[object]:
    return [*table.night_key, table.version]
