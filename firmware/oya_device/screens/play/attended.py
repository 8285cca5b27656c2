"""A hand that stays open while its owner chooses, and closes if it is left."""

from typing import Any

from oya_device.app import App
from oya_device.ui.screen import INVERT, TAB, TIMEOUT, Flow, Screen, T

_WARNING_MS = 5000


def attended(app: App, player: int, flow: Flow[T]) -> Flow[T | None]:
    """Runs the flow, and drops it on whichever screen it is left. Any key answers the warning."""
    patience = 1000 * app.prefs["open_seconds"] * (player != app.table.alone)
    key: Any = None
    while True:
        try:
            screen = flow.send(key)
        except StopIteration as done:
            return done.value  # type: ignore[no-any-return]
        if not isinstance(screen, Screen):  # but a flow for the app to run
            key = yield screen
            continue
        screen.timeout = patience
        while (key := (yield screen)) == TIMEOUT:
            app.panel.wake()
            app.beep(2000, 80)
            warning = TAB + INVERT + app.text("ui.closing") + INVERT + TAB
            if (yield Screen(screen.rows, warning, timeout=_WARNING_MS)) == TIMEOUT:
                return None
