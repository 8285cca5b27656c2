"""What players did last, which is the usual answer when they do it again.

It is read from the journal, so it follows an undo and outlasts a power cut.
"""

from oya_engine.data import Verb

from .sitting import Sitting
from .storage.history import chapters_back
from .storage.journal import entry_in
from .storage.sealed import Damaged

_ROUNDS_RECALLED = 30  # Each is a read of the flash.


def last_amount(sitting: Sitting, verb: Verb) -> int | None:
    """Of this round's last move of that kind."""
    amounts = [entry[-1] for step in sitting.journal.steps if (entry := entry_in(step, verb))]
    return amounts[-1] if amounts else None


def last_stakes(sitting: Sitting, players: list[int]) -> dict[int, list[int]]:
    """By player, their Ante, Pair Plus and Prime in the latest rounds before this one."""
    this_round = sitting.journal.head.night, sitting.night.rounds
    if sitting.last_stakes[0] != this_round:  # They are read once a round.
        sitting.last_stakes = this_round, _read_stakes(sitting, players)
    return sitting.last_stakes[1]


def _read_stakes(sitting: Sitting, players: list[int]) -> dict[int, list[int]]:
    stakes: dict[int, list[int]] = {}
    chapters = chapters_back(sitting.journal.archive, sitting.journal.head)
    try:
        for _, (_, steps) in zip(range(_ROUNDS_RECALLED), chapters):
            for step in steps:
                bet = entry_in(step, "bet")
                if bet and len(bet) == 5:
                    stakes.setdefault(bet[1], list(bet[2:]))
            if all(player in stakes for player in players):
                break
    except Damaged:
        pass
    return stakes
