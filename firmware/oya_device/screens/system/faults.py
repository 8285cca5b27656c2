"""The one error screen. Whatever went wrong, the saved night has not been touched."""

from collections.abc import Callable

from oya_device.ui.dialogs import labels, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, Flow
from oya_table.storage.sealed import NewerFormat

_NO_SPACE = 28


def run(ui: Ui, error: Exception, report: Callable[[Exception], None]) -> Flow[bool]:
    """`#` starts again from the flash. True if the host asks for the menu instead."""
    if isinstance(error, NewerFormat):
        yield from until((), wrap(ui, ui.text("fault.newer")), "")
    if isinstance(error, OSError) and error.args and error.args[0] == _NO_SPACE:
        rows = wrap(ui, ui.text("fault.full"))
    else:
        report(error)
        rows = wrap(ui, ui.text("fault.bug")) + [SMALL + repr(error)[:25]]
    return (yield from until("#D", rows, labels(ui.text("ui.menu"), ui.text("ui.next")))) == "D"
