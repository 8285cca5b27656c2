"""What a strong computer would do in a person's place, and why."""

from oya_bots.seat import STRONG
from oya_device.app import App
from oya_device.computers import thought
from oya_device.ui.dialogs import wrap
from oya_device.ui.screen import SMALL, TAB, TIMEOUT, Flow, Row, Screen

from .computers import Thinking
from .turns import own_cards

_READING_MS = 5000  # among several people


def run(app: App, player: int, keys: Row = "") -> Flow[str]:
    """Returns the key that left it. `keys` labels those that the caller acts on."""
    alone = player == app.table.alone
    rows: list[Row] = [SMALL + app.text("computer.hint", app.table.names[player])]
    if alone:
        rows.append(TAB + own_cards(app, app.table.private_view(player)) + TAB)
    screen = Screen(rows + [app.text("computer.thinking")], keys or app.text("ui.back"), timeout=1)
    screen.at_once, work = True, thought(app, player, STRONG)
    assert work
    thinking = Thinking(app, screen, work)
    key = yield screen
    if key != TIMEOUT:
        return key
    rows += wrap(app, app.words.event(thinking.result[1], [], "hint.")[0])
    screen = Screen(rows, screen.keys, timeout=0 if alone else _READING_MS)
    screen.at_once = True
    return (yield screen)
