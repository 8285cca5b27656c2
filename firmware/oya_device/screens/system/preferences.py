"""The device's own settings."""

from oya_device import VERSION, screens
from oya_device.app import App
from oya_device.hal.display import KINDS
from oya_device.hal.panel import CONTRASTS
from oya_device.screens.loader import visit
from oya_device.text.catalogue import LANGUAGES
from oya_device.ui.dialogs import browse, choose
from oya_device.ui.screen import HEIGHT, SMALL, TAB, WIDTH, Flow, Screen

_NEXT_SECONDS = {10: 30, 30: 60, 60: 0, 0: 10}


def run(app: App) -> Flow[None]:
    while True:
        prefs, brightest = app.prefs, len(CONTRASTS) - 1
        seconds = prefs["open_seconds"]
        items = [
            app.text("menu.language"),
            app.text("prefs.sound", app.text("prefs.on" if prefs["sound"] else "prefs.off")),
            app.text("prefs.brightness", prefs["brightness"], brightest),
            app.text("prefs.display", prefs["display"].upper()),
            app.text("prefs.self_test"),
            app.text("prefs.version", VERSION),
            app.text("prefs.closes", seconds) if seconds else app.text("prefs.stays_open"),
        ]
        choice = yield from choose(app, app.text("menu.preferences"), items)
        if choice is None:
            return
        if choice == 0:
            yield from language(app)
        elif choice == 1:
            app.prefer("sound", not prefs["sound"])
            app.beep(2000, 100)
        elif choice == 2:
            app.prefer("brightness", prefs["brightness"] % brightest + 1)
        elif choice == 3:
            yield from display(app)
        elif choice == 4:
            yield from visit(app, lambda app: screens.system.self_test.run(app))
        elif choice == 6:
            app.prefer("open_seconds", _NEXT_SECONDS[seconds])
        else:
            yield from browse(app, "Oya", about(app))


def language(app: App) -> Flow[None]:
    names = [app.text_in("menu", code) for code in LANGUAGES]
    now = app.prefs["language"] or LANGUAGES[0]
    choice = yield from choose(app, app.text("menu.language"), names, LANGUAGES.index(now))
    if choice is not None:
        app.prefer("language", LANGUAGES[choice])


def about(app: App) -> list[str]:
    tenths = (app.board.supply_millivolts() + 50) // 100
    rows = [app.text("prefs.version", VERSION)]
    if tenths:
        rows.append(app.text("prefs.supply", tenths // 10, tenths % 10))
    return rows + [app.text("prefs.battery_low")] * app.canvas.battery_low


def display(app: App) -> Flow[None]:
    """A frame on the outermost pixels shows a wrong type. The keys are those of power-on."""
    canvas, key = app.canvas, ""
    while key not in ("*", "#"):
        canvas.flood(1)
        canvas.pixels.fill_rect(1, 1, WIDTH - 2, HEIGHT - 2, 0)
        rows = [
            SMALL + " ",
            SMALL + app.text("prefs.edges"),
            app.prefs["display"].upper(),
            SMALL + app.text("prefs.types"),
            SMALL + " ",
            SMALL + app.text("ui.ok"),
        ]
        key = yield Screen([TAB + row + TAB for row in rows])
        if key in "ABC":
            app.prefer("display", KINDS["ABC".index(key)])
    canvas.flood(0)
