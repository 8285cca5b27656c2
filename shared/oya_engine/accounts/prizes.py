"""Sharing out a tournament's prize pool."""

from .ledger import split
from .money import in_proportion

_CERTAIN = 10**12


def suggested_shares(entrants: int) -> list[int]:
    if entrants < 8:
        return [100] if entrants < 5 else [65, 35]
    return [50, 30, 20] if entrants < 16 else [40, 30, 20, 10]


def prize_list(pool: int, shares: list[int], places: int, step: int) -> list[int]:
    """A prize for each place, rounded down to the step. First place takes what is left over."""
    prizes = [pool * share // sum(shares) // step * step for share in shares] + [0] * places
    return [pool - sum(prizes[1:places])] + prizes[1:places]


def prizes_for(places: list[int], prizes: list[int]) -> list[int]:
    """What each of these rising places wins. Players who tie share the prizes that they span."""
    won: list[int] = []
    while len(won) < len(places):
        ways = places.count(places[len(won)])
        won += split(sum(prizes[len(won) : len(won) + ways]), ways)
    return won


def icm(stacks: list[int], prizes: list[int]) -> list[int]:
    """What each stack is worth, if each place in turn is won in proportion to the chips left."""
    worth = [0] * len(stacks)
    # The chance that the places so far went to each set of stacks. A set has a bit for each stack.
    chances = {0: _CERTAIN}
    prizes = prizes[: len(stacks)]
    for prize in prizes:
        before, chances = chances, {}
        for placed, chance in before.items():
            left = [at for at in range(len(stacks)) if not (placed >> at) & 1]
            chips = sum([stacks[at] for at in left])
            for at in left:
                part = chance * stacks[at] // chips
                worth[at] += part * prize
                chances[placed | (1 << at)] = chances.get(placed | (1 << at), 0) + part
    return in_proportion(sum(prizes), worth) if any(worth) else worth
