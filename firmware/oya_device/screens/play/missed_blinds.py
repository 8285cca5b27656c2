"""Asking how those who missed the big blind come in."""

from oya_device.app import App
from oya_device.ui.dialogs import choose
from oya_device.ui.screen import Flow
from oya_device.ui.wizard import each
from oya_engine.data import NewEntry, Verb

_VERBS: tuple[Verb, ...] = ("post", "wait")  # a third line waives it, which needs no entry


def run(app: App) -> Flow[list[NewEntry] | None]:
    """Digits answer and `#` does not, so that a habitual `#` posts nobody's chips."""
    night, owing = app.night, app.night.owing_blind()
    items = [app.text("people.post", night.settings["big_blind"])]
    items += [app.text("people.wait"), app.text("people.waive")]
    titles = [app.text("people.missed", night.names[player]) for player in owing]
    answers = yield from each(titles, lambda title: choose(app, title, items))
    return answers and [(_VERBS[at], p) for p, at in zip(owing, answers) if at < len(_VERBS)]
