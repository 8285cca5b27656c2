"""The small named records that a game's spec and its offers are made from."""

from typing import Any, Literal, NamedTuple


class Ask(NamedTuple):
    """A detail of a move, for whoever makes it to fill in.

    A `number` lies between the least and the most, and a `player` is one of the pool. `cards`,
    `ranks` and `players` are that many of the pool. `totals` is a number for each player, within
    the pair of bounds that the pool gives them.
    """

    kind: Literal["number", "player", "cards", "ranks", "players", "totals"]
    least: int
    most: int
    pool: list[Any]


class Bounds(NamedTuple):
    """The least and the most that a figure may be."""

    least: int
    most: int


class Size(NamedTuple):
    """One of the usual bets, such as `half_pot`, and the total that it comes to."""

    name: str
    total: int


class Deal(NamedTuple):
    """A step of a poker script: cards for each player, and for the board."""

    down: int
    up: int
    board: int
