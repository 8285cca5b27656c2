"""How to play: a game's aim and a turn in a few screens, and then a round to practise on."""

from oya_device.screens import routes
from oya_device.ui.dialogs import labels, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Screen, aside

_PAGES = 5


def run(ui: Ui, game: str) -> Flow[bool]:
    """True if the practice has begun."""
    page, title = 1, ui.text_in("game", game)
    while 0 < page <= _PAGES + 1:
        practice = page > _PAGES
        text = ui.text("learn.practice") if practice else ui.text_in("learn", f"{game}_{page}")
        rows = [(f"{SMALL}{title}{TAB}{page}/{_PAGES + 1}", SMALL + title)] + wrap(ui, text)
        keys = labels(ui.text("ui.back"), ui.text("learn.try" if practice else "ui.next"))
        key = yield Screen(rows, keys)
        if key in ("#", "*"):
            page += 1 if key == "#" else -1
    return page > 0 and (yield from aside(routes.choice, ui, ("practice", game)))
