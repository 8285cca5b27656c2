"""How often the strong level makes the same move as the players of the public Pluribus hands.

The hands are in https://github.com/uoftcprg/phh-dataset, under data/pluribus. Every fourth file
may be used for tuning, and the figures come from the other three quarters.
"""

import re
from collections import Counter

from oya_engine.night import STRONG, VERBS, Night
from oya_host.formats.phh import read_hand
from oya_host.formats.spelling import cards
from support.bot_play import computer, seat_at

FIRST_IN, RAISED, LATER, FOLDED = "first in", "facing a raise", "after the flop", "opens folded"
_KINDS = {"fold": "fold", "check": "call", "call": "call", "bet": "bet"}


def files_in(folder, for_tuning=False):
    paths = sorted(folder.rglob("*.phh"))
    return [path for at, path in enumerate(paths) if (at % 4 == 0) == for_tuning]


def decisions(path):
    """Yields each decision's row of the table, the seat, and the kind of move that was made."""
    night, entries = Night(), []
    # The reader leaves out the cards of a hand that is mucked in the end, so they are read here.
    hands = [cards(" ".join(pair)) for pair in re.findall(r"d dh p\d (..)(..)", path.read_text())]
    for entry in read_hand(path):
        if entry[0] in _KINDS:
            verbs = [earlier[0] for earlier in entries]
            seat = seat_at(night, entry[1], entries)
            seat.hand[:] = hands[seat.player]
            if seat.view["street"]:
                yield LATER, seat, _KINDS[entry[0]]
            elif "bet" in verbs:
                yield RAISED, seat, _KINDS[entry[0]]
            elif "call" not in verbs:
                yield FIRST_IN, seat, _KINDS[entry[0]]
        night.apply(entry)
        if entry[0] not in VERBS:
            entries.append(entry)


def compared(path):
    """Counts each row's decisions by whether the row is true of them."""
    counts, strong = Counter(), computer(STRONG)
    for row, seat, theirs in decisions(path):
        ours = _KINDS[strong(seat)[0]]
        counts[row, ours == theirs] += 1
        if row == FIRST_IN and theirs == "bet":
            counts[FOLDED, ours == "fold"] += 1
    return counts
