"""What a strong computer would do in a person's place, and why."""

from oya_device.ui.dialogs import wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import DONE, SMALL, TAB, Flow, Row, Screen
from oya_table.bots import hint

from .turns import own_cards

_READING_MS = 5000  # among several people


def run(ui: Ui, player: int, keys: Row) -> Flow[str]:
    """Returns the key that left it. `keys` labels those that the caller acts on."""
    alone = player == ui.table.alone
    rows: list[Row] = [SMALL + ui.text("computer.hint", ui.table.labels[player])]
    if alone:
        rows.append(TAB + own_cards(ui, ui.table.glance(player)) + TAB)
    screen = Screen(rows + [ui.text("computer.thinking")], keys or ui.text("ui.back"))
    screen.at_once, screen.work = True, hint(ui.table.sitting, player)
    key = yield screen
    if key != DONE:
        return key
    _, reason = screen.result
    rows += wrap(ui, ui.words.event(reason, [], "hint.")[0])
    screen = Screen(rows, screen.keys, timeout=0 if alone else _READING_MS)
    screen.at_once = True
    return (yield screen)
