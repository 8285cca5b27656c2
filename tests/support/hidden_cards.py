"""A round of each card game, played alike whatever its face-down cards are."""

import random

from oya_engine.games.specs import GAMES
from support.table import seated

CARD_GAMES = [name for name, spec in GAMES.items() if "cards" in spec.defaults()]
LOOK = ["{hold #}", "{release #}"]
PILE = ("draw", 0), ("discard", 0, 0), ("draw", 1), ("discard", 1, 4), ("draw", 2)


def exchange(player):
    return lambda hands: ("draw", player, hands[player][:2])


# For each hand and then the board: U is a card that the rules turn up, and d one that they do not.
# The steps stop short of any showing, or end with a winner whom nobody called.
SECRETS = {
    "stud": (["ddUUUUd"] * 3 + [""], [*LOOK, *"B" * 13, *LOOK, *"CAA"]),
    "holdem": (["dd"] * 3 + ["UUUUU"], [*LOOK, *"B" * 9, *LOOK, *"C#AA"]),
    "draw-first": (["d" * 7] * 3 + [""], [*LOOK, *map(exchange, range(3)), *LOOK, "B"]),
    "blackjack": (["ddddd"] * 2 + ["Udddd", ""], [*"12", *LOOK, *"CCCB", *LOOK, *"CCC"]),
    "three-card": (["ddd"] * 3 + [""], [*"##", *LOOK, ("fold", 0), *LOOK]),
    "rummy": (["U" + "d" * 7] * 3 + ["U"], [*LOOK, *PILE, *LOOK]),
    "seven-bridge": (["U" + "d" * 8] * 3 + ["U"], [("draw", 2), ("discard", 2, 8), *PILE, *LOOK]),
}
SECRETS |= {"razz": SECRETS["stud"], "stud8": SECRETS["stud"]}
SECRETS["omaha"] = SECRETS["omaha8"] = (["dddd"] * 3 + ["UUUUU"], SECRETS["holdem"][1])
SECRETS["draw"] = (SECRETS["draw-first"][0], [*LOOK, *"C#BB", *map(exchange, range(3)), *LOOK])


def table_for(game):
    return seated(game, 3, **({"direction": "left"} if game == "seven-bridge" else {}))


def play_with_hidden_cards_from(seed, table, viewer=None):
    """Yields after each step. The cards that `viewer` may see are the same for any seed."""
    game = table.night.game
    patterns, steps = SECRETS[game]
    if viewer is not None and (game, viewer) not in (("blackjack", 2), ("three-card", 2)):
        patterns = [
            each.replace("d", "O") if at == viewer else each for at, each in enumerate(patterns)
        ]
    up = [card * 4 % 51 for card in range("".join(patterns).count("U"))]
    rest = [card for card in range(52) if card not in up]
    own = [rest.pop() for _ in range("".join(patterns).count("O"))]
    piles = {"U": up, "O": own, "d": random.Random(seed).sample(rest, len(rest))}
    *hands, board = [[piles[place].pop(0) for place in each] for each in patterns]
    table.deal(*hands, board=board)
    for step in steps:
        if isinstance(step, str):
            table.run(step)
        else:
            table.journal.add(step(hands) if callable(step) else step)
            table.run("{cut}")
        yield
