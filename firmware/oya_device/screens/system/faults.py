"""The one error screen. Whatever went wrong, the saved night has not been touched."""

from oya_device import screens
from oya_device.app import App
from oya_device.storage.sealed import NewerFormat
from oya_device.storage.shelf import open_live
from oya_device.ui.dialogs import labels, until, wrap
from oya_device.ui.screen import SMALL, Flow

_NO_SPACE = 28


def failed(app: App) -> Flow[None]:
    """`#` starts again from the flash. The menu is a way round a fault that would only recur."""
    error = app.failure
    assert error
    if isinstance(error, NewerFormat):
        yield from until((), wrap(app, app.text("fault.newer")), "")
    if isinstance(error, OSError) and error.args and error.args[0] == _NO_SPACE:
        rows = wrap(app, app.text("fault.full"))
    else:
        app.board.report(error)
        rows = wrap(app, app.text("fault.bug")) + [SMALL + repr(error)[:25]]
    key = yield from until("#D", rows, labels(app.text("ui.menu"), app.text("ui.next")))
    app.failure = app.live = None  # the fault may have left the night half replayed
    if key == "D":
        try:
            app.live = open_live(app.board.files, app.notices)
        except Exception:  # the fault again, so the way round it is the home screen
            pass
        yield from screens.menu.run(app) if app.live else screens.menu.home(app)
