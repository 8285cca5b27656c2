"""How to play: a game's aim and a turn in a few screens, and then a round to practise on."""

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import confirm, labels, wrap
from oya_device.ui.screen import SMALL, TAB, Flow, Screen, detached

_PAGES = 5
_RIVALS = [1, 1]  # easy computers


def run(app: App, game: str) -> Flow[bool]:
    """True if the practice has begun."""
    page, title = 1, app.text_in("game", game)
    while 0 < page <= _PAGES + 1:
        practice = page > _PAGES
        text = app.text("learn.practice") if practice else app.text_in("learn", f"{game}_{page}")
        rows = [(f"{SMALL}{title}{TAB}{page}/{_PAGES + 1}", SMALL + title)] + wrap(app, text)
        keys = labels(app.text("ui.back"), app.text("learn.try" if practice else "ui.next"))
        key = yield Screen(rows, keys)
        page += (key == "#") - (key == "*")
    open_night = app.live and not app.night.ended
    if not page or open_night and not (yield from confirm(app, app.text("learn.set_aside"))):
        return False
    plan = screens.setup.plans.plan_of(game, {})
    yield from detached(screens.setup.alone.begin(app, plan, _RIVALS))
    return True
