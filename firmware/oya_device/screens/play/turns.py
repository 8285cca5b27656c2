"""What every turn screen shares: the common keys, and looking at a hand."""

from collections.abc import Callable, Sequence
from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import FamilyScreens, ScreenOf
from oya_device.screens.loader import MenuWanted, visit
from oya_device.text.keys import TextKey
from oya_device.ui.cards import cards_text, suits_text
from oya_device.ui.screen import (
    BIG,
    HELD,
    NORMAL,
    RELEASED,
    SMALL,
    TAB,
    TIMEOUT,
    Flow,
    Row,
    Screen,
    fullest,
)
from oya_engine.data import Choice, View
from oya_engine.refusal import Refused

from .last_action import warning

COMMON_KEYS = "*0D"
_BESIDE: tuple[TextKey, ...] = ("ui.beside_2", "ui.beside_1")
_BESIDE_HINT: tuple[TextKey, ...] = ("ui.beside_hint_2", "ui.beside_hint_1")
_BESIDE_LOOK: tuple[TextKey, ...] = ("ui.beside_look_3", "ui.beside_look_2", "ui.beside_look_1")


def family_of(app: App) -> FamilyScreens:
    family = app.night.spec.family
    if family == "poker":
        return screens.play.poker
    if family == "melding":
        return screens.play.melding
    if family == "blackjack":
        return screens.play.blackjack
    return screens.play.three_card if family == "three_card" else screens.play.plain


def name_row(app: App, player: int, right: object) -> str:
    return f"{BIG}{app.table.names[player]}{TAB}{NORMAL}{right}"


def turn_row(app: App, view: View, right: object) -> Row:
    """Whose turn it is. Someone who plays alone knows that, and sees their cards instead."""
    player = view["turn"] or 0
    cards = own_cards(app, view) if player == app.table.alone else ""
    if not cards:
        return name_row(app, player, right)
    return f"{BIG}{cards}{TAB}{NORMAL}{right}", f"{BIG}{cards}{TAB}{SMALL}{right}", BIG + cards


def own_cards(app: App, view: View) -> str:
    """Of the one who plays alone: those that only they see, or else all."""
    player = app.table.alone or 0
    public, hand = app.table.view()["hands"][player], view["hands"][player]
    cards = [card for card in hand if card not in public] or hand
    return suits_text(cards) if "melds" in view else cards_text(sorted(cards, reverse=True))


def may_hint(app: App, player: int) -> bool:
    night = app.night
    allowed = player == app.table.alone or night.hints and night.suits_computers
    return bool(allowed and night.round and night.round.turn == player)


def hint(app: App, player: int, keys: Row = "") -> Flow[str]:
    return visit(app, lambda app: screens.play.hint.run(app, player, keys))


def hints(app: App, left: str = "", look: bool = False) -> Row:
    """The common keys, as many as fit beside `left`."""
    alone = look and app.table.alone is not None
    if not left:
        return app.text("ui.hints_alone" if alone else "ui.hints_look" if look else "ui.hints")
    keys = _BESIDE_HINT if alone else _BESIDE_LOOK if look else _BESIDE
    return tuple([left + app.text(key) for key in keys] + [left])


def common_labels(app: App) -> list[str]:
    return [app.text("ui.undo"), app.text("ui.table"), app.text("ui.menu")]


def hints_without_table(app: App, left: str = "") -> Row:
    """For a screen on which 0 is an answer."""
    return (left or SMALL + app.text("ui.undo")) + TAB + SMALL + app.text("ui.menu"), left


def ask(
    app: App, rows: Sequence[Row], keys: Row, player: int | None = None, zero: bool = False
) -> Flow[str]:
    """A turn screen. Holding `#` shows `player` their hand, and with `zero`, 0 is an answer.

    Returns "" once it has dealt with the key itself.
    """
    if player is not None and player == app.table.alone:
        key = yield from open_handed(app, rows, keys, player)
    else:
        key = yield from covered(app, rows, keys, player is not None)
    if key == HELD and player is not None:
        yield from look(app, player)
        return ""
    if key not in COMMON_KEYS or zero and key == "0":
        return key
    yield from common_key(app, key)
    return ""


def open_handed(app: App, rows: Sequence[Row], keys: Row, player: int) -> Flow[str]:
    """For someone who plays alone. `#` gives a hint, from which A, B and C act as they do here."""
    key = "#"
    while key == "#":
        screen = Screen(rows, keys)
        screen.at_once = True
        key = yield screen
        if key == "#":
            key = yield from hint(app, player, keys)
            key = "#" if key in "*#" else key
    return key


def covered(app: App, rows: Sequence[Row], keys: Row, hold: bool) -> Flow[str]:
    """Returns a key, or HELD. A mere tap of `#` is told to keep holding."""
    key = yield Screen(rows, keys, hold)
    while hold and key in ("#", RELEASED, TIMEOUT):
        if key == "#":
            key = yield Screen(rows, TAB + app.text("ui.keep_holding") + TAB, True, 1200)
        else:
            key = yield Screen(rows, keys, True)
    return key


def look(app: App, player: int) -> Flow[None]:
    """Show a hand until `#` comes up or another key goes down."""
    rows = family_of(app).private(app, app.table.look(player), player)
    label = TAB + app.text("computer.hint_held") if may_hint(app, player) else ""
    if len(rows) > 4:  # a hi/lo hand leaves no room for a row of keys
        rows[0] = fullest(rows[0]) + label
    if (yield Screen(rows, label * (len(rows) <= 4))) == "D" and label:
        yield from hint(app, player)


def leave_for(app: App, start: Callable[[App], Flow[Any]], needs_round: bool = False) -> Flow[Any]:
    """A visit. Beside phones, a result's screens have to give up their memory for it."""
    if app.phones and not app.night.in_round:
        raise MenuWanted(start, needs_round)
    return visit(app, start)


def common_key(app: App, key: object) -> Flow[bool]:
    if key == "*":
        yield from leave_for(app, lambda app: screens.play.undo.run(app), needs_round=True)
    elif key == "0" and not app.night.in_round:
        yield from leave_for(app, lambda app: screens.night.standings.run(app))
    elif key == "0":
        yield from visit(app, lambda app: screens.play.table_view.run(app))
    elif key == "D":
        raise MenuWanted(lambda app: screens.menu.run(app), True)
    else:
        return False
    return True


def expect(app: App, player: int, choice: Choice, screen_of: ScreenOf) -> None:
    """Have the next turn's screen drawn ahead, so that the likely press need only be saved."""

    def make() -> Screen | None:
        try:
            night, events = app.table.trial(player, choice)
        except Refused:  # as the last round's stakes may be
            return None
        view = night.view()
        if view["turn"] is None:
            return None
        warned = view["turn"] != player and warning(app, view["turn"])
        return screen_of(app, night, view, warned or app.words.event(events[0], view["names"]))

    if not any(app.night.computers):  # whose turns have a screen of their own
        app.draw_ahead(choice, make)
