"""How to play: a game's aim and a turn in a few screens, and then a round to practise on."""

from oya_device.screens import routes
from oya_device.ui.dialogs import labels, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Screen, aside
from oya_table.text.words import Words


def pages_of(words: Words, game: str) -> list[str]:
    """It is empty for a game that has no lesson."""
    pages: list[str] = []
    while words.find(key := f"learn.{game}_{len(pages) + 1}"):
        pages.append(words.line(key))
    return pages


def run(ui: Ui, game: str) -> Flow[bool]:
    """True if the practice has begun."""
    pages = pages_of(ui.words, game) + [ui.text("learn.practice")]
    page, title = 1, ui.text_in("game", game)
    while 0 < page <= len(pages):
        heading = f"{SMALL}{title}{TAB}{page}/{len(pages)}", SMALL + title
        onward = ui.text("ui.next" if page < len(pages) else "learn.try")
        key = yield Screen(
            [heading] + wrap(ui, pages[page - 1]), labels(ui.text("ui.back"), onward)
        )
        if key in ("#", "*"):
            page += 1 if key == "#" else -1
    return page > 0 and (yield from aside(routes.choice, ui, ("practice", game)))
