"""Between rounds: the last result, and the next deal."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.loader import MenuWanted
from oya_device.ui.dialogs import labels
from oya_device.ui.screen import INVERT, SMALL, TAB, TIMEOUT, Flow, Row, Screen, cap, fullest

from .last_action import top_line, warning
from .turns import ask, common_key, family_of, leave_for

_MOST_ROWS = 4  # of a result, under a warning


def run(app: App) -> Flow[None]:
    """The last round's result, or the state of the table. `#` leads through it to the next deal."""
    night, outcome = app.night, app.table.outcome()
    extra, menu = "" if night.spec.chips else app.text("ui.sheet"), ""
    draws = app.table.needs_first_dealer()
    if outcome and night.played_out:
        pages, menu = family_of(app).result(app, app.table.view(), outcome), app.text("ui.menu")
        awards = outcome.get("awards")
        if awards and night.settings["cards"] == "oya":
            if awards[0]["players"][1:] or night.round and night.round.shown:
                extra = app.text("poker.shown")
            elif night.settings["muck"] and not night.computers[awards[0]["players"][0]]:
                extra = app.text("poker.show")
    else:
        pages = [screens.play.passed_over.page(app, game) for game in app.table.passed_over()]
        pages.append(lambda: _state(app, draws))
    mixed = app.text("books.game") if app.table.mix[0] is not None and night.spec.chips else ""
    for number, page in enumerate(pages, 1):
        rows = page()
        if number == 1 and menu and warning(app):  # for those whose turn did not come again
            if len(rows) > _MOST_ROWS:
                del rows[0]
            rows.insert(0, SMALL + "▲" + fullest(warning(app)))
        forward = app.text("ui.page", number, len(pages)) if number < len(pages) else _onward(app)
        key = "A"
        while key != "#":
            if app.clock:
                key = yield from _ask_by_the_clock(app, rows, extra or mixed, forward)
            else:
                keys = labels(extra, app.text("ui.standings"), menu, mixed, forward)
                key = yield from ask(app, rows, keys)
            if not key:
                return None
            if key == "A" and extra and night.spec.chips:
                version = app.table.version
                yield from leave_for(
                    app, lambda app: screens.play.shown_hands.run(app), needs_round=True
                )
                if version != app.table.version:
                    return None
            elif key == "A" and extra:
                yield from leave_for(app, lambda app: screens.night.score_sheet.run(app))
            elif key == "A" and draws:
                yield from leave_for(app, lambda app: screens.tools.dealer_draw.run(app))
                return None
            elif key == "B" and mixed:
                raise MenuWanted(lambda app: screens.night.mixing.dealers_choice(app))
            elif key.isdigit() and night.tournament and night.real_chips:
                yield from leave_for(
                    app,
                    lambda app: screens.books.tournament.digit_pressed(app, key),  # noqa: B023
                )
                return None
        app.ignore_double("#")  # which would pass over the next page unread, and perhaps deal
    if night.match_over:
        raise MenuWanted(lambda app: screens.night.standings.match_over(app))
    if any(night.computers):
        from oya_device.computers import upkeep

        if entries := upkeep(night):
            return app.table.record(*entries)  # which the next screen tells
    if app.table.rotation_is_due() and len(night.able()) > 1:
        raise MenuWanted(lambda app: screens.night.mixing.rotate_asking(app))
    if not app.table.ready_to_deal() or app.table.leavers_to_count():
        raise MenuWanted(_deal_when_set)
    return app.table.deal()


def _state(app: App, draws: bool) -> list[Row]:
    dealer = app.table.next_dealer
    rows: list[Row] = [
        top_line(app) if app.journal.undoable() or app.journal.head.secrecy.unfiled else "",
        _game_row(app),
        "" if dealer is None else app.text("ui.dealer", app.table.names[dealer]),
    ]
    rows += [app.text("ui.draw_dealer")] * draws
    return rows + [SMALL + app.text("ui.undo") + TAB + app.text("ui.menu")]


def _game_row(app: App) -> Row:
    """With the blinds or bets that the next hand will have, unless a clock shows those."""
    night, game = app.night, app.text_in("game", app.night.game)
    if not night.counts_chips or app.clock and app.clock.sets_stakes:
        return game
    for small, big in (("small_blind", "big_blind"), ("small_bet", "big_bet")):
        if big in night.settings:
            stakes = f"{night.settings[small]}/{night.settings[big]}"
            return game + TAB + stakes, game + TAB + SMALL + stakes, game
    return game


def _onward(app: App) -> str:
    if app.night.match_over or app.night.tournament_won:
        return app.text("ui.places")
    if app.table.rotation_is_due():
        return app.text("ui.next")
    return app.text("ui.deal" if "cards" in app.night.settings else "ui.next")


def _ask_by_the_clock(app: App, rows: list[Row], extra: str, forward: str) -> Flow[str]:
    """`ask`, with the clock in the key row."""
    key, clock, left = TIMEOUT, app.clock, extra or app.text("ui.standings")
    assert clock
    while key == TIMEOUT:
        rising = clock.changes()
        if not app.clock:
            return ""
        name = app.text("clock.short", clock.level)
        if clock.paused or clock.in_break:
            name = INVERT + app.text("clock.paused" if clock.paused else "clock.break") + INVERT
        start, end = f"{cap('C')}{name} {clock.time_text()}", TAB + forward
        keys = [left + TAB + start + end, app.text("ui.table") + TAB + start + end, start + end]
        if rising:
            bets = clock.figures(clock.in_force())[0]
            keys[:2] = [f"{start} {INVERT}▲{bets}{INVERT}{end}", f"{start} ▲{end}"]
        key = yield Screen(rows, tuple(keys), False, clock.next_second())
    deals = key == "#" and forward == app.text("ui.deal")
    if key == "C" or deals and clock.on_a_break:
        yield from leave_for(app, lambda app: screens.tools.clock.run(app))
        return ""
    return "" if (yield from common_key(app, key)) else key


def _deal_when_set(app: App) -> Flow[None]:
    if app.table.leavers_to_count() and not (yield from screens.books.counting.leavers(app)):
        return
    if not (yield from screens.night.people.before_deal(app)):
        return
    if app.clock and not (yield from screens.tools.clock.ask_purpose(app, app.clock)):
        return
    choices = (yield from screens.play.missed_blinds.run(app)) if app.table.asks_blinds() else []
    if choices is not None:
        if app.memory:
            app.memory.before_screen(needs_round=True)
        app.table.deal(choices)
