"""Choosing a clock's levels: a preset, the host's own, or those that are running."""

from typing import Any

from oya_device.ui.dialogs import choose, confirm, ending_in, notice, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow
from oya_engine.schedule import Level
from oya_table.data import Question
from oya_table.levels import MOST_FIRST_STAKE, PRESETS, preset_levels

from .level_editing import Editing, keyed_level


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    if "opening" in question:
        return _new(ui, question["opening"])
    return _revised(ui, question["usual"])


def _revised(ui: Ui, running: dict[str, Any]) -> Flow[Any]:
    editing = Editing(ui, [Level(*level) for level in running["levels"]], running["playing"])
    if (yield from editing.run("", ui.text("ui.ok"))):
        return {"levels": editing.levels, "playing": editing.playing}
    return None


def _new(ui: Ui, opening: list[int]) -> Flow[Any]:
    while True:
        own = ui.table.documents.load("clocks", [])
        items = [ui.text_in("clock", f"preset_{at}", row[0]) for at, row in enumerate(PRESETS)]
        items += [clock["name"] for clock in own]
        lines = ending_in(items, ui.text("clock.new"), ui.text("clock.delete") if own else "")
        at = yield from choose(ui, ui.text("menu.clock"), lines, 0)
        if at is None:
            return None
        name, levels = "", []
        if at < len(PRESETS):
            usual = min(MOST_FIRST_STAKE, opening[1])
            if big := (yield from number(ui, ui.text("clock.first"), 1, MOST_FIRST_STAKE, usual)):
                levels = preset_levels(PRESETS[at], opening, big)
        elif at < len(items):
            name, levels = items[at], [Level(*row) for row in own[at - len(PRESETS)]["levels"]]
        elif at == len(lines) - 1:
            yield from _delete(ui, own)
        elif first := (yield from keyed_level(ui, Level(PRESETS[0][0], *opening))):
            levels = [first]
        if any(level.big for level in levels):
            editing = Editing(ui, levels, None)
            if (yield from editing.run(name, ui.text("clock.go"))):
                return {"levels": editing.levels}
        elif name:
            yield from notice(ui, ui.text("clock.too_short"))


def _delete(ui: Ui, own: list[Any]) -> Flow[None]:
    names = [clock["name"] for clock in own]
    at = yield from choose(ui, ui.text("clock.delete"), names)
    if at is not None and (yield from confirm(ui, ui.text("clock.ask_delete", names[at]))):
        ui.table.documents.save("clocks", own[:at] + own[at + 1 :])
