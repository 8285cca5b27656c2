"""Rummy and Seven Bridge with Oya's cards: what the table sees, and who gets a discard."""

from collections.abc import Callable

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Page, Section
from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line, warning
from oya_device.screens.play.turns import common_key, covered, expect, hints, name_row
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, labels
from oya_device.ui.screen import BIG, HELD, SMALL, TAB, Flow, Row, Screen
from oya_engine.data import Choice, Outcome, View
from oya_engine.night import Night


def turn(app: App, view: View) -> Flow[None]:
    if view["turn"] is not None:
        return (_draw if view["phase"] == "draw" else _play)(app, view, view["turn"])
    from .count import count, who_is_out  # only real cards need it

    return (who_is_out if view["phase"] == "out" else count)(app, view)


def table(app: App, view: View) -> list[Section]:
    from . import scores  # which power-on does without

    return scores.table(app, view)


def result(app: App, view: View, outcome: Outcome) -> list[Page]:
    from . import scores

    return scores.result(app, view, outcome)


def table_screen(app: App, night: Night, view: View, top: Row) -> Screen:
    """Whether a call is offered depends on the rules alone, never on a hand."""
    player = view["turn"]
    assert player is not None
    held = app.words.cards_held(len(view["hands"][player]))
    pile = figure(app.text("melding.pile"), cards_text(view["board"]) or "-", BIG)
    stock = figure(app.text("melding.stock"), view["stock"])
    rows = [top, name_row(app, player, held), pile + TAB + stock]
    if view["phase"] == "play":
        return Screen(rows + [hints(app)], TAB + app.text("melding.hold") + TAB)
    callers = [other for other in view["callers"] if not view["computers"][other]]
    keys = _draw_keys(app, view, night.offer(player, "take") is not None, callers)
    return Screen(rows + [hints(app, "", True)], keys)


def _draw_keys(app: App, view: View, takes: bool, callers: list[int]) -> Row:
    calls = app.text_in("melding", "call_" + view["game"]) if callers else ""
    return TAB.join((app.text("melding.draw"), app.text("melding.take") * takes, calls))


def _covered(app: App, view: View, player: int) -> Flow[str]:
    screen = table_screen(app, app.night, view, top_line(app, player, dealer_line(app, view)))
    return covered(app, screen.rows, screen.keys, True)


def _draw(app: App, view: View, player: int) -> Flow[None]:
    """The hand opens with the card drawn, unless it is on a phone. Holding `#` opens it first."""
    takes, callers = app.table.offer(player, "take") is not None, view["callers"]
    callers = [other for other in callers if not view["computers"][other]]
    alone, opens = player == app.table.alone, player not in app.table.phone_seats()
    key: str | None = HELD
    if not alone:
        if opens:  # A draw is not told, since the hand's own title names the card.
            expect(app, player, ("draw",), lambda app, night, view, _: _opened(app, night, view))
        if opens and takes:
            expect(app, player, ("take",), _opened)
        key = yield from _covered(app, view, player)
    elif not app.table.offer(player, "claim"):
        callers = []
    if key == HELD:
        from .open_hand import before_drawing

        opens, keys = True, _draw_keys(app, view, takes, callers)
        choosing = before_drawing(app, app.table.look(player), player, keys)
        key = yield from attended(app, player, choosing)
    if key == "A" and not (yield from _computer_beats(app, view, None)) or key == "B" and takes:
        looks = opens and not alone and player not in app.table.phone_seats()
        app.submit(player, ("draw" if key == "A" else "take",), looks)
        yield from waiting_for_calls(app)
        if opens:
            yield from _open(app, player)
    elif key == "C" and callers:
        yield from call(app, view)
    else:
        yield from common_key(app, key)


def _opened(app: App, night: Night, view: View, top: Row = "") -> Screen:
    from .open_hand import OpenHand

    return OpenHand(app, night, night.view(view["turn"]), top).screen()


def _computer_beats(app: App, view: View, player: int | None) -> Flow[bool]:
    return any(view["computers"]) and (yield from screens.play.computers.beats(app, view, player))


def waiting_for_calls(app: App) -> Flow[None]:
    """After a move that was taken as a wish. It ends when the table changes."""
    calls = app.table.calls
    while calls and calls is app.table.calls and calls.waits() and calls.wishes:
        yield Screen(app.screen.rows, TAB + app.text("melding.waiting") + TAB, timeout=500)


def call(app: App, view: View) -> Flow[None]:
    calls = app.table.calls
    if not calls:
        return (yield from _call(app, view))
    calls.paused = True
    try:
        return (yield from _call(app, view))
    finally:
        calls.paused = False


def _call(app: App, view: View) -> Flow[None]:
    """Everyone who wants the card is named, and each has their chance in the rules' order."""
    from oya_device.ui.picking import pick_players

    from .open_hand import pick_claim

    card, turn = cards_text(view["board"]), view["turn"] or 0
    priority = [turn] * (app.table.offer(turn, "take") is not None) + view["callers"]
    priority = [player for player in priority if not view["computers"][player]]
    wanting: list[int] | None = priority
    if len(priority) > 1:
        wanting = yield from pick_players(app, app.text("melding.who_wants", card), priority)
    for player in priority:
        if not wanting or player not in wanting:
            continue
        if (yield from _computer_beats(app, view, player)):
            return None
        if player not in view["callers"]:
            return app.submit(player, ("take",))
        if player == app.table.alone:
            yield from _in_open_hand(app, player, pick_claim)
            return None
        rows = [
            warning(app, player) or app.text("melding.calling", card),
            name_row(app, player, ""),
            app.text("melding.hold"),
        ]
        key = ""
        while key != "B":
            keys = labels(app.text("ui.back"), app.text("melding.withdraw"))
            key = yield from covered(app, rows, keys, True)
            if key == "*":
                return None
            if key == HELD and (yield from _in_open_hand(app, player, pick_claim)):
                return (yield from _open(app, player))
        app.ignore_double("B")  # which would let it go for the next caller, or take the discard
    return None


def _play(app: App, view: View, player: int) -> Flow[None]:
    key = HELD if player == app.table.alone else (yield from _covered(app, view, player))
    yield from _open(app, player) if key == HELD else common_key(app, key)


def _open(app: App, player: int) -> Flow[None]:
    """The hand stays open from one meld to the next, and closes with the discard."""
    from .open_hand import pick_move

    while app.table.offer(player, "discard") and (yield from _in_open_hand(app, player, pick_move)):
        pass


def _in_open_hand(
    app: App, player: int, pick: Callable[[App, View, int], Flow[Choice | None]]
) -> Flow[bool]:
    choice = yield from attended(app, player, pick(app, app.table.look(player), player))
    if choice:
        app.submit(player, choice)
    return bool(choice)


def private(app: App, view: View, player: int) -> list[Row]:
    from .open_hand import beside_the_discard

    return [SMALL + view["names"][player]] + beside_the_discard(app, view, player)
