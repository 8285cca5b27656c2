"""Browsing a night a round at a time, by playing that round again."""

from collections.abc import Sequence

from oya_device.app import App
from oya_device.screens.loader import visit
from oya_device.storage.head import Head
from oya_device.storage.journal import entry_in
from oya_device.storage.rounds import Rounds
from oya_device.ui.cards import THIN, cards_text
from oya_device.ui.dialogs import DIGITS, browse, number
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.data import Entry, Event
from oya_engine.night import Night

_UNTOLD = (
    "round",
    "result",
    "void",
    "correct",
    "night-id",
)  # these have lines of their own, or none


def run(app: App, head: Head | None = None) -> Flow[bool]:
    rounds = Rounds(app.board.files, head or app.journal.head)
    names = (rounds.at_the_end() if head else app.night).names
    which = rounds.last
    while True:
        key = yield from visit(app, lambda app: _show(app, rounds, names, which))  # noqa: B023
        if key is None:
            return False
        if key in DIGITS:
            typed = yield from number(app, app.text("slips.which"), 0, rounds.last, None, key)
            which = which if typed is None else typed
        else:
            which = min(rounds.last, which + 1) if key == "C" else max(0, which - 1)


def _show(app: App, rounds: Rounds, names: list[str], which: int) -> Flow[str | None]:
    """What the round came to, with its corrections, and then what was done."""
    night, entries = rounds.read(which)
    title = f"{which}: {app.text_in('game', night.game)}" if which else app.text("ui.before_play")
    lines: list[Event] = [{"kind": "void"}] if entry_in(entries, "void") else []
    result = entry_in(entries, "result")
    lows = night.able() if night.settings.get("wins") == "low" else []
    lines += _changes(result[1] if result else [], lows)
    for fix in rounds.corrections(which):
        lines.append({"kind": "corrected"})
        lines += _changes(fix[3])
    if which:
        night.spec.rules()  # here, where the stack has room for the import
    for entry in entries:
        lines += _told(night, entry)
    later, earlier = app.text("ui.later_round"), app.text("ui.earlier_round")
    label = " ".join([later] * (which < rounds.last) + [earlier] * (which > 0))
    return browse(app, title, lines, "C#" + DIGITS, label or " ", lambda e: _row(app, names, e))


def _told(night: Night, entry: Entry) -> list[Event]:
    """Its events, and at a round's end the cards that the table saw."""
    events: list[Event] = []
    playing = night.in_round
    night.apply(entry, events)
    lines = [event for event in events if event["kind"] not in _UNTOLD]
    if entry[0] == "correct":
        lines = events + _changes(entry[3])
    elif entry[0] == "finish" and events:
        lines = [{"kind": "finish"}]
        lines += [{"kind": "fold", "player": player} for player in events[0].get("players", [])]
    elif entry[0] == "win" and events:
        lines = [{"kind": "win", "players": [player], "lows": []} for player in entry[2]]
        lines += [{"kind": "win_low", "player": player} for player in entry[3]]
    if playing and night.played_out and night.round and not night.round.deck.real:
        view = night.view()
        if view["board"] and "melds" not in view:
            lines.append({"kind": "board", "cards": view["board"]})
        for player in night.round.shown:
            if view["hands"][player]:
                lines.append({"kind": "shows", "player": player, "cards": view["hands"][player]})
    for at in reversed(range(len(lines))):  # a whole hand needs a row to itself
        if lines[at]["kind"] == "shows" and len(lines[at]["cards"]) > 3:
            shown = lines[at]
            lines[at : at + 1] = [{"kind": "showed", "player": shown["player"]}]
            lines.insert(at + 1, {"kind": "cards", "cards": shown["cards"]})
        elif entry[0] == "claim" and at == 0:
            lines.insert(1, {"kind": "cards", "cards": lines[0]["cards"]})
            lines[0]["cards"] = []
    return lines


def _changes(changes: list[int], lows: Sequence[int] = ()) -> list[Event]:
    """The best first. Among `lows` the lowest wins, so a 0 of theirs is told too."""
    order = sorted((n if lows else -n, p) for p, n in enumerate(changes) if n or p in lows)
    return [{"kind": "change", "player": player, "number": changes[player]} for _, player in order]


def _row(app: App, names: list[str], event: Event) -> Row:
    if event["kind"] == "change":
        return " " + names[event["player"] or 0] + TAB + app.words.figure(event["number"], "+")
    if event["kind"] == "cards":
        return cards_text(event["cards"]), SMALL + cards_text(event["cards"]).replace(THIN, "")
    return app.words.event(event, names)
