"""Help: a game's hand ranks or pay table, its flow under the settings in force, and the keys."""

from typing import Any

from oya_device.ui.dialogs import browse, choose, wrap
from oya_device.ui.game_list import further_games, pick_game
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, Row, aside
from oya_engine.games import game_names, plain_name, spec_of
from oya_table.text.words import Words


def run(ui: Ui) -> Flow[bool]:
    playing = ui.table.spec.name if ui.table.is_open else ""
    game = playing
    while True:
        if not game:
            title, more = ui.text("help.which"), further_games(ui, with_cards=False)
            game = (yield from pick_game(ui, title, game_names(), more, "", ui.words.game)) or ""
            if not game:
                return False
        settings = ui.table.glance()["settings"] if game == playing else spec_of(game).defaults()
        first, _, _, lesson = guide_to(ui.words, game)
        topics = [first.strip("-"), "flow", "keys", "other", lesson.strip("-")]
        topics.append("tips" if tips_of(ui.words, game) else "")
        items = [topic and ui.text_in("help", topic) for topic in topics]
        choice = yield from choose(ui, ui.words.game(game), items, order=(4, 0, 1, 2, 5, 3))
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


def guide_to(words: Words, game: str) -> list[str]:
    """Its first topic, that topic's notes, its flow, and any lesson: see guide.txt."""
    spec: Any = spec_of(game)
    if spec.recipe:
        from oya_table.text.recipes import guide_of

    guide = guide_of(spec.parsed) if spec.recipe else words.text_in("guide", game)
    return [part.strip() for part in guide.split("/")]


def tips_of(words: Words, game: str) -> str:
    """A line for each. It is empty for a game that has none."""
    return words.find("tips." + game) or ""


def _rows(ui: Ui, topic: str, game: str, settings: dict[Any, Any]) -> list[Row]:
    if topic == "flow":
        return list(wrap(ui, flow_text(ui.words, game, settings)))
    if topic == "tips":
        return list(wrap(ui, tips_of(ui.words, game)))
    if topic == "keys":
        parts = ["common"]
        if settings.get("cards") == "oya":
            parts.append("look")
        if spec_of(game).script:
            own_words = ui.words.find("help.keys_bet_" + plain_name(game))
            betting = "bet_" + game if own_words else "bet"
            parts.append(betting if settings.get("bets", True) else "deal")
        if settings.get("limit", "fixed") != "fixed" and settings.get("bets", True):
            parts.append("raise")
        text = "\n".join([ui.text_in("help", "keys_" + part) for part in parts + ["card"]])
        return list(wrap(ui, text))
    from .help_ranks import rows_for

    return rows_for(ui, guide_to(ui.words, game)[1], settings)


def flow_text(words: Words, game: str, settings: dict[Any, Any]) -> str:
    area, paragraphs = "flow." if spec_of(game).script else "flow_more.", []
    for word in guide_to(words, game)[2].split():
        name = word.lower()
        if name == "recipe":
            from oya_table.text import recipes

            spec: Any = spec_of(game)
            paragraphs += recipes.paragraphs(words, spec.parsed)
            continue
        if (
            name != word
            and not settings.get("bets", True)
            or name == "twice"
            and settings["twice"] == "no"
        ):
            continue
        if name == "raises" and settings.get("limit", "fixed") != "fixed":
            continue
        value = settings.get(name, True)
        text = words.find(f"{area}{name}_{value}") or value and words.line(area + name)
        if text:
            paragraphs.append(text.format(double=2 * settings.get("big_blind", 0), **settings))
    return "\n".join(paragraphs)
