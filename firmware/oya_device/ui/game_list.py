"""Picking a game from the usual list, or from the further ones behind its last line."""

from collections.abc import Callable

from oya_engine.games import HOUSE, more_game_names, plain_name
from oya_table.plans import house_rules

from .dialogs import NINTH, choose
from .interface import Ui
from .screen import Flow, cap

_FIRST_GROUP = 8  # lines


def pick_game(
    ui: Ui,
    title: str,
    games: list[str],
    more: list[str],
    usual: str,
    word: Callable[[str], str],
    keeps_first_page: bool = False,
) -> Flow[str | None]:
    """`#` takes the `usual` one, if there is one.

    With `keeps_first_page`, the list opens where the digits are the usual ones, wherever that is.
    """
    default, done = games.index(usual) if usual and usual in games else None, ""
    if usual and (default is None or keeps_first_page and default >= _FIRST_GROUP):
        default, done = None, cap("#") + word(usual)
    further = ui.text("menu.more_poker")
    while True:
        at = yield from choose(ui, title, games, default, done, word, ninth=further)
        if at is None:
            return None
        if at != NINTH:
            return usual if at == len(games) else games[at]
        at = yield from choose(ui, further, more, word=word)
        if at is not None:
            return more[at]


def further_games(ui: Ui, with_cards: bool) -> list[str]:
    """The named recipes, and then the house games, tonight's among them."""
    games = more_game_names(with_cards)
    tonights = [ui.table.spec.name] if ui.table.has_night else []
    for game in [rule["game"] for rule in house_rules(ui.table.documents)] + tonights:
        if plain_name(game) == HOUSE and game not in games:
            games.append(game)
    return games
