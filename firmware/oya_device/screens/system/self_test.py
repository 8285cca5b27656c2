"""The self-test: every key, every pixel and the buzzer. It recognises a backwards keypad."""

from oya_device.app import App
from oya_device.hal.keypad import backwards
from oya_device.hal.pins import KEYS
from oya_device.ui.dialogs import browse, notice, until, wrap
from oya_device.ui.screen import INVERT, SMALL, TAB, TIMEOUT, Flow, Screen, cap

from .preferences import about, display

DEAD_MS = 10_000  # with no press, the key asked for is taken to be dead


def run(app: App) -> Flow[None]:
    bad = yield from _keys(app)
    if bad is None:
        return
    yield from notice(app, app.text("prefs.pixels"), app.text("prefs.self_test"))
    yield from _pixels(app)
    yield from display(app)
    app.beep(2000, 400)
    rows = [app.text("prefs.bad_keys" if bad else "prefs.good_keys")]
    rows += ["".join([cap(KEYS[at]) for at in bad])] * bool(bad)
    rows.append(app.text("prefs.beeped" if app.prefs["sound"] else "prefs.silent"))
    yield from browse(app, app.text("prefs.self_test"), rows + about(app))


def _pixels(app: App) -> Flow[None]:
    app.panel.flooded = True
    app.panel.light()
    try:
        for columns in (b"\xff\xff", b"\x55\xaa", b"\xaa\x55"):
            app.canvas.flood(0)
            app.canvas.frame[:] = columns * 512
            yield Screen(())
    finally:
        app.panel.flooded = False


def _keys(app: App) -> Flow[list[int] | None]:
    """The places of the keys that failed, or None if the test was left. Each gets two tries."""
    bad: list[int] = []
    mirrored: list[int] = []
    for at in range(len(KEYS)):
        key = ""
        for _ in range(2):
            key = yield _asking(app, at, bad, key)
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
            if not (yield from _turn_round(app)):
                return None
            bad, mirrored = [place for place in bad if place not in mirrored], []
    return bad


def _asking(app: App, wanted: int, bad: list[int], got: str) -> Screen:
    beside = ["", app.text("prefs.press", KEYS[wanted]), got and app.text("prefs.got", got), ""]
    rows = [SMALL + app.text("prefs.self_test")]
    for row in range(4):
        cells = []
        for at in range(4 * row, 4 * row + 4):
            face = "?" if at in bad else "." if at < wanted else KEYS[at]
            cells.append(INVERT + face + INVERT if at == wanted else face)
        rows.append(" ".join(cells) + TAB + beside[row])
    keys = app.text("ui.back") * (not wanted) + TAB + app.text("prefs.wait")
    return Screen(rows, keys, False, DEAD_MS)


def _turn_round(app: App) -> Flow[bool]:
    """Asked with A and `*`, which are the same keys either way round."""
    key = yield from until("A*", wrap(app, app.text("prefs.backwards")), app.text("prefs.use_so"))
    if key == "A":
        app.prefer("keypad_reversed", not app.prefs["keypad_reversed"])
    return key == "A"
