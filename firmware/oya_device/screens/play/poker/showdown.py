"""Asking a table with real cards who won."""

from oya_device.app import App
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import COMMON_KEYS, common_key
from oya_device.ui.dialogs import labels, pot_name, until, wrap
from oya_device.ui.picking import pick_players, pick_seat
from oya_device.ui.screen import SMALL, TAB, Flow, Row, small
from oya_engine.cards import UNKNOWN
from oya_engine.data import Offer, View


def ask_winners(app: App, view: View) -> Flow[None]:
    top = app.text("poker.deal_rest") if "to_deal" in view else top_line(app)
    answer = yield from name_winners(app, view, app.table.choices(None)["win"], small(top))
    if answer == "C":
        yield from _key_in(app)
    elif isinstance(answer, str):
        yield from common_key(app, answer)
    else:
        app.submit(None, ("win", answer[0], answer[1]))


def name_winners(
    app: App, view: View, offer: Offer, top: Row = ""
) -> Flow[tuple[list[int], list[int]] | str]:
    """The best high and low hands of the open pot, or the other key that was pressed.

    Without a `top` line it is a step of catching up, and `*` is the only other key.
    """
    question = view["question"]
    while True:
        highs = question["high"] or (yield from _name_best(app, view, offer, top, False))
        if isinstance(highs, str):
            return highs
        lows = [] if question["low_known"] else (yield from _name_best(app, view, offer, top, True))
        if not isinstance(lows, str):
            return highs, lows
        if lows != "*" or question["high"]:  # otherwise it goes back to the high hand
            return lows


def _name_best(app: App, view: View, offer: Offer, top: Row, low: bool) -> Flow[list[int] | str]:
    (_, _, most, players), (_, _, has_low, _) = offer["asks"]
    question = view["question"]
    asked = app.text("poker.best_low" if low else "poker.best_high" if has_low else "poker.best")
    name = pot_name(app, question["pot"]) if question["pots"] > 1 else app.text("poker.pot")
    asked += TAB + SMALL + name
    heading: list[Row] = [top] * bool(top) + [(f"{asked} {question['amount']}", asked)]
    keys = [
        app.text("poker.tie") if most > 1 else " ",
        app.text("poker.no_low" if low else "ui.menu"),
    ]
    if top:
        keys.append(app.text("poker.key_cards"))
    else:
        keys = [app.text("ui.back"), keys[1] * low, keys[0]]
    offered = (COMMON_KEYS + "C" if top else "*") + ("A" if most > 1 else "") + ("B" if low else "")
    while True:
        choice = yield from pick_seat(app, heading, players, offered, keys)
        if choice != "A":
            return [choice] if isinstance(choice, int) else [] if choice == "B" else choice
        prompt = app.text("poker.tied_stud" if app.night.spec.has_up_cards else "poker.tied")
        tied = yield from pick_players(app, prompt, players)
        if tied:
            return tied


def _key_in(app: App) -> Flow[None]:
    from oya_device.ui.card_entry import enter_cards

    table = app.table
    while app.night.in_round:
        board = table.offer(None, "board")
        if board:
            cards = yield from enter_cards(app, app.text("poker.board"), board["asks"][0])
            if cards is None:
                return
            app.submit(None, ("board", cards))
            continue
        hands, contenders = table.view()["hands"], table.choices(None)["win"]["asks"][0][3]
        player = [player for player in contenders if UNKNOWN in hands[player]][0]
        title = app.text("poker.hand_of", app.night.names[player])
        ask = table.choices(player)["shows"]["asks"][0]
        cards = yield from enter_cards(app, title, ask, app.text("poker.muck"))
        if cards is None:
            return
        if cards or (yield from _mucks(app, player)):
            app.submit(player, ("shows", cards) if cards else ("muck",))


def _mucks(app: App, player: int) -> Flow[bool]:
    """By another key, because the `#` that ends one hand may come twice."""
    rows = [""] + wrap(app, app.text("poker.ask_muck", app.night.names[player]))
    keys = labels(app.text("ui.back"), app.text("poker.do_muck"))
    return (yield from until("*A", rows, keys)) == "A"
