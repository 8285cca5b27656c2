"""The rows of the standings. Amounts of money are in cents or yen."""

from typing import Any, NamedTuple


class Place(NamedTuple):
    place: int
    player: int
    score: int  # points, or chips
    missed: int  # rounds of the match


class Payout(NamedTuple):
    fee: int
    prize: int


class Contest(NamedTuple):
    """A match or a tournament."""

    game: str  # of a match; empty for a tournament
    start: int  # the night's rounds before it
    end: int
    places: list[Place]
    payouts: list[Payout]  # one for each place, where there is a prize pool


class Cash(NamedTuple):
    """A player's chips, where those are owed."""

    place: int
    player: int
    held: int
    paid: int
    taken: int
    net: int


class Account(NamedTuple):
    """A player's chips and prizes together, in money."""

    place: int
    player: int
    paid: int
    taken: int
    net: int


def contest_from(saved: list[Any]) -> Contest:
    game, start, end, places, payouts = saved
    return Contest(game, start, end, [Place(*row) for row in places], [Payout(*p) for p in payouts])
