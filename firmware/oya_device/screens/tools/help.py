"""Help: a game's hand ranks or pay table, its flow under the settings in force, and the keys."""

from typing import Any

from oya_device.ui.dialogs import browse, choose, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, Row, aside
from oya_engine.games import game_names, spec_of


def run(ui: Ui) -> Flow[bool]:
    playing = ui.table.spec.name if ui.table.is_open else ""
    game = playing
    while True:
        if not game:
            games = game_names()
            titles = [ui.text_in("game", name) for name in games]
            choice = yield from choose(ui, ui.text("help.which"), titles)
            if choice is None:
                return False
            game = games[choice]
        settings = ui.table.glance()["settings"] if game == playing else spec_of(game).defaults()
        first, _, _, lesson = _guide(ui, game)
        topics = [first.strip("-"), "flow", "keys", "other", lesson.strip("-")]
        items = [topic and ui.text_in("help", topic) for topic in topics]
        choice = yield from choose(ui, ui.text_in("game", game), items, order=(4, 0, 1, 2, 3))
        if choice is None:
            return False
        if topics[choice] == "other":
            game = ""
            continue
        if topics[choice] == "learn":
            if (yield from aside(_lesson, ui, game)):
                return True
            continue
        rows = _rows(ui, topics[choice], game, settings)
        if (yield from browse(ui, items[choice], rows)):
            return True


def _lesson(ui: Ui, game: str) -> Flow[bool]:
    from .lesson import run

    return run(ui, game)


def _guide(ui: Ui, game: str) -> list[str]:
    """Its first topic, that topic's notes, its flow, and any lesson: see guide.txt."""
    return [part.strip() for part in ui.text_in("guide", game).split("/")]


def _rows(ui: Ui, topic: str, game: str, settings: dict[Any, Any]) -> list[Row]:
    if topic == "flow":
        return list(wrap(ui, flow_text(ui, game, settings)))
    if topic == "keys":
        parts = ["common"]
        if settings.get("cards") == "oya":
            parts.append("look")
        if "bets" in settings:
            own_words = ui.words.find("help.keys_bet_" + game)
            betting = "bet_" + game if own_words else "bet"
            parts.append(betting if settings["bets"] else "deal")
        if settings.get("limit", "fixed") != "fixed" and settings["bets"]:
            parts.append("raise")
        text = "\n".join([ui.text_in("help", "keys_" + part) for part in parts + ["card"]])
        return list(wrap(ui, text))
    from .help_ranks import rows_for

    return rows_for(ui, _guide(ui, game)[1], settings)


def flow_text(ui: Ui, game: str, settings: dict[Any, Any]) -> str:
    area, paragraphs = "flow." if spec_of(game).script else "flow_more.", []
    for word in _guide(ui, game)[2].split():
        name = word.lower()
        if name != word and not settings["bets"]:
            continue
        if name == "raises" and settings.get("limit", "fixed") != "fixed":
            continue
        value = settings.get(name, True)
        text = ui.words.find(f"{area}{name}_{value}") or value and ui.words.line(area + name)
        if text:
            paragraphs.append(text.format(double=2 * settings.get("big_blind", 0), **settings))
    return "\n".join(paragraphs)
