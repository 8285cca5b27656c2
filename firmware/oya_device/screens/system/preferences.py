"""The device's own settings."""

from oya_device import VERSION
from oya_device.hal.display import KINDS
from oya_device.screens import routes
from oya_device.ui.dialogs import browse, choose
from oya_device.ui.interface import Ui
from oya_device.ui.panel import CONTRASTS
from oya_device.ui.screen import HEIGHT, SMALL, TAB, WIDTH, Flow, Screen, aside
from oya_table.text.catalogue import LANGUAGES

NEXT_SECONDS = {10: 30, 30: 60, 60: 0, 0: 10}


def run(ui: Ui) -> Flow[None]:
    while True:
        prefs, brightest = ui.prefs, len(CONTRASTS) - 1
        seconds = prefs["open_seconds"]
        items = [
            ui.text("menu.language"),
            ui.text("prefs.sound", ui.text("prefs.on" if prefs["sound"] else "prefs.off")),
            ui.text("prefs.brightness", prefs["brightness"], brightest),
            ui.text("prefs.display", prefs["display"].upper()),
            ui.text("prefs.self_test"),
            ui.text("prefs.version", VERSION),
            ui.text("prefs.closes", seconds) if seconds else ui.text("prefs.stays_open"),
        ]
        choice = yield from choose(ui, ui.text("menu.preferences"), items)
        if choice is None:
            return
        if choice == 0:
            yield from language(ui)
        elif choice == 1:
            ui.prefer("sound", not prefs["sound"])
            ui.beep(2000, 100)
        elif choice == 2:
            ui.prefer("brightness", prefs["brightness"] % brightest + 1)
        elif choice == 3:
            yield from display(ui)
        elif choice == 4:
            yield from aside(routes.self_test, ui)
        elif choice == 6:
            ui.prefer("open_seconds", NEXT_SECONDS[seconds])
        else:
            yield from browse(ui, "Oya", about(ui))


def language(ui: Ui) -> Flow[None]:
    names = [ui.text_in("menu", code) for code in LANGUAGES]
    now = ui.prefs["language"] or LANGUAGES[0]
    choice = yield from choose(ui, ui.text("menu.language"), names, LANGUAGES.index(now))
    if choice is not None:
        ui.prefer("language", LANGUAGES[choice])


def about(ui: Ui) -> list[str]:
    tenths = (ui.panel.supply_millivolts() + 50) // 100
    rows = [ui.text("prefs.version", VERSION)]
    if tenths:
        rows.append(ui.text("prefs.supply", tenths // 10, tenths % 10))
    if ui.canvas.battery_low:
        rows.append(ui.text("prefs.battery_low"))
    return rows


def display(ui: Ui) -> Flow[None]:
    """A frame on the outermost pixels shows a wrong type. The keys are those of power-on."""
    canvas, key = ui.canvas, ""
    while key not in ("*", "#"):
        canvas.flood(1)
        canvas.pixels.fill_rect(1, 1, WIDTH - 2, HEIGHT - 2, 0)
        rows = [
            SMALL + " ",
            SMALL + ui.text("prefs.edges"),
            ui.prefs["display"].upper(),
            SMALL + ui.text("prefs.types"),
            SMALL + " ",
            SMALL + ui.text("ui.ok"),
        ]
        key = yield Screen([TAB + row + TAB for row in rows])
        if key in "ABC":
            ui.prefer("display", KINDS["ABC".index(key)])
    canvas.flood(0)
