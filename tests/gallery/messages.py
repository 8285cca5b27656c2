"""Refusals and faults, each through its own dialog with its longest details."""

import errno
from contextlib import suppress

from oya_device.screens.system import faults
from oya_device.ui.dialogs import notice
from oya_engine.games import MOST_CHIPS
from oya_table.storage.sealed import NewerFormat

from .lines import LINES, PLACEHOLDER

_NOTICES = ("night.low", "clock.too_long", "clock.too_short", "clock.too_many")


def is_message(key):
    return key.startswith(("refused.", "fault.")) or key in _NOTICES


def notices(t):
    t.alone()
    app = t.table.app
    details = {
        "refused.name-taken": [app.words.any_name(t.names[0])],
        "refused.stakes": [app.text("setting.bring_in"), app.text("setting.small_bet")],
    }
    for key in LINES:
        if is_message(key):
            figures = [MOST_CHIPS] * len(PLACEHOLDER.findall(LINES[key]["en"]))
            _read(app, notice(app, app.text(key, *details.get(key, figures))))


def _read(app, flow):
    with suppress(StopIteration):
        app.canvas.draw(next(flow))
        while True:
            app.canvas.draw(flow.send("#"))


def failures(t):
    t.alone()
    app = t.table.app
    for failure in (NewerFormat(), OSError(errno.ENOSPC), MemoryError("W" * 80)):
        app.canvas.draw(next(faults.run(app, failure, report=lambda error: None)))


SCENES = [notices, failures]
