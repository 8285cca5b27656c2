"""The self-test: every key, every pixel and the buzzer. It recognises a backwards keypad."""

from oya_device.hal.keypad import backwards
from oya_device.hal.pins import KEYS
from oya_device.ui.dialogs import browse, notice, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import INVERT, SMALL, TAB, TIMEOUT, Flow, Screen, cap

from .preferences import about, display

DEAD_MS = 10_000  # with no press, the key asked for is taken to be dead


def run(ui: Ui) -> Flow[None]:
    bad = yield from _keys(ui)
    if bad is None:
        return
    yield from notice(ui, ui.text("prefs.pixels"), ui.text("prefs.self_test"))
    yield from _pixels(ui)
    yield from display(ui)
    ui.beep(2000, 400)
    rows = [ui.text("prefs.bad_keys" if bad else "prefs.good_keys")]
    if bad:
        rows.append("".join([cap(KEYS[at]) for at in bad]))
    rows.append(ui.text("prefs.beeped" if ui.prefs["sound"] else "prefs.silent"))
    yield from browse(ui, ui.text("prefs.self_test"), rows + about(ui))


def _pixels(ui: Ui) -> Flow[None]:
    ui.panel.flooded = True
    ui.panel.light()
    try:
        for columns in (b"\xff\xff", b"\x55\xaa", b"\xaa\x55"):
            ui.canvas.flood(0)
            ui.canvas.frame[:] = columns * 512
            yield Screen(())
    finally:
        ui.panel.flooded = False


def _keys(ui: Ui) -> Flow[list[int] | None]:
    """The places of the keys that failed, or None if the test was left. Each gets two tries."""
    bad: list[int] = []
    mirrored: list[int] = []
    for at in range(len(KEYS)):
        key = ""
        for _ in range(2):
            key = yield _asking(ui, at, bad, key)
            if key == "*" and not at:
                return None
            if key in (KEYS[at], KEYS[backwards(at)], TIMEOUT):
                break
        if key == KEYS[at]:
            continue
        bad.append(at)
        if key == KEYS[backwards(at)]:
            mirrored.append(at)
        if len(mirrored) == 2:  # one could be a slip of the finger
            if not (yield from _turn_round(ui)):
                return None
            bad, mirrored = [place for place in bad if place not in mirrored], []
    return bad


def _asking(ui: Ui, wanted: int, bad: list[int], got: str) -> Screen:
    beside = ["", ui.text("prefs.press", KEYS[wanted]), got and ui.text("prefs.got", got), ""]
    rows = [SMALL + ui.text("prefs.self_test")]
    for row in range(4):
        cells = []
        for at in range(4 * row, 4 * row + 4):
            face = "?" if at in bad else "." if at < wanted else KEYS[at]
            cells.append(INVERT + face + INVERT if at == wanted else face)
        rows.append(" ".join(cells) + TAB + beside[row])
    keys = ("" if wanted else ui.text("ui.back")) + TAB + ui.text("prefs.wait")
    return Screen(rows, keys, False, DEAD_MS)


def _turn_round(ui: Ui) -> Flow[bool]:
    """Asked with A and `*`, which are the same keys either way round."""
    key = yield from until("A*", wrap(ui, ui.text("prefs.backwards")), ui.text("prefs.use_so"))
    if key == "A":
        ui.prefer("keypad_reversed", not ui.prefs["keypad_reversed"])
    return key == "A"
