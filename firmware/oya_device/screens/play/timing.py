"""A running clock on the screen."""

from oya_device.ui.interface import Ui
from oya_device.ui.screen import INVERT, TAB, Row, cap
from oya_table.clock import Clock
from oya_table.levels import figures, stakes_will_change


def time_text(clock: Clock) -> str:
    seconds = clock.view()["seconds"]
    return f"{seconds // 60}:{seconds % 60:02}"


def next_second(clock: Clock) -> int:
    """Milliseconds until the time shown changes, or 0 if it will not."""
    if clock.paused or not clock.left:
        return 0
    return clock.left % 1000 or 1000


def key_row(ui: Ui, clock: Clock, left: str, forward: str) -> Row:
    """For between hands. It shows the new stakes too, if the next deal will raise them."""
    time, name = time_text(clock), ui.text("clock.short", clock.level)
    if clock.paused or clock.in_break:
        name = INVERT + ui.text("clock.paused" if clock.paused else "clock.break") + INVERT
    start, end = f"{cap('C')}{name} {time}", TAB + forward
    if not stakes_will_change(ui.table.sitting):
        return left + TAB + start + end, ui.text("ui.table") + TAB + start + end, start + end
    bets = ui.words.say(figures(ui.table.sitting, clock.in_force())[0])
    return f"{start} {INVERT}▲{bets}{INVERT}{end}", f"{start} ▲{end}", start + end
