"""Help follows the game and its settings, and every page of it fits."""

import pytest

from oya_engine.games.every import GAMES, NAMES
from support.lists import every_page
from support.menus import alone, menu, pick
from support.table import seated


def read(game, topic, **settings):
    table = seated(game, 2, **settings)
    menu(table, "help", "help." + topic)
    return " ".join(every_page(table).split())


@pytest.mark.parametrize(
    ("game", "topic", "settings", "said", "unsaid"),
    [
        ("stud", "flow", {"bring_in": 3, "big_bet": 40}, "lowest up card brings in for 3", "20"),
        ("stud", "flow", {"ante": 0, "open_pair": False}, "Raises a round: 3. The best", "ante"),
        ("razz", "flow", {}, "highest up card brings in", "pair"),
        ("holdem", "flow", {"limit": "fixed"}, "Bets are 10, and 20 from the third", "No limit"),
        ("holdem", "flow", {"bb_ante": 7}, "big blind antes 7", "Raises a round"),
        ("omaha8", "flow", {"bets": False}, "exactly two", "Blinds"),
        ("draw", "flow", {"draw_min": 3, "max_bet": 0}, "If 3 or more", "at most"),
        ("draw", "ranks", {}, "the one with the ♠ wins", "Five of a kind"),
        ("draw-first", "ranks", {"joker": True}, "Five of a kind A A A A ★ Royal flush", "Low"),
        ("stud8", "ranks", {}, "8 or under", "★"),
        ("blackjack", "pays", {"three_sevens": 7}, "J♠ and A♠ x3 Three sevens x7", "x0"),
        ("three-card", "pays", {}, "Straight flush Trips Straight Flush Pair", "Quads"),
        ("three-card", "pays", {"pair_plus": [35, 25, 6, 3, 1]}, "Flush 3:1 Pair 1:1", "40"),
        ("three-card", "pays", {"pair_plus": [40, 30, 6, 3, 1]}, "Average loss 7.28%", "2.32"),
        ("three-card", "pays", {"prime": [4, 9]}, "Average gain", "3.62"),
        ("seven-bridge", "flow", {}, "Meld before you lay off", "Rummy"),
        ("seven-bridge", "tips", {}, "Gin pays double", "dealer"),
        ("rummy", "flow", {"target": 250, "both_ends": True}, "ends at 250", "one end"),
        ("seven-bridge", "points", {"ace": 15, "sevens": "double"}, "Ace 15", "x3"),
        ("score", "flow", {"wins": "low"}, "lowest total wins", "ends at"),
        ("holdem", "keys", {"cards": "real"}, "half pot", "Hold"),
    ],
)
def test_it_follows_the_settings(game, topic, settings, said, unsaid):
    text = read(game, topic, **settings)
    assert said in text
    assert unsaid not in text


def extremes(game):
    """Every choice of every setting at least once, with the least and the most of each figure."""
    for turn in range(3):
        settings = {}
        for name, default, allowed in GAMES[game].settings:
            value = allowed[turn % len(allowed)]
            settings[name] = [value] * len(default) if isinstance(default, list) else value
        yield settings


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", NAMES)
def test_every_page_fits(game, language):
    table = seated(game, 2, language=language)
    menu(table, "help")
    topics = len(every_page(table).splitlines()) - 1
    for settings in extremes(game):
        table.night.settings.update(settings)
        for digit in "123"[:topics]:
            table.tap(digit)
            text = every_page(table)
            assert text
            assert "{" not in text
            table.tap("*")


def test_with_no_night_it_asks_which_game():
    table = alone()
    menu(table, "help", "game.razz")
    pick(table, "help.ranks")
    assert table.text.splitlines()[1] == "5-4-3-2-A"
