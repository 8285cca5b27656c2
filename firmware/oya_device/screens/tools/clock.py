"""The tournament clock's face, and what the host can do to a running clock."""

from oya_device import screens
from oya_device.app import App
from oya_device.clock import MOST_MINUTES, Clock
from oya_device.screens.loader import visit
from oya_device.ui.dialogs import DIGITS, choose, confirm, labels, notice, number
from oya_device.ui.screen import BIG, HUGE, INVERT, SMALL, TAB, Flow, Row, Screen

_TURN_MS = 3000


def run(app: App, sets_stakes: bool = True) -> Flow[bool]:
    """As a tool it sets no stakes, and leaves an open game as it is."""
    starting = visit(app, lambda app: screens.tools.clock_levels.start(app, sets_stakes))
    if not (app.clock and app.clock.is_tonights() or (yield from starting)):
        return False
    if app.clock and app.live and not app.night.in_round:
        yield from ask_purpose(app, app.clock)  # If that is left open, the next deal asks again.
    while app.clock:
        clock = app.clock
        key = yield from _face(app, clock)
        if key == "*":
            break
        clock.stale = False
        if key.isdigit():
            yield from visit(app, lambda app: screens.books.tournament.digit_pressed(app, key))  # noqa: B023
            if app.night.tournament_won:
                break
        elif key == "#":
            clock.paused = not clock.paused
        elif key == "D":
            yield from _adjust(app, clock)
        elif clock.at + 1 < len(clock.levels):
            at = clock.at + 1
            if (yield from confirm(app, app.text("clock.ask_skip", _summary(app, clock, at)[1]))):
                clock.go_to(at)
        if app.clock:
            clock.save()
    return True


def ask_purpose(app: App, clock: Clock) -> Flow[bool]:
    """Between hands, if it is not known yet. False if the host goes back without saying."""
    if not clock.awaits_purpose():
        return True
    items = [app.text("clock.for_places"), app.text("clock.for_cash")]
    choice = yield from choose(app, app.text("clock.purpose"), items, 1)
    if choice == 0:
        app.table.record(("tournament",))
    elif choice == 1:
        clock.for_cash = True
        clock.save()
    return choice is not None


def _summary(app: App, clock: Clock, at: int) -> tuple[str, str]:
    """A level with its ante, and without."""
    level = clock.levels[at]
    if not level[2]:
        return app.text("clock.break_of", level[0]), app.text("clock.break")
    bets, ante = clock.figures(level)
    return f"{bets} {ante}", bets


def _face(app: App, clock: Clock) -> Flow[str]:
    """In a tournament its figures take turns with the next level, and seats are knocked out."""
    key, opened, keys = "", app.board.ticks(), list("*#BD")
    in_tournament = clock.night and clock.is_tonights() and app.night.tournament
    if in_tournament and app.night.real_chips and not app.night.in_round:
        keys += list(DIGITS)
    while key not in keys:
        figures = screens.books.tournament.figures(app) if in_tournament else []
        time, last = clock.time_text(), clock.at + 1 == len(clock.levels)
        title = app.text("clock.level", clock.level)
        bets, ante = clock.figures(clock.in_force())
        if clock.in_break:
            title, bets, ante = "", app.text("clock.break"), ""
        if clock.paused:
            title += f" {INVERT}{app.text('clock.paused')}{INVERT}"
        coming: Row = SMALL + app.text("clock.last")
        if not last:
            full, short = _summary(app, clock, clock.at + 1)
            coming = (SMALL + app.text("clock.next", full), SMALL + app.text("clock.next", short))
        rows: list[Row] = [
            (SMALL + title + TAB + ante, SMALL + ante),
            TAB + HUGE + time + TAB,
            TAB + BIG + bets + TAB,
            ([coming] + figures)[app.since(opened) // _TURN_MS % (len(figures) + 1)],
        ]
        named = [
            app.text("ui.back"),
            "" if last else app.text("clock.skip"),
            app.text("clock.edit"),
        ]
        named.append(app.text("clock.go" if clock.paused else "clock.pause"))
        app.panel.stay_lit = bool(clock.left) and not clock.paused
        try:
            key = yield Screen(
                rows, labels(*named), False, clock.next_second() or 1000 * bool(figures)
            )
        finally:
            app.panel.stay_lit = False
        clock.public()  # the time up to this key counts
    return key


def _adjust(app: App, clock: Clock) -> Flow[None]:
    items = [app.text_in("clock", name) for name in ("left", "previous", "levels", "stop", "sets")]
    items[4] += TAB + app.text("setting.yes" if clock.sets_stakes else "setting.no")
    choice = yield from choose(app, app.text("menu.clock"), items)
    if choice == 0:
        minutes = yield from number(app, items[0], 1, MOST_MINUTES, clock.left // 60_000 or 1)
        if minutes:
            clock.go_to(clock.at, minutes * 60_000)
    elif choice == 1:
        clock.go_to(max(0, clock.at - 1))
    elif choice == 2:
        yield from visit(app, lambda app: screens.tools.clock_editing.revise(app, clock))
    elif choice == 3 and (yield from confirm(app, app.text("clock.ask_stop"))):
        clock.stop()
        if app.live and app.night.tournament:
            yield from notice(app, app.text("clock.goes_on"))
    elif choice == 4:
        clock.sets_stakes = not clock.sets_stakes
