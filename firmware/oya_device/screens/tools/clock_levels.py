"""Choosing a clock's levels: a preset or the host's own."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.clock import MOST_STAKE, Clock, Level, level_number, open_night
from oya_device.ui.dialogs import choose, confirm, ending_in, notice, number
from oya_device.ui.screen import Flow

_PRESETS = ((15, 4), (8, 6), (25, 3))  # minutes a level, and levels between breaks
# Whole multiples of the first stakes, so that the same chips can pay every level.
_LADDER = (1, 2, 3, 4, 6, 8, 12, 16, 20, 30, 40, 60, 80, 120, 160, 200)


def start(app: App, sets_stakes: bool) -> Flow[bool]:
    while True:
        own = app.documents.load("clocks", [])
        items = [
            app.text_in("clock", f"preset_{at}", preset[0]) for at, preset in enumerate(_PRESETS)
        ]
        items += [clock["name"] for clock in own]
        lines = ending_in(items, app.text("clock.new"), app.text("clock.delete") * bool(own))
        choice = yield from choose(app, app.text("menu.clock"), lines, 0)
        if choice is None:
            return False
        if choice == len(lines) - 1:
            yield from _delete(app, own)
            continue
        name, editing = "", screens.tools.clock_editing
        levels: list[Level] | None
        if choice < len(_PRESETS):
            levels = yield from _preset(app, *_PRESETS[choice])
        elif choice < len(items):
            name, levels = items[choice], own[choice - len(_PRESETS)]["levels"]
        else:
            first = yield from editing.keyed_level(app, [_PRESETS[0][0]] + _opening(app))
            levels = [first] if first else []
        if levels and level_number(levels, len(levels)):
            levels = yield from editing.edited(app, levels, name, app.text("clock.go"))
            if levels:
                if app.clock:
                    app.clock.stop()
                Clock(app, editing.running(app, levels), sets_stakes).save()
                return True
        elif name:
            yield from notice(app, app.text("clock.too_short"))


def _opening(app: App) -> list[int]:
    """The small, big and ante in force, or common ones for real chips."""
    now = app.night.settings if open_night(app) else {}
    big = now.get("big_blind") or now.get("big_bet") or now.get("max_bet") or 50
    small = now.get("small_blind", now.get("small_bet", big // 2))
    return [small, big, now.get("bb_ante") or now.get("ante", 0)]


def _preset(app: App, minutes: int, between: int) -> Flow[list[Level]]:
    opening, most = _opening(app), MOST_STAKE // _LADDER[-1]
    big = yield from number(app, app.text("clock.first"), 1, most, min(most, opening[1]))
    if not big:
        return []
    first = [figure and (figure * big // opening[1] or 1) for figure in opening]
    levels: list[Level] = []
    for at, times in enumerate(_LADDER):
        if at and not at % between:
            levels.append([screens.tools.clock_editing.BREAK_MINUTES, 0, 0, 0])
        levels.append([minutes] + [min(MOST_STAKE, figure * times) for figure in first])
    return levels


def _delete(app: App, own: list[Any]) -> Flow[None]:
    names = [clock["name"] for clock in own]
    choice = yield from choose(app, app.text("clock.delete"), names)
    if choice is not None and (
        yield from confirm(app, app.text("clock.ask_delete", names[choice]))
    ):
        app.documents.save("clocks", own[:choice] + own[choice + 1 :])
