"""Asking a table with real cards who won."""

from typing import Any

from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import COMMON_KEYS, common_key
from oya_device.ui.dialogs import labels, pot_name, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_players, pick_seat
from oya_device.ui.screen import SMALL, TAB, Flow, Row, small
from oya_engine.cards import UNKNOWN
from oya_engine.data import Question, Verb
from oya_engine.shapes import Ask
from oya_table.data import Glance
from oya_table.roles import HOST
from oya_table.text.keys import TextKey

_BOARDS: tuple[Verb, ...] = ("board", "board2")


def ask_winners(ui: Ui, view: Glance) -> Flow[None]:
    top = top_line(ui)
    if "to_deal" in view:
        is_twice = len(view.get("boards", ())) > 1
        top = ui.text("poker.deal_rest_twice" if is_twice else "poker.deal_rest")
    answer = yield from name_winners(
        ui, view["question"], ui.table.moves(HOST)["win"]["asks"], small(top)
    )
    if answer == "C":
        yield from _key_in(ui)
    elif isinstance(answer, str):
        yield from common_key(ui, answer)
    else:
        ui.submit(HOST, ("win", answer[0], answer[1]))


def name_winners(
    ui: Ui, question: Question, asks: list[Ask], top: Row = ""
) -> Flow[tuple[list[int], list[int]] | str]:
    """The best high and low hands of the open pot, or the other key that was pressed.

    Without a `top` line it is a step of catching up, and `*` is the only other key.
    """
    while True:
        highs = question["high"] or (yield from _name_best(ui, question, asks, top, False))
        if isinstance(highs, str):
            return highs
        lows = (
            [] if question["low_known"] else (yield from _name_best(ui, question, asks, top, True))
        )
        if not isinstance(lows, str):
            return highs, lows
        if lows != "*" or question["high"]:  # otherwise it goes back to the high hand
            return lows


def _name_best(
    ui: Ui, question: Question, asks: list[Ask], top: Row, low: bool
) -> Flow[list[int] | str]:
    most, players, half = asks[0].most, asks[0].pool, question.get("half")
    asked = ui.text("poker.best_high" if half == "low" else "poker.best")
    if low:
        asked = ui.text_in("poker", f"best_{half}")
    name = pot_name(ui, question["pot"]) if question["pots"] > 1 else ui.text("poker.pot")
    heading: list[Row] = [top] if top else []
    if "board" in question:
        heading.append(SMALL + ui.text("poker.board_of_two", question["board"]))
    asked += TAB + SMALL + name
    heading.append((f"{asked} {question['amount']}", asked))
    none: TextKey = "poker.no_low" if half == "low" else "poker.no_spade"
    keys = [
        ui.text("poker.tie") if most > 1 else " ",
        ui.text(none if low else "ui.menu"),
    ]
    keys_in = bool(top) and _is_worth_keying(ui)
    if top:
        keys.append(ui.text("poker.key_cards") if keys_in else " ")
    else:
        keys = [ui.text("ui.back"), keys[1] if low else "", keys[0]]
    offered = (COMMON_KEYS if top else "*") + ("A" if most > 1 else "") + ("B" if low else "")
    offered += "C" if keys_in else ""
    while True:
        choice = yield from pick_seat(ui, heading, players, offered, keys)
        if choice != "A":
            return [choice] if isinstance(choice, int) else [] if choice == "B" else choice
        by_top_card = ui.table.spec.has_up_cards and not ui.table.spec.recipe
        prompt = ui.text("poker.tied_stud" if by_top_card else "poker.tied")
        tied = yield from pick_players(ui, prompt, players)
        if tied:
            return tied


def _is_worth_keying(ui: Ui) -> bool:
    """Cards that are keyed in do not say which lay face down, or what followed a queen."""
    spec: Any = ui.table.spec
    if spec.recipe:
        return not (spec.parsed.follows_queen or spec.parsed.wins == "high-spade")
    return bool(spec.ranked_by)


def _key_in(ui: Ui) -> Flow[None]:
    from oya_device.ui.card_entry import cards_of, enter_cards

    table = ui.table
    while ui.table.in_round:
        boards = [verb for verb in _BOARDS if verb in table.moves(HOST)]
        if boards:
            title = (
                ui.text("poker.board") if boards[0] == "board" else ui.text("poker.board_of_two", 2)
            )
            cards = yield from enter_cards(ui, title, table.moves(HOST)[boards[0]]["asks"][0])
            if cards is None:
                return
            ui.submit(HOST, (boards[0], cards))
            continue
        hands, contenders = table.glance()["hands"], table.moves(HOST)["win"]["asks"][0].pool
        player = [player for player in contenders if UNKNOWN in hands[player]][0]
        title = ui.text("poker.hand_of", ui.words.name(ui.table.glance()["names"][player]))
        ask = cards_of(ui, player)
        cards = yield from enter_cards(ui, title, ask, ui.text("poker.muck"))
        if cards is None:
            return
        if cards:
            ui.submit(HOST, ("shows", player, cards))
        elif (yield from _mucks(ui, player)):
            ui.submit(player, ("muck",))


def _mucks(ui: Ui, player: int) -> Flow[bool]:
    """By another key, because the `#` that ends one hand may come twice."""
    rows = [""] + wrap(
        ui, ui.text("poker.ask_muck", ui.words.name(ui.table.glance()["names"][player]))
    )
    keys = labels(ui.text("ui.back"), ui.text("poker.do_muck"))
    return (yield from until("*A", rows, keys)) == "A"
