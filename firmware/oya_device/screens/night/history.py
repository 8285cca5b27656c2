"""Browsing a night a round at a time."""

from oya_device.ui.cards import card_rows
from oya_device.ui.dialogs import DIGITS, browse, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow, Row, aside
from oya_engine.data import Event
from oya_table.past import Past

_MOST_BESIDE_A_NAME, _A_BOARD = 3, 5  # cards


def run(ui: Ui, night: int) -> Flow[bool]:
    """Of the earlier night with that number, or for 0, of tonight."""
    past = Past(ui.table.sitting, night)
    past.names, which = ui.words.short(past.names), past.last
    while True:
        key = yield from aside(_show, ui, past, which)
        if key is None:
            return False
        if key in DIGITS:
            typed = yield from number(ui, ui.text("slips.which"), 0, past.last, None, key)
            which = which if typed is None else typed
        else:
            which = min(past.last, which + 1) if key == "C" else max(0, which - 1)


def _show(ui: Ui, past: Past, which: int) -> Flow[str | None]:
    game, events = past.round(which)
    title = f"{which}: {ui.words.game(game)}" if which else ui.text("ui.before_play")
    lines = [line for event in events for line in _lines_of(event)]
    keys = [ui.text("ui.later_round")] if which < past.last else []
    if which > 0:
        keys.append(ui.text("ui.earlier_round"))
    label = " ".join(keys) or " "
    return browse(ui, title, lines, "C#" + DIGITS, label, lambda line: _row(ui, past.names, line))


def _lines_of(event: Event) -> list[Event]:
    """A whole hand, and the meld of a call, needs a row to itself."""
    kind, cards = event["kind"], event.get("cards", [])
    if kind == "shows" and len(cards) > _MOST_BESIDE_A_NAME:
        event = {"kind": "showed", "player": event["player"]}
    elif kind in ("pon", "chi", "claim") or kind.startswith("board") and len(cards) > _A_BOARD:
        event["cards"] = []
    else:
        return [event]
    lines: list[Event] = [{"kind": "cards", "name": row} for row in card_rows(cards)]
    return [event] + lines


def _row(ui: Ui, names: list[str], event: Event) -> Row:
    if event["kind"] == "change":
        return " " + names[event["player"] or 0] + TAB + ui.words.figure(event["number"], "+")
    if event["kind"] == "cards":
        return event["name"]
    return ui.words.event(event, names)
