"""Deals that differ only in the cards that someone cannot see."""

import random

LOOK = "{hold #}{release #}"
# For each family: a hand's cards and the board's, where U is one that the rules turn up and d one
# that they do not; and keys that play the first few steps.
OPENINGS = {
    "stud": ("ddUUUUd", "", [LOOK, *"BBBBB", LOOK]),
    "omaha8": ("dddd", "UUUUU", [LOOK, *"BBBBB", LOOK]),
    "draw": ("d" * 7, "", [LOOK, "C#", "B", LOOK]),
    "rummy": ("U" + "d" * 7, "U", [LOOK, "A", "{wait 100}"]),
    "three-card": ("ddd", "", ["#", "#", LOOK]),
}


def deal_hiding(table, seed, viewer):
    """Only the cards that `viewer` may not see depend on the seed."""
    hand, board, _ = OPENINGS[table.night.game]
    patterns = [hand.replace("d", "U") if player == viewer else hand for player in range(3)]
    seen = [card * 4 % 51 for card in range("".join([*patterns, board]).count("U"))]
    hidden = [card for card in range(52) if card not in seen]
    random.Random(seed).shuffle(hidden)
    piles = {"U": seen, "d": hidden}
    *hands, board = [[piles[place].pop(0) for place in each] for each in [*patterns, board]]
    table.deal(*hands, board=board)


# Ann draws the Q♠. Cho can call her 5♥, and then go out.
RUMMY = "5h 2c 9c Jc Kc 2d 9d Qs", "3h 4s 9h Jh Kh 2s Jd", "5c 5d 6s 7s 8s 9s Td"
