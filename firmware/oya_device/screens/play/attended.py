"""A hand that stays open while its owner chooses, and closes if it is left."""

from typing import Any

from oya_device.ui.interface import Ui
from oya_device.ui.screen import INVERT, TAB, TIMEOUT, Flow, Screen, T

_WARNING_MS = 5000


def attended(ui: Ui, player: int, flow: Flow[T]) -> Flow[T | None]:
    """Runs the flow, and drops it on whichever screen it is left. Any key answers the warning."""
    patience = 0 if player == ui.table.alone else 1000 * ui.prefs["open_seconds"]
    key: Any = None
    while True:
        try:
            screen = flow.send(key)
        except StopIteration as done:
            return done.value  # type: ignore[no-any-return]
        if not isinstance(screen, Screen):  # The flow has opened something aside.
            key = yield screen
            continue
        screen.timeout = patience
        while (key := (yield screen)) == TIMEOUT:
            ui.panel.wake()
            ui.beep(2000, 80)
            warning = TAB + INVERT + ui.text("ui.closing") + INVERT + TAB
            if (yield Screen(screen.rows, warning, timeout=_WARNING_MS)) == TIMEOUT:
                return None
