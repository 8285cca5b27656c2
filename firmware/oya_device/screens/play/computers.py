"""The computers' moves, shown one at a time."""

from oya_device.ui.cards import cards_text, one_row
from oya_device.ui.dialogs import figure, labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import CHANGED, TAB, Flow, Row, Screen
from oya_engine.cards import UNKNOWN
from oya_table.data import Glance
from oya_table.pace import PACE_MS
from oya_table.roles import HOST

from .last_action import dealer_line, last_action, top_line
from .turns import common_key, hint, name_row, own_cards, own_view


def turn(ui: Ui) -> Flow[None]:
    """Until a person's turn comes, or a key leads elsewhere. The table makes the moves."""
    hurried_with, skips, was_hurried = "#", False, False
    while (pace := ui.table.pace) and pace.is_bots_turn:
        view, may_call, watching = own_view(ui), pace.people_may_call, pace.only_bots_left
        screen = _screen(ui, view, may_call, watching)
        helps = may_call and ui.table.alone is not None
        if helps and was_hurried:  # A press that was meant to hurry must not play a hint.
            ui.ignore_tapping("#")
        was_hurried = False
        while (key := (yield screen)) != CHANGED:
            if key == "#" and helps:
                key = yield from hint(ui, ui.table.alone or 0)
                if key == "*":
                    continue
            skips = key == "B" and watching
            if skips or key == ("B" if may_call else "#"):
                ui.submit(HOST, ("skip",) if skips else ("hurry",))
                hurried_with, was_hurried = key, key == "#"
                if pace.is_thinking:
                    screen.keys = TAB + ui.text("computer.thinking") + TAB
            elif key == "C" and may_call:
                from .melding import call

                return (yield from call(ui, view))
            elif key in ("*", "0", "D"):
                pace.tick(hold=True)  # What the computer has thought so far is dropped.
                yield from common_key(ui, key)
                return None
    ui.ignore_tapping(hurried_with)  # A press that was meant to hurry must not answer, or deal.
    if not (ui.table.in_round or skips) and ui.table.outcome():
        # The result has no room for the move that ended the round, so that is shown first.
        # The mover's chips, their cards and the pot are left out, because it has changed them.
        board = one_row(view["board"]) if "live" in view else ""
        rows = [last_action(ui), "", board] + list(screen.rows[3:])
        key = yield Screen(rows, timeout=PACE_MS)
        if not (yield from common_key(ui, key)):
            ui.ignore_tapping(hurried_with)
    return None


def _screen(ui: Ui, view: Glance, may_call: bool, watching: bool) -> Screen:
    player, alone = view["turn"] or 0, ui.table.alone
    hand, right = view["hands"][player], figure(ui.text("poker.pot"), view["pot"])
    shown = [card for card in hand if card != UNKNOWN] + view["board"]
    if "melds" in view:
        total: object = ui.words.cards_held(len(hand))
        left = figure(ui.text("melding.pile"), cards_text(shown) or "-")
        right = figure(ui.text("melding.stock"), view["stock"])
    else:
        total, left = view["totals"][player], one_row(shown if "live" in view else hand)
        right = right if "live" in view else ""
    rows: list[Row] = [
        top_line(ui, None, dealer_line(ui, view)),
        name_row(ui, player, total),
        (left + TAB + right, left),
    ]
    if alone is not None and not watching:
        rows.append(TAB + own_cards(ui, view) + TAB)
    keys = [ui.text("ui.undo"), ui.text("ui.table"), ui.text("computer.hurry")]
    if may_call:
        keys = [ui.text_in("melding", "call_" + view["game"]), ui.text("computer.pass")]
        if alone is not None:
            keys.insert(1, ui.text("computer.hint_key"))
    elif watching:
        keys[1] = ui.text("computer.skip")
    screen = Screen(rows, labels(*keys))
    screen.at_once = screen.follows_table = True
    return screen
