"""Poker at the table: a betting turn, and the way to the other screens."""

from typing import TYPE_CHECKING

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Page, Section
from oya_device.screens.loader import lazy, visit
from oya_device.screens.play.last_action import dealer_line, top_line
from oya_device.screens.play.turns import ask, expect, hints, turn_row
from oya_device.text.keys import TextKey
from oya_device.ui.cards import cards_text
from oya_device.ui.screen import BIG, NORMAL, SMALL, TAB, Flow, Row, Screen, cap, seat_key
from oya_engine.cards import UNKNOWN
from oya_engine.data import Choices, Outcome, Verb, View
from oya_engine.night import Night

if TYPE_CHECKING:
    from . import catching_up, exchange, outcome, sections, showdown, sizes, whole_table  # noqa: F401
else:
    __getattr__ = lazy(__name__)

STAYING: tuple[Verb, ...] = ("call", "check", "bring-in")
_CAP_C = cap("C")


def turn(app: App, view: View) -> Flow[None]:
    poker, phase = screens.play.poker, view["phase"]
    if app.table.holder is not None:
        return poker.exchange.pass_on(app, view)
    if phase == "bet":
        return _bet(app, view)
    if phase == "exchange":
        return poker.exchange.exchange(app, view)
    if phase == "showdown":
        return poker.showdown.ask_winners(app, view)
    whole_table = poker.whole_table
    return (whole_table.ask_first if phase == "first" else whole_table.deal_only)(app, view)


def result(app: App, view: View, outcome: Outcome) -> list[Page]:
    return screens.play.poker.outcome.pages(app, view, outcome)


def table(app: App, view: View) -> list[Section]:
    return screens.play.poker.sections.sections(app, view)


def private(app: App, view: View, player: int) -> list[Row]:
    cards, board = view["hands"][player], view["board"]
    up = open_cards(app.table.view(), player)
    down = [card for card in cards if card not in up]
    rows: list[Row] = [
        SMALL + app.text("poker.hand_of", view["names"][player]),
        TAB + BIG + cards_text(sorted(down, reverse=True)) + TAB,
        TAB + cards_text(up + board) + TAB,
    ]
    return rows + [app.words.hand(by.value(cards, board)) for by in app.night.spec.rankings()]


def deal_line(app: App, view: View) -> str:
    """What the table has to deal with its real cards before the next decision."""
    kind, count = view.get("to_deal", ("", 0))
    return kind and app.text_in("poker", "deal_" + kind, count)


def heading(app: App, view: View, player: int | None) -> Row:
    """The top line. Before anyone has acted, it says who deals and posts."""
    posting: Row = dealer_line(app, view)
    if posting and view["blinds"] and view["settings"]["bets"]:
        posts = [view["dealer"]] + view["blinds"]
        named = ["-" if p is None else view["names"][p] for p in posts]
        seated = ["-" if p is None else cap(seat_key(view["seats"][p])) for p in posts]
        posting = app.text("poker.blinds", *named), app.text("poker.blinds", *seated)
    return top_line(app, player, posting)


def open_cards(view: View, player: int) -> list[int]:
    return [card for card in view["hands"][player] if card != UNKNOWN]


def may_straddle(app: App, player: int) -> bool:
    return "straddle" in app.table.choices(player) and not app.table.has_looked(player)


def _screen(app: App, night: Night, view: View, top: Row) -> Screen | None:
    player, real, pot = view["turn"], view["real"], view["pot"]
    if player is None or view["phase"] != "bet":
        return None
    choices = app.table.choices(player) if night is app.night else night.choices(player)
    label, amount, alone = _price(app, view, choices) + (player == app.table.alone,)
    if not real:
        left = cards_text(open_cards(app.table.view() if alone else view, player) + view["board"])
    else:  # in stud, the screen that asked who is first has said what to deal
        left = "" if night.spec.has_up_cards else deal_line(app, view)
    if not left and night is app.night and may_straddle(app, player):
        left = SMALL + _CAP_C + app.text("poker.straddle")
    amounts = f"{SMALL}{label} {BIG}{amount}{TAB}{SMALL}{app.text('poker.pot')} {NORMAL}{pot}"
    rows = [
        top,
        turn_row(app, view, view["totals"][player]),
        amounts if pot < 10_000 else _crowded(amounts, label, choices),
        hints(app, left, not real),
    ]
    return Screen(rows, _keys(app, view, choices))


def _bet(app: App, view: View) -> Flow[None]:
    player = view["turn"]
    screen = _screen(app, app.night, view, heading(app, view, player))
    assert screen and player is not None
    choices = app.table.choices(player)
    stays = [verb for verb in STAYING if verb in choices]
    if stays and not view["last_street"]:  # trying out a showdown would hold up the keys
        expect(app, player, (stays[0],), _screen)
    key = yield from ask(app, screen.rows, screen.keys, None if view["real"] else player)
    if key == "A" and "fold" in choices:
        app.submit(player, ("fold",))
    elif key == "B" and stays:
        app.submit(player, (stays[0],))
    elif key and key in "C123456789" and "bet" in choices:
        offer, total, poker = choices["bet"], None, screens.play.poker
        if key == "C" and len(offer["sizes"]) == 1:
            total = offer["sizes"][0][1]
        elif key == "C" or "asks" in offer:
            total = yield from visit(
                app, lambda app: poker.sizes.ask_total(app, player, offer, key)
            )
        if total is not None:
            app.submit(player, ("bet", total) if total else ("straddle",))


def _term(app: App, view: View, kind: str) -> str:
    return app.text_in("poker", view["terms"].get(kind) or kind)


def _price(app: App, view: View, choices: Choices) -> tuple[str, int]:
    """The one amount that matters most on this turn, and its label."""
    if "bring-in" in choices:
        return app.text("poker.to_bring-in"), choices["bring-in"]["chips"]
    if "call" in choices or "bet" not in choices:
        return app.text("poker.to_call"), choices["call"]["chips"] if "call" in choices else 0
    offer = choices["bet"]  # It raises only as the big blind's option.
    label: TextKey = "poker.min" if "asks" in offer else "poker.bet_is"
    return app.text("poker.raise" if offer["raises"] else label), offer["sizes"][0][1]


def _keys(app: App, view: View, choices: Choices) -> Row:
    fold = app.text("poker.fold") if "fold" in choices else ""
    stay = "".join([_term(app, view, verb) for verb in STAYING if verb in choices])
    if "bet" not in choices:
        return f"{fold}{TAB}{stay}{TAB}"
    offer = choices["bet"]
    least, most = offer["sizes"][0][1], offer["sizes"][-1][1]
    bet = _term(app, view, "raise" if offer["raises"] else "bet")
    start = f"{fold}{TAB}{stay}{TAB}{_CAP_C}"
    if least < most:  # The sizes are a press away.
        return start + bet, start + "▲"
    return f"{start}{bet} {least}", f"{start}▲{least}"


def _crowded(amounts: str, label: str, choices: Choices) -> Row:
    """The spaces go, and then the amount's key stands for its label."""
    tight = amounts.replace(" " + BIG, BIG)
    key = "B" if "call" in choices or "bring-in" in choices else "C"
    return amounts, tight, tight.replace(label, cap(key), 1).replace(" " + NORMAL, NORMAL)
