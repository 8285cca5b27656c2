"""Between rounds: the last result, and the next deal."""

from oya_device.screens import routes
from oya_device.screens.kinds import Page
from oya_device.ui.dialogs import labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, TIMEOUT, Flow, MenuWanted, Row, Screen, aside, fullest
from oya_engine.data import Outcome
from oya_engine.refusal import Refused
from oya_table import dealing
from oya_table.data import Glance
from oya_table.roles import HOST
from oya_table.telling import has_news

from .last_action import top_line, warning
from .turns import ask, common_key, family_of

_MOST_ROWS = 4  # of a result, under a warning


def run(ui: Ui) -> Flow[None]:
    """The last round's result, or the state of the table. `#` leads through it to the next deal."""
    view, outcome = ui.table.glance(), ui.table.outcome()
    pages = family_of(ui).result(ui, view, outcome) if outcome else _pages_of_the_table(ui, view)
    on_a = _label_of_a(ui, view, outcome)
    on_b = ui.text("books.game") if view["mix"] and ui.table.spec.chips else ""
    alone = ui.table.alone if "phase" in view else None  # A change of game ends the last round.
    on_1 = "" if alone is None else ui.text("review.key")
    on_7 = _label_of_7(ui, view)
    on_9 = ui.text("poker.bomb_key") if view["settings"].get("bomb_ante") else ""
    left, *others = [label for label in (on_7, on_a, on_1) if label] or [""]
    for number, page in enumerate(pages, 1):
        rows = page()
        if (
            number == 1 and outcome and warning(ui)
        ):  # It is for those whose turn did not come again.
            if len(rows) > _MOST_ROWS:
                del rows[0]
            rows.insert(0, SMALL + "▲" + fullest(warning(ui)))
        forward = ui.text("ui.page", number, len(pages)) if number < len(pages) else _onward(ui)
        menu = ui.text("ui.menu") if outcome else ""
        keys = labels(left, *([ui.text("ui.standings"), menu, on_9] + others + [on_b, forward]))
        while True:
            if ui.table.clock:
                key = yield from _ask_by_the_clock(ui, rows, on_7 or on_a or on_b or on_1, forward)
            else:
                key = yield from ask(ui, rows, keys)
            if key == "#":
                break
            if key == "B" and on_b:
                raise MenuWanted(routes.choice, ("dealers-choice",))
            if key == "1" and on_1:
                raise MenuWanted(routes.review, alone)
            if key == "7" and on_7:
                raise MenuWanted(routes.choice, ("bounty",))
            if key == "9" and "bomb_pots" in view["settings"] and view["counts_chips"]:
                raise MenuWanted(routes.choice, ("bomb-pot",))
            if not key or (yield from _other_key(ui, key, bool(on_a))):
                return
        ui.ignore_double("#")  # It would pass over the next page unread, and perhaps deal.
    try:
        ui.submit(HOST, ("round",))
    except Refused:  # Something has to be asked or mended first.
        raise MenuWanted(routes.before_deal)


def _other_key(ui: Ui, key: str, a_is_labelled: bool) -> Flow[bool]:
    """True if it has changed the table."""
    table, version = ui.table, ui.table.version
    if key == "A" and a_is_labelled:
        yield from aside(routes.shown_hands if table.spec.chips else routes.score_sheet, ui)
    elif key == "A" and dealing.needs_first_dealer(table.sitting):
        yield from aside(routes.dealer_draw, ui)
    elif key.isdigit() and table.glance()["alive"] is not None and table.glance()["real_chips"]:
        yield from aside(routes.seat_digit, ui, key)
    return table.version != version


def _label_of_7(ui: Ui, view: Glance) -> str:
    """Among several people it is there whatever the winner holds, so that it tells nothing."""
    winner = view["bounty_due_to"]
    if winner is None or "bounty" not in ui.table.menu():
        return ""
    if winner == ui.table.alone and "bounty" not in ui.table.moves(winner):
        return ""
    return ui.text("poker.bounty_key")


def _label_of_a(ui: Ui, view: Glance, outcome: Outcome | None) -> str:
    if not ui.table.spec.chips:
        return ui.text("ui.sheet")
    if not (outcome and outcome.get("awards") and view["settings"].get("cards") == "oya"):
        return ""
    players = outcome["awards"][0]["players"]
    if len(players) > 1 or view["shown"]:
        return ui.text("poker.shown")
    may_show = view["settings"]["muck"] and not view["computers"][players[0]]
    return ui.text("poker.show") if may_show else ""


def _pages_of_the_table(ui: Ui, view: Glance) -> list[Page]:
    pages: list[Page] = []
    if view["mix"]:
        from .passed_over import pages_passed_over

        pages = pages_passed_over(ui)
    return pages + [lambda: _state(ui, view)]


def _state(ui: Ui, view: Glance) -> list[Row]:
    sitting, dealer = ui.table.sitting, view["next_dealer"]
    rows: list[Row] = [
        top_line(ui) if has_news(sitting) else "",
        _game_row(ui, view),
        "" if dealer is None else ui.text("ui.dealer", view["labels"][dealer]),
    ]
    if dealing.needs_first_dealer(sitting):
        rows.append(ui.text("ui.draw_dealer"))
    return rows + [SMALL + ui.text("ui.undo") + TAB + ui.text("ui.menu")]


def _game_row(ui: Ui, view: Glance) -> Row:
    """With the blinds or bets that the next hand will have, unless a clock shows those."""
    game, clock, settings = ui.words.game(view["game"]), ui.table.clock, view["settings"]
    if not view["counts_chips"] or clock and clock.sets_stakes:
        return game
    if "big_blind" in settings:
        stakes = f"{settings['small_blind']}/{settings['big_blind']}"
    elif "big_bet" in settings:
        stakes = f"{settings['small_bet']}/{settings['big_bet']}"
    else:
        return game
    return game + TAB + stakes, game + TAB + SMALL + stakes, game


def _onward(ui: Ui) -> str:
    view = ui.table.glance()
    if view["match_over"] or view["tournament_won"]:
        return ui.text("ui.places")
    if view["bomb_pot_due"]:
        return ui.text("poker.deal_bomb")
    deals = ui.table.spec.family != "plain" and not view["rotation_due"]
    return ui.text("ui.deal" if deals else "ui.next")


def _ask_by_the_clock(ui: Ui, rows: list[Row], left: str, forward: str) -> Flow[str]:
    """`ask`, with the clock in the key row."""
    from .timing import key_row, next_second

    key, clock = TIMEOUT, ui.table.clock
    assert clock
    while key == TIMEOUT:
        keys = key_row(ui, clock, left or ui.text("ui.standings"), forward)
        key = yield Screen(rows, keys, False, next_second(clock))
    deals = key == "#" and forward in (ui.text("ui.deal"), ui.text("poker.deal_bomb"))
    if key == "C" or deals and clock.on_a_break:
        raise MenuWanted(routes.clock)
    return "" if (yield from common_key(ui, key)) else key
