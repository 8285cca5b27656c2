"""The tournament clock's face, and the way to what the host can do with a running clock."""

from oya_device.screens import routes
from oya_device.screens.play.timing import next_second, time_text
from oya_device.ui.dialogs import DIGITS, choose, labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, HUGE, INVERT, SMALL, TAB, Flow, Row, Screen, aside
from oya_engine.schedule import Level
from oya_table.clock import Clock
from oya_table.data import HostVerb
from oya_table.levels import figures

_TURN_MS = 3000
_ADJUSTMENTS: tuple[HostVerb, ...] = (
    "clock-minutes", "clock-back", "clock-levels", "clock-off", "clock-stakes",
)  # fmt: skip


def run(ui: Ui, verb: HostVerb) -> Flow[bool]:
    """The `verb` starts a clock if none is running."""
    table = ui.table
    if not (table.clock or (yield from aside(routes.choice, ui, (verb,)))):
        return False
    while clock := table.clock:
        key = yield from _face(ui, clock)
        if key == "*":
            break
        if key.isdigit():
            yield from aside(routes.seat_digit, ui, key)
            if table.glance()["tournament_won"]:
                break
        elif key == "#":
            yield from routes.choice(ui, ("clock-pause",))
        elif key == "D":
            yield from _adjust(ui, clock)
        elif not clock.is_last:
            yield from aside(routes.choice, ui, ("clock-skip",))
    return True


def _face(ui: Ui, clock: Clock) -> Flow[str]:
    """In a tournament its figures take turns with the next level, and seats are knocked out."""
    table, panel = ui.table, ui.panel
    key, opened, keys = "", panel.ticks(), list("*#BD")
    in_tournament = table.is_open and table.glance()["alive"] is not None
    if in_tournament and table.glance()["real_chips"] and not table.in_round:
        keys += list(DIGITS)
    while key not in keys:
        in_turn: list[Row] = [_coming(ui, clock)]
        if in_tournament:
            from oya_device.screens.night import tournament

            in_turn += tournament.figures(ui)
        rows = _rows(ui, clock) + [in_turn[panel.since(opened) // _TURN_MS % len(in_turn)]]
        skip = "" if clock.is_last else ui.text("clock.skip")
        pause = ui.text("clock.go" if clock.paused else "clock.pause")
        own = skip, ui.text("clock.edit"), pause
        # Where four labels find no room, Back's is left out, as that key is the same everywhere.
        named = labels(ui.text("ui.back"), *own)[:1] + labels(*own)
        timeout = next_second(clock) or (1000 if in_tournament else 0)
        panel.stay_lit = clock.left > 0 and not clock.paused
        try:
            key = yield Screen(rows, named, False, timeout)
        finally:
            panel.stay_lit = False
    return key


def _rows(ui: Ui, clock: Clock) -> list[Row]:
    time = time_text(clock)  # This comes first, because it counts the time up to now.
    title, bets, ante = "", ui.text("clock.break"), ""
    if not clock.in_break:
        title, (bets, ante) = ui.text("clock.level", clock.level), _figures(ui, clock.in_force())
    if clock.paused:
        title += f" {INVERT}{ui.text('clock.paused')}{INVERT}"
    heading = SMALL + title + TAB + ante, SMALL + ante
    return [heading, TAB + HUGE + time + TAB, TAB + BIG + bets + TAB]


def _figures(ui: Ui, level: Level) -> tuple[str, str]:
    bets, ante = figures(ui.table.sitting, level)
    return ui.words.say(bets), ui.words.say(ante)


def _coming(ui: Ui, clock: Clock) -> Row:
    clock.pass_time()
    if clock.is_last:
        return SMALL + ui.text("clock.last")
    level = clock.levels[clock.at + 1]
    full, short = ui.text("clock.break_of", level.minutes), ui.text("clock.break")
    if level.big:
        short, ante = _figures(ui, level)
        full = f"{short} {ante}"
    return SMALL + ui.text("clock.next", full), SMALL + ui.text("clock.next", short)


def _adjust(ui: Ui, clock: Clock) -> Flow[None]:
    offered = ui.table.menu()
    items = [ui.text(offered[verb]) for verb in _ADJUSTMENTS]
    items[-1] += TAB + ui.text("setting.yes" if clock.sets_stakes else "setting.no")
    at = yield from choose(ui, ui.text("menu.clock"), items)
    if at is not None:
        yield from aside(routes.choice, ui, (_ADJUSTMENTS[at],))
