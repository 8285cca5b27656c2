"""Poker at the table: a betting turn, and the way to the other screens."""

from oya_device.screens.kinds import Page, Section
from oya_device.screens.play.last_action import dealer_line, last_action, top_line
from oya_device.screens.play.turns import ask, hints, turn_row
from oya_device.ui.cards import THIN, cards_text
from oya_device.ui.dialogs import notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import (
    BIG,
    NORMAL,
    SMALL,
    TAB,
    WIDTH,
    Flow,
    Row,
    aside,
    cap,
    fullest,
    seat_key,
)
from oya_engine.cards import UNKNOWN
from oya_engine.data import Outcome, Verb
from oya_table.data import Glance, Moves
from oya_table.text.keys import TextKey

_STAYING: tuple[Verb, ...] = ("call", "check", "bring-in")
_CAP_C = cap("C")


def turn(ui: Ui, view: Glance) -> Flow[None]:
    phase = view["phase"]
    if ui.table.holder is not None or phase in ("exchange", "discard"):
        from .exchange import exchange, pass_on

        return exchange(ui, view) if ui.table.holder is None else pass_on(ui, view)
    if phase == "bet":
        return _bet(ui, view)
    if phase == "showdown":
        from .showdown import ask_winners

        return ask_winners(ui, view)
    if phase == "run":
        from .recipes import ask_runs

        return ask_runs(ui, view)
    from .whole_table import ask_first, ask_opener, deal_only

    if phase == "between":
        return ask_opener(ui, view)
    return ask_first(ui, view) if phase == "first" else deal_only(ui, view)


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    from .outcome import pages

    return pages(ui, view, outcome)


def table(ui: Ui, view: Glance) -> list[Section]:
    from .sections import sections

    return sections(ui, view)


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    if "step" in view:
        from . import recipes

        return recipes.private(ui, view, player)
    cards, board = view["hands"][player], view["board"]
    up = open_cards(ui.table.glance(), player)
    down = [card for card in cards if card not in up]
    rows: list[Row] = [
        SMALL + ui.text("poker.hand_of", view["labels"][player]),
        TAB + BIG + cards_text(sorted(down, reverse=True)) + TAB,
        TAB + cards_text(up + board) + TAB,
    ]
    return rows + [ui.words.hand(by.value(cards, board)) for by in ui.table.spec.rankings()]


def deal_line(ui: Ui, view: Glance) -> str:
    """What the table has to deal with its real cards before the next decision."""
    parts = view.get("to_deal", [])
    line = ui.words.to_deal(parts)
    may_shrink = len(parts) > 1 and ui.words.language != "ja"  # Small kanji cannot be read.
    return SMALL + line if may_shrink and ui.canvas.width(line) > WIDTH else line


def wild_line(ui: Ui, view: Glance) -> str:
    if "wild" not in view:
        return ""
    from . import recipes

    return recipes.wild_line(ui, view)


def read_out(ui: Ui, view: Glance) -> Flow[Glance]:
    """Steps that are too many for one row get a screen of their own, and leave the view."""
    parts = view.get("to_deal", [])
    if len(parts) > 1 and ui.canvas.width(deal_line(ui, view)) > WIDTH:
        yield from notice(ui, "\n".join([ui.words.to_deal([part]) for part in parts]))
        view = view.copy()
        del view["to_deal"]
    return view


def heading(ui: Ui, view: Glance, player: int | None) -> Row:
    """The top line. Before anyone has acted, it says who deals and posts."""
    posting: Row = dealer_line(ui, view)
    if posting and ui.table.spec.has_blinds and not view["blinds"]:
        bomb = [event for event in ui.table.events if event["kind"] == "bomb-pot"]
        posting = last_action(ui, bomb)
    if posting and view["blinds"] and view["counts_chips"]:
        posts = [view["dealer"]] + view["blinds"]
        named = ["-" if p is None else view["labels"][p] for p in posts]
        seated = ["-" if p is None else cap(seat_key(view["seats"][p])) for p in posts]
        posting = ui.text("poker.blinds", *named), ui.text("poker.blinds", *seated)
    return top_line(ui, player, posting)


def open_cards(view: Glance, player: int) -> list[int]:
    return [card for card in view["hands"][player] if card != UNKNOWN]


def _rows(ui: Ui, view: Glance, player: int, choices: Moves) -> list[Row]:
    pot = view["pot"]
    label, amount = _price(ui, view, choices)
    amounts = f"{SMALL}{label} {BIG}{amount}{TAB}{SMALL}{ui.text('poker.pot')} {NORMAL}{pot}"
    name, last = turn_row(ui, view, view["totals"][player]), _last_rows(ui, view, player, choices)
    if len(last) > 1:  # The second board takes some of the name's room.
        name = fullest(name).replace(BIG, NORMAL)
    price = amounts if pot < 10_000 else _crowded(amounts, label, choices)
    return [heading(ui, view, player), name, price] + last


def _last_rows(ui: Ui, view: Glance, player: int, choices: Moves) -> list[Row]:
    """The cards in sight, or with real ones, what to deal."""
    real, wild = view["real"], ""
    if real:  # In stud, the screen that asked who is first has said what to deal.
        left = "" if ui.table.events[-1]["kind"] == "first" else deal_line(ui, view)
        wild = wild_line(ui, view)
    else:
        up = open_cards(ui.table.glance(), player)
        if "step" in view and (up or view["board"] or view["wild"]):
            from .recipes import in_sight

            return in_sight(ui, view, up)
        left = cards_text(up + view["board"])
    if wild:
        return [(left + TAB + SMALL + wild, left) if left else SMALL + wild]
    if not left and "straddle" in choices:
        left = SMALL + _CAP_C + ui.text("poker.straddle")
    return [hints(ui, left, not real)]


def _bet(ui: Ui, view: Glance) -> Flow[None]:
    player = view["turn"]
    assert player is not None
    choices = ui.table.moves(player)
    if view["real"] and ui.table.events[-1]["kind"] != "first":
        view = yield from read_out(ui, view)
    rows, keys = _rows(ui, view, player, choices), _keys(ui, view, choices)
    key = yield from ask(ui, rows, keys, None if view["real"] else player)
    stays = [verb for verb in _STAYING if verb in choices]
    if key == "A" and "fold" in choices:
        ui.submit(player, ("fold",))
    elif key == "B" and stays:
        ui.submit(player, (stays[0],))
    elif key and key in "C123456789" and "bet" in choices:
        offer, total = choices["bet"], None
        if key == "C" and len(offer["sizes"]) == 1:
            total = offer["sizes"][0].total
        elif key == "C" or "asks" in offer:
            total = yield from aside(_ask_total, ui, player, key)
        if total is not None:
            ui.submit(player, ("bet", total) if total else ("straddle",))


def _ask_total(ui: Ui, player: int, key: str) -> Flow[int | None]:
    from .sizes import ask_total

    return ask_total(ui, player, key)


def _term(ui: Ui, view: Glance, kind: str) -> str:
    return ui.text_in("poker", view["terms"].get(kind) or kind)


def _price(ui: Ui, view: Glance, choices: Moves) -> tuple[str, int]:
    """The one amount that matters most on this turn, and its label."""
    if "bring-in" in choices:
        return ui.text("poker.to_bring-in"), choices["bring-in"]["chips"]
    if "call" in choices or "bet" not in choices:
        calling: TextKey = "poker.to_stay" if "call" in view["terms"] else "poker.to_call"
        return ui.text(calling), choices["call"]["chips"] if "call" in choices else 0
    offer = choices["bet"]  # It raises only as the big blind's option.
    label: TextKey = "poker.min" if "asks" in offer else "poker.bet_is"
    return ui.text("poker.raise" if offer["raises"] else label), offer["sizes"][0].total


def _keys(ui: Ui, view: Glance, choices: Moves) -> Row:
    fold = ui.text("poker.fold") if "fold" in choices else ""
    stay = "".join([_term(ui, view, verb) for verb in _STAYING if verb in choices])
    if "bet" not in choices:
        return f"{fold}{TAB}{stay}{TAB}"
    offer = choices["bet"]
    least, most = offer["sizes"][0].total, offer["sizes"][-1].total
    bet = _term(ui, view, "raise" if offer["raises"] else "bet")
    start = f"{fold}{TAB}{stay}{TAB}{_CAP_C}"
    if least < most:  # The sizes are a press away.
        return start + bet, start + SMALL + bet, SMALL + start + bet
    amount = f"{SMALL}{THIN}{least}"  # The word matters most, so the amount gives way first.
    return f"{start}{bet} {least}", start + bet + amount, start + SMALL + bet + amount, start + bet


def _crowded(amounts: str, label: str, choices: Moves) -> Row:
    """The spaces go, and then the amount's key stands for its label."""
    tight = amounts.replace(" " + BIG, BIG)
    key = "B" if "call" in choices or "bring-in" in choices else "C"
    return amounts, tight, tight.replace(label, cap(key), 1).replace(" " + NORMAL, NORMAL)
