"""Rummy and Seven Bridge with Oya's cards: what the table sees, and who gets a discard."""

from collections.abc import Callable

from oya_device.screens.kinds import Page, Section
from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line, warning
from oya_device.screens.play.turns import common_key, covered, hints, name_row
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import figure, labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, HELD, SMALL, TAB, Flow, Row, Screen, aside
from oya_engine.data import Choice, Outcome
from oya_table.data import Glance


def turn(ui: Ui, view: Glance) -> Flow[None]:
    if view["turn"] is not None:
        return (_draw if view["phase"] == "draw" else _play)(ui, view, view["turn"])
    from .count import count, who_is_out

    return (who_is_out if view["phase"] == "out" else count)(ui, view)


def table(ui: Ui, view: Glance) -> list[Section]:
    from . import scores

    return scores.table(ui, view)


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    from . import scores

    return scores.result(ui, view, outcome)


def _covered(ui: Ui, view: Glance, player: int) -> Flow[str]:
    """Whether a call is offered depends on the rules alone, never on a hand."""
    held = ui.words.cards_held(len(view["hands"][player]))
    pile = figure(ui.text("melding.pile"), cards_text(view["board"]) or "-", BIG)
    stock = figure(ui.text("melding.stock"), view["stock"])
    top = top_line(ui, player, dealer_line(ui, view))
    rows = [top, name_row(ui, player, held), pile + TAB + stock]
    if view["phase"] == "play":
        return covered(ui, rows + [hints(ui)], TAB + ui.text("melding.hold") + TAB, True)
    keys = _draw_keys(ui, view, "take" in ui.table.moves(player), _people_who_may_call(view))
    return covered(ui, rows + [hints(ui, "", True)], keys, True)


def _people_who_may_call(view: Glance) -> list[int]:
    return [player for player in view["callers"] if not view["computers"][player]]


def _draw_keys(ui: Ui, view: Glance, takes: bool, callers: list[int]) -> Row:
    calls = ui.text_in("melding", "call_" + view["game"]) if callers else ""
    return TAB.join((ui.text("melding.draw"), ui.text("melding.take") if takes else "", calls))


def _draw(ui: Ui, view: Glance, player: int) -> Flow[None]:
    """The hand opens with the card drawn, unless it is on a phone. Holding `#` opens it first."""
    takes, callers = "take" in ui.table.moves(player), _people_who_may_call(view)
    alone, on_a_phone = player == ui.table.alone, player in ui.table.remote
    key: str | None = HELD
    if not alone:
        key = yield from _covered(ui, view, player)
    elif "claim" not in ui.table.moves(player):
        callers = []
    opens = key == HELD or not on_a_phone
    if key == HELD:
        from .open_hand import before_drawing

        keys = _draw_keys(ui, view, takes, callers)
        choosing = before_drawing(ui, ui.table.look(player), player, keys)
        key = yield from attended(ui, player, choosing)
    if key == "A" or key == "B" and takes:
        ui.submit(player, ("draw" if key == "A" else "take",), not (alone or on_a_phone))
        yield from _waiting_for_calls(ui)
        if opens:
            yield from _open(ui, player)
    elif key == "C" and callers:
        yield from call(ui, view)
    else:
        yield from common_key(ui, key)


def _waiting_for_calls(ui: Ui) -> Flow[None]:
    """After a move that was taken as a wish. It ends when the table changes."""
    while (pace := ui.table.pace) and pace.is_gathering and pace.wishes:
        yield Screen(ui.screen.rows, TAB + ui.text("melding.waiting") + TAB, timeout=500)


def call(ui: Ui, view: Glance) -> Flow[None]:
    caller = yield from aside(_call, ui, view)
    if caller is not None:
        yield from _open(ui, caller)


def _call(ui: Ui, view: Glance) -> Flow[int | None]:
    """Everyone who wants the card is named, and has their chance in the rules' order.

    Returns the player who has called it with their hand open.
    """
    from oya_device.ui.picking import pick_players

    from .layout import LET_GO
    from .open_hand import pick_claim

    card, turn = cards_text(view["board"]), view["turn"] or 0
    priority = _people_who_may_call(view)
    if not view["computers"][turn] and "take" in ui.table.moves(turn):
        priority.insert(0, turn)
    wanting: list[int] | None = priority
    if len(priority) > 1:
        wanting = yield from pick_players(ui, ui.text("melding.who_wants", card), priority)
    for player in [player for player in priority if wanting and player in wanting]:
        if player not in view["callers"]:
            ui.submit(player, ("take",))
            return None
        if player == ui.table.alone:
            yield from _in_open_hand(ui, player, pick_claim)
            return None
        rows = [
            warning(ui, player) or ui.text("melding.calling", card),
            name_row(ui, player, ""),
            ui.text("melding.hold"),
        ]
        keys = labels(ui.text("ui.back"), ui.text("melding.withdraw"))
        while (key := (yield from covered(ui, rows, keys, True))) != "B":
            if key == "*":
                return None
            if key == HELD:
                choice = yield from _in_open_hand(ui, player, pick_claim)
                if choice:
                    return player
                if choice == LET_GO:
                    break
        ui.ignore_double("B")  # It would let the card go for the next caller, or take it.
    return None


def _play(ui: Ui, view: Glance, player: int) -> Flow[None]:
    key = HELD if player == ui.table.alone else (yield from _covered(ui, view, player))
    yield from _open(ui, player) if key == HELD else common_key(ui, key)


def _open(ui: Ui, player: int) -> Flow[None]:
    """The hand stays open from one meld to the next, and closes with the discard."""
    from .open_hand import pick_move

    while "discard" in ui.table.moves(player) and (yield from _in_open_hand(ui, player, pick_move)):
        pass


def _in_open_hand(
    ui: Ui, player: int, pick: Callable[[Ui, Glance, int], Flow[Choice | None]]
) -> Flow[Choice | None]:
    choice = yield from attended(ui, player, pick(ui, ui.table.look(player), player))
    if choice:
        ui.submit(player, choice)
    return choice


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    from .open_hand import beside_the_discard

    return [SMALL + view["labels"][player]] + beside_the_discard(ui, view, player)
