"""What a strong computer would do in a person's place, and why. One more press plays it."""

from oya_device.ui.dialogs import labels, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import DONE, SMALL, TAB, Flow, Row, Screen, TableChanged
from oya_table.bots import hint

from .turns import own_cards

_READING_MS = 5000  # among several people
_MOST_LINES = 4  # under the title


def run(ui: Ui, player: int) -> Flow[str]:
    """Returns the key that left it. The caller acts on A, B and C as on its own screen.

    A hint that is played ends the caller's screen too. If the hint is to let a discard go, playing
    it returns B, which is the key for that.
    """
    alone, name = player == ui.table.alone, ui.table.labels[player]
    hand: list[Row] = [TAB + own_cards(ui, ui.table.glance(player)) + TAB] if alone else []
    rows: list[Row] = [SMALL + ui.text("computer.hint", name)]
    screen = Screen(rows + hand + [ui.text("computer.thinking")], ui.text("ui.back"))
    screen.at_once, screen.work = True, hint(ui.table.sitting, player)
    ui.ignore_double("#")
    key = yield screen
    if key != DONE:
        screen.work = None  # It stays on the display until the next screen has been made.
        return "*" if key == "#" else key
    choice, reason = screen.result
    lines = wrap(ui, ui.words.event(reason, [], "hint.")[0])[:_MOST_LINES]
    if len(lines) < _MOST_LINES:
        rows += hand
    keys = labels(ui.text("ui.back"), ui.text("computer.follow"))
    screen = Screen(rows + list(lines), keys, timeout=0 if alone else _READING_MS)
    screen.at_once = alone  # Among several people, `#` may be held to look at the hand again.
    ui.ignore_double("#")
    key = yield screen
    if key != "#":
        return key
    if not choice:
        return "B"
    ui.submit(player, choice)
    raise TableChanged
