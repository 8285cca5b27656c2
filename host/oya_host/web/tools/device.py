"""The device's own settings."""

from typing import Any

from oya_device import VERSION
from oya_device.hal.display import KINDS
from oya_device.screens.system.preferences import NEXT_SECONDS
from oya_device.ui.panel import CONTRASTS
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked, Drawn
from oya_table.text.catalogue import LANGUAGES

_OPTIONS: dict[str, list[Any]] = {
    "language": list(LANGUAGES),
    "sound": [True, False],
    "brightness": list(range(1, len(CONTRASTS))),
    "display": list(KINDS),
    "open_seconds": list(NEXT_SECONDS),
}


def settings(room: Room, asked: Asked) -> Drawn:
    """Only the field that was changed is saved, since the keypad may have changed another."""
    app, name = room.app, asked.text("changed")
    if name in _OPTIONS:
        app.prefer(name, asked.one_of(name, _OPTIONS[name], app.prefs[name]))
        app.panel.wake()
        app.interrupt()
        room.changes += 1
    return {
        "options": _OPTIONS,
        "prefs": app.prefs,
        "version": VERSION,
        "volts": round(app.panel.supply_millivolts() / 1000, 1),
        "is_battery_low": app.canvas.battery_low,
    }
