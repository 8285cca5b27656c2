"""The recipes that have names. Each gives only the settings in which it differs from `house`."""

from oya_engine.data import Settings

_BOARD = ", bet, common 3, bet, common 1, bet, common 1, bet"
_ONE_DRAW = "down 5, bet, exchange, bet"
_THREE_DRAWS = ", bet, exchange, bet, exchange, bet, exchange, bet"
_STUD = "down 2, up 1, bet, up 1, bet, up 1, bet, up 1, bet, down 1, bet"

# A new recipe goes last, so that the others keep their places.
# fmt: off
_NAMED: tuple[tuple[str, Settings], ...] = (
    ("pineapple", {"play": "down 3, bet, discard 1, common 3, bet, common 1, bet, common 1, bet"}),
    (
        "crazy-pineapple",
        {"play": "down 3, bet, common 3, bet, discard 1, common 1, bet, common 1, bet"},
    ),
    ("short-deck", {"pack": "short"}),
    ("omaha5", {"play": "down 5" + _BOARD, "use": "two", "limit": "pot"}),
    ("single-draw", {"play": _ONE_DRAW, "wins": "deuce-low"}),
    ("triple-draw", {"play": "down 5" + _THREE_DRAWS, "wins": "deuce-low", "limit": "fixed"}),
    ("badugi", {"play": "down 4" + _THREE_DRAWS, "wins": "badugi", "limit": "fixed"}),
    ("deuces-wild", {"play": _ONE_DRAW, "wild": "2", "forced": "antes"}),
    ("baseball", {"play": _STUD, "wild": "3-9", "extra": "4", "forced": "antes"}),
    ("follow-the-queen", {"play": _STUD, "wild": "follow-queen", "forced": "antes"}),
    ("chicago", {"play": _STUD, "wins": "high-spade", "forced": "antes"}),
)
# fmt: on
RECIPE_NAMES = tuple([name for name, _ in _NAMED])
RECIPES = dict(_NAMED)
ANY_POKER = ("any-poker", "any-poker-antes")  # for a game that no recipe covers
# These have specs of their own, and are played from a recipe only when they have an extra.
WITH_EXTRAS: dict[str, Settings] = {
    "holdem": {},
    "omaha": {"play": "down 4" + _BOARD, "use": "two", "limit": "pot"},
    "omaha8": {"play": "down 4" + _BOARD, "use": "two", "limit": "pot", "wins": "high-low"},
}


def has_antes(game: str) -> bool:
    """Told from a named recipe's or a house game's name alone. `forced` is the last setting."""
    return RECIPES.get(game, {}).get("forced") == "antes" or game.endswith("; forced antes")
