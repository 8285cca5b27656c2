"""The device's own settings, and the lists that it keeps from night to night."""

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


def saved(room: Room, asked: Asked) -> Drawn:
    """A button names what it forgets, since the keypad may have changed the list meanwhile."""
    documents, lists = room.table.documents, {}
    for document in ("rules", "clocks", "roster"):
        items = documents.load(document, [])
        names = [item if isinstance(item, str) else item["name"] for item in items]
        if (name := asked.pressed(f"forget {document}", names)) is not None:
            del items[names.index(name)]
            names.remove(name)
            documents.save(document, items)
        lists[document] = names, asked.pressed(f"ask {document}", names)
    return {"lists": lists}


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
