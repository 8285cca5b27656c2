"""An entry as an event: its details by name. A round adds what only it knows."""

from collections.abc import Iterable
from typing import Any

from .data import Entry, Event, NewEntry, Verb

_CHIPS, _CARDS, _TO = ("player", "chips"), ("player", "cards"), ("player", "other", "chips")
# fmt: off
_FIELDS = {
    "round": (), "result": ("changes",), "game": ("game",), "set": ("setting", "choice"),
    "chips": ("stacks",), "correct": ("number", "choice", "changes"), "tournament": ("choice",),
    "join": ("name", "number", "chips"), "rename": ("player", "name"), "seat": ("player", "number"),
    "rebuy": _CHIPS, "back": _CHIPS, "bet": _CHIPS, "score": _CHIPS, "put": _CHIPS,
    "collect": _CHIPS, "move": _TO, "pay": _TO, "shows": _CARDS, "board": _CARDS,
    "win": ("player", "players", "lows"), "finish": ("player", "changes", "players"),
    "left": ("player", "ranks"), "computer": ("player", "answer"), "hints": ("answer",),
    "money": ("currency", "chips", "worth"), "count": _CHIPS, "share": (), "buy-in": ("worth",),
    "opened": ("player", "answer"), "night-id": (),
    "clock": (), "clock-use": ("use",), "clock-off": (), "level": ("number",),
    "mix": ("hands", "games"), "correct-buy-in": ("player", "change"),
    "bomb-pot": ("chips", "choice"),
}
# fmt: on


def entry_of(verb: Verb, details: Iterable[Any]) -> NewEntry:
    """This is `(verb, *details)`, which MicroPython cannot compile."""
    entry: Any = (verb,) + tuple(details)
    return entry  # type: ignore[no-any-return]


def event_of(entry: Entry) -> Event:
    event: Any = dict(zip(_FIELDS.get(entry[0], ("player",)), entry[1:]))
    event["kind"] = entry[0]
    return event  # type: ignore[no-any-return]
