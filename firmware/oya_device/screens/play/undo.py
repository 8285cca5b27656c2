"""The `*` key."""

from oya_device.ui.dialogs import labels, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, Flow, fullest
from oya_table.roles import HOST

from .last_action import last_action


def run(ui: Ui) -> Flow[None]:
    offered = ui.table.menu()
    title, told, onward = ui.text("menu.undo"), ui.text("ui.no_undo"), ui.text("ui.ok")
    if "undo" in offered:
        question = ui.table.converse(("undo",)).question
        assert question
        title, onward = ui.words.say(question["title"]), ui.text("ui.do_undo")
        told = fullest(last_action(ui, question["events"]))
        if "hint" in question:
            told += "\n" + ui.words.say(question["hint"])
    redo = ui.text("ui.redo") if "redo" in offered else ""
    keys = labels(ui.text("ui.back"), redo, onward)
    key = yield from until("*#A" if redo else "*#", [SMALL + title] + wrap(ui, told), keys)
    if key == "A":
        ui.submit(HOST, ("redo",))
    elif key == "#" and "undo" in offered:
        ui.submit(HOST, ("undo", True))
