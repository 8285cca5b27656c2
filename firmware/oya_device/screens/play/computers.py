"""The computers' moves, shown one at a time."""

from collections.abc import Generator
from typing import Any

from oya_bots import first_move, priority
from oya_device import screens
from oya_device.app import App
from oya_device.calls import CALL_MS
from oya_device.computers import thought
from oya_device.storage.journal import MOST_STEPS
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, labels
from oya_device.ui.screen import TAB, TIMEOUT, Flow, Row, Screen
from oya_engine.cards import UNKNOWN
from oya_engine.data import View

from .last_action import dealer_line, top_line
from .turns import common_key, name_row, own_cards

PACE_MS = 1000


class Thinking:
    """An idle job that thinks a slice at a time behind a screen, and holds back its timeout."""

    def __init__(self, app: App, screen: Screen, work: Generator[None, None, Any]) -> None:
        self._app, self._screen, self._work = app, screen, work
        self._timeout, screen.timeout = screen.timeout, 0
        self.done = False
        self.result: Any = None
        app.jobs.append(self)

    def hurry(self) -> None:
        self._timeout, self._screen.timeout = 1, int(self.done)

    def __call__(self) -> bool:
        try:
            if self._app.screen is self._screen:
                next(self._work)
                return True
        except StopIteration as end:
            self.done, self.result, self._screen.timeout = True, end.value, self._timeout
        self._app.jobs.remove(self)
        del self._work  # It holds the computers' code in memory.
        return True


def turn(app: App, view: View) -> Flow[None]:
    """Until a key is pressed, or a person's turn comes."""
    night, alone, skipping, hurried = app.night, app.table.alone, False, "#"
    while view["turn"] is not None and night.computers[view["turn"]]:
        if len(app.journal.steps) >= MOST_STEPS:
            return app.table.record(("void",))
        callers = [player for player in view.get("callers", ()) if not night.computers[player]]
        if alone is not None and app.table.offer(alone, "claim") is None:
            callers = []  # Among several people that would give a hand away.
        watching = all(night.computers[player] for player in view.get("live", view["order"]))
        screen = _screen(app, view, bool(callers), watching)
        screen.timeout = 1 if skipping else CALL_MS if callers else PACE_MS
        if callers and alone is not None:
            screen.timeout = 0
        thinking = Thinking(app, screen, first_move(view, lambda player: thought(app, player)))
        key = ""
        while key != TIMEOUT:
            key = yield screen
            if key == ("B" if callers else "#") or key == "B" and watching:
                thinking.hurry()
                skipping, hurried = skipping or key == "B" and watching, key
                if not thinking.done:
                    screen.keys = TAB + app.text("computer.thinking") + TAB
            elif key == "C" and callers:
                return (yield from screens.play.melding.call(app, view))
            elif key != TIMEOUT and (yield from common_key(app, key)):
                return None
        app.submit(*thinking.result)
        if app.table.calls:
            yield from screens.play.melding.waiting_for_calls(app)
        view = app.table.private_view(alone)
    app.ignore_tapping(hurried)  # Presses that were meant to hurry must not answer, or deal again.
    return None


def beats(app: App, view: View, player: int | None) -> Flow[bool]:
    """Plays the first call of a computer's that comes before this player's, or before a draw."""
    order = priority(view)
    ahead = order if player is None else order[: order.index(player)]
    gathered = app.table.calls and app.table.calls.covers()
    if gathered or not any(app.night.computers[other] for other in ahead):
        return False
    screen = Screen(app.screen.rows, app.screen.keys, timeout=1)
    work = first_move(view, lambda other: thought(app, other) if other in ahead else None)
    thinking = Thinking(app, screen, work)
    while not thinking.done:
        yield screen
    if thinking.result is None or thinking.result[1] == ("draw",):
        return False
    app.submit(*thinking.result)
    return True


def _screen(app: App, view: View, may_call: bool, watching: bool) -> Screen:
    player, alone = view["turn"] or 0, app.table.alone
    hand, right = view["hands"][player], figure(app.text("poker.pot"), view["pot"])
    shown = [card for card in hand if card != UNKNOWN] + view["board"]
    if "melds" in view:
        total: object = app.words.cards_held(len(hand))
        left = figure(app.text("melding.pile"), cards_text(shown) or "-")
        right = figure(app.text("melding.stock"), view["stock"])
    else:
        total, left = view["totals"][player], cards_text(shown if "live" in view else hand)
        right = right if "live" in view else ""
    rows: list[Row] = [
        top_line(app, None, dealer_line(app, view)),
        name_row(app, player, total),
        (left + TAB + right, left),
    ]
    if alone is not None and not watching:
        rows.append(TAB + own_cards(app, view) + TAB)
    keys = [app.text("ui.undo"), app.text("ui.table"), app.text("computer.hurry")]
    if may_call:
        keys = [app.text_in("melding", "call_" + view["game"]), app.text("computer.pass")]
    elif watching:
        keys[1] = app.text("computer.skip")
    screen = Screen(rows, labels(*keys))
    screen.at_once = True
    return screen
