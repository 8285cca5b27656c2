"""Choosing the games of a mix, in their order."""

from typing import Any

from oya_device.ui.dialogs import choose
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_table.data import Question


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    pool, title = question["pool"], ui.words.say(question["title"])
    games = [game for game in question["usual"] if game in pool]

    def word(game: str) -> str:
        name = ui.words.game(game)
        return f"{name}{TAB}{games.index(game) + 1}" if game in games else name

    last_pressed = 0  # The list stays on its page.
    while True:
        at = yield from choose(ui, title, pool, last_pressed, ui.text("ui.ok"), word)
        if at is None:
            return None
        if at < len(pool):
            last_pressed = at
            if pool[at] in games:
                games.remove(pool[at])
            else:
                games.append(pool[at])
        elif len(games) >= question["least"]:
            return games
