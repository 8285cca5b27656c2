"""A draw or a discard: with real cards a count, with Oya's the discards by position."""

from oya_device.screens.play.attended import attended
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.turns import (
    ask,
    common_key,
    covered,
    hint,
    hints,
    hints_without_table,
    may_hint,
    name_row,
)
from oya_device.ui.cards import card_text
from oya_device.ui.dialogs import LINE_KEYS, labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, HELD, INVERT, SMALL, TAB, Flow, Row, Screen, cap
from oya_engine.data import Verb
from oya_table.data import Glance

from . import deal_line

_ACROSS = 5  # cards, which is also the most that can be exchanged
_ON_A_PAGE = 10


def exchange(ui: Ui, view: Glance) -> Flow[None]:
    player, real = view["turn"], view["real"]
    assert player is not None
    if player == ui.table.alone:
        return (yield from _choose(ui, player))
    rows = [
        top_line(ui, player, dealer_line(ui, view)),
        name_row(ui, player, view["totals"][player] if view["settings"]["bets"] else ""),
        ui.text("poker.how_many" if real else "poker.hold_to_choose"),
        hints_without_table(ui, deal_line(ui, view)) if real else hints(ui, _due(ui, player)),
    ]
    may_stand = "stand" in ui.table.moves(player)
    stand = ui.text("poker.stand") if may_stand else ""
    if real:
        key = yield from ask(ui, rows, ui.text("poker.draw_keys") + TAB + stand, zero=True)
    else:
        key = yield from covered(ui, rows, TAB + stand + TAB, True)
        yield from common_key(ui, key)
    if may_stand and (key == "B" or real and key == "0"):
        ui.submit(player, ("stand",))
    elif real and key in LINE_KEYS[:_ACROSS]:
        ui.submit(player, ("draw", int(key)))
    elif key == HELD:
        yield from attended(ui, player, _choose(ui, player))
    return None


def pass_on(ui: Ui, view: Glance) -> Flow[None]:
    """After an exchange, the device stays with that player until they pass it on."""
    player = ui.table.holder
    assert player is not None
    rows = [top_line(ui), name_row(ui, player, ""), ui.text("ui.hold_to_look"), hints(ui)]
    if (yield from ask(ui, rows, TAB + ui.text("ui.pass_on") + TAB, player)) == "B":
        ui.submit(player, ("pass-on",))
        ui.ignore_double("B")


def _due(ui: Ui, player: int) -> str:
    """What a discard takes. It is empty in an exchange."""
    offer = ui.table.moves(player).get("discard")
    return ui.text("poker.deal_discard", offer["asks"][0].most) if offer else ""


def _choose(ui: Ui, player: int) -> Flow[None]:
    view, moves = ui.table.look(player), ui.table.moves(player)
    verb: Verb = "discard" if "discard" in moves else "draw"
    _, least, most, _ = moves[verb]["asks"][0]
    cards = sorted(view["hands"][player], reverse=True)
    name = ui.words.hand(ui.table.spec.values_in(view, player)[0])
    title = SMALL + ui.text("poker.pick_discards", ui.table.labels[player])
    if verb == "discard":
        title = SMALL + ui.text("poker.pick_throws", ui.table.labels[player], most)
    picked: list[int] = []
    alone, first = player == ui.table.alone, 0
    while True:
        page = cards[first : first + _ON_A_PAGE]
        stands = verb == "draw" and not picked
        done = ui.text("poker.stand") if stands else ""
        if least <= len(picked):
            done = ui.text("poker.draw", len(picked)) if verb == "draw" else ui.text("poker.throw")
        rows = [title] + _card_rows(page, picked) + _under_the_cards(view, name)
        helps = not picked and may_hint(ui, player)
        back = ui.text("ui.undo" if alone else "ui.back")
        more = ui.text("poker.more_cards") if len(cards) > _ON_A_PAGE else ""
        hint_key = ui.text("computer.hint_key") if helps else ""
        key = yield Screen(rows, labels(back, hint_key, more, done))
        if key == "#" and least <= len(picked) or key == "B" and stands:
            ui.submit(player, (verb, picked) if picked else ("stand",))
            return None
        if key in LINE_KEYS[: len(page)]:
            card = page[LINE_KEYS.index(key)]
            picked = [c for c in picked if c != card] if card in picked else picked + [card]
            picked = picked[-most:]  # One too many takes the place of the earliest.
        elif (yield from common_key(ui, key)) if alone else key == "*":
            return None
        elif key == "#" and helps:
            yield from hint(ui, player)
        elif key == "C" and more:
            first = 0 if first else _ON_A_PAGE


def _card_rows(cards: list[int], picked: list[int]) -> list[Row]:
    faces = [INVERT + card_text(c) + INVERT if c in picked else card_text(c) for c in cards]
    keys = [cap(key) for key in LINE_KEYS[: len(cards)]]
    if len(cards) <= _ACROSS:
        spare = COLUMN * (_ACROSS - len(cards))
        return [BIG + COLUMN.join(faces) + spare, " " + (COLUMN + " ").join(keys) + spare]
    cells = [key + face for key, face in zip(keys, faces)] + [""] * (_ON_A_PAGE - len(cards))
    return [COLUMN.join(cells[:_ACROSS]), COLUMN.join(cells[_ACROSS:])]


def _under_the_cards(view: Glance, name: Row) -> list[Row]:
    """The board, if there is one, matters more to the choice than the hand's name does."""
    if not view["board"]:
        return [name]
    from .recipes import board_rows

    boards = board_rows(view)
    return [SMALL + row for row in boards] if boards[1:] else list(boards)
