"""Help: a game's hand ranks or pay table, its flow under the settings in force, and the keys."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import browse, choose, wrap
from oya_device.ui.screen import Flow, Row, detached
from oya_engine.games import game_names, spec_of


def run(app: App) -> Flow[bool]:
    playing = app.night.game if app.live and not app.night.ended else ""
    game = playing
    while True:
        if not game:
            games = game_names()
            titles = [app.text_in("game", name) for name in games]
            choice = yield from choose(app, app.text("help.which"), titles)
            if choice is None:
                return False
            game = games[choice]
        settings = app.night.settings if game == playing else spec_of(game).defaults()
        first, _, _, lesson = _guide(app, game)
        topics = [first.strip("-"), "flow", "keys", "other", lesson.strip("-")]
        items = [topic and app.text_in("help", topic) for topic in topics]
        choice = yield from choose(app, app.text_in("game", game), items, order=(4, 0, 1, 2, 3))
        if choice is None:
            return False
        if topics[choice] == "other":
            game = ""
            continue
        if topics[choice] == "learn":
            if (yield from detached(screens.tools.lesson.run(app, game))):
                return True
            continue
        rows = _rows(app, topics[choice], game, settings)
        if (yield from browse(app, items[choice], rows)):
            return True


def _guide(app: App, game: str) -> list[str]:
    """Its first topic, that topic's notes, its flow, and any lesson: see guide.txt."""
    return [part.strip() for part in app.text_in("guide", game).split("/")]


def _rows(app: App, topic: str, game: str, settings: dict[str, Any]) -> list[Row]:
    if topic == "flow":
        return list(wrap(app, flow_text(app, game, settings)))
    if topic == "keys":
        parts = ["common"]
        if settings.get("cards") == "oya":
            parts.append("look")
        if "bets" in settings:
            parts.append("bet" if settings["bets"] else "deal")
        if settings.get("limit", "fixed") != "fixed" and settings["bets"]:
            parts.append("raise")
        text = "\n".join([app.text_in("help", "keys_" + part) for part in parts + ["card"]])
        return list(wrap(app, text))
    return screens.tools.help_ranks.rows_for(app, _guide(app, game)[1], settings)


def flow_text(app: App, game: str, settings: dict[str, Any]) -> str:
    area, paragraphs = "flow." if spec_of(game).script else "flow_more.", []
    for word in _guide(app, game)[2].split():
        name = word.lower()
        if name != word and not settings["bets"]:
            continue
        if name == "raises" and settings.get("limit", "fixed") != "fixed":
            continue
        value = settings.get(name, True)
        text = app.words.find(f"{area}{name}_{value}") or value and app.words.line(area + name)
        if text:
            paragraphs.append(text.format(double=2 * settings.get("big_blind", 0), **settings))
    return "\n".join(paragraphs)
