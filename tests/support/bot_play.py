"""Rounds played by computers and other strategies, straight on the engine."""

from hashlib import sha256

from oya_bots import first_move, think
from oya_bots.seat import Seat
from oya_engine.choosing import details_within
from oya_engine.games.every import GAMES, NAMES
from oya_engine.night import REVISION, STRONG, Night
from oya_host.formats.record import read_record
from random_moves import Chance, choose

DEALT = [name for name in NAMES if "cards" in GAMES[name].defaults()]


def finished(thought):
    try:
        while True:
            next(thought)
    except StopIteration as done:
        return done.value


def computer(level):
    """A strategy: it is given a `Seat`, and returns a choice or None."""

    def strategy(seat):
        seat.level = level
        return finished(think(seat))[0]

    return strategy


def at_random(seat):
    if not seat.choices or "claim" in seat.choices and seat.view["turn"] != seat.player:
        return None
    return choose(_OneSeat(seat), Chance(seat.noise()), False)[1]


class _OneSeat:
    def __init__(self, seat):
        self._seat = seat

    def view(self):
        return self._seat.view

    def choices(self, player):
        return self._seat.choices if player == self._seat.player else {}


def table_of(game, stacks, **settings):
    """`stacks` has a number for each player, or None for the game's own."""
    night = Night()
    night.apply(("game", game))
    for player, chips in enumerate(stacks):
        night.apply(("join", f"P{player}", 0, GAMES[game].chips if chips is None else chips))
    for name, value in settings.items():
        night.apply(("set", name, value))
    return night


def seat_at(night, player, entries, level=0, seed=0):
    moves = [night.round.public_entry(entry) for entry in entries]
    return Seat(player, night.view(player), night.choices(player), moves, level, seed)


def position(text, level=STRONG, seed=0):
    """The seat that is to act where a record stops. Its lines are parted by semicolons."""
    night = table_of("stud", [])
    entries = list(read_record(text.replace("; ", "\n").splitlines(), night))
    moves = entries[[entry[0] for entry in entries].index("round") + 1 :]
    return seat_at(night, night.round.turn, moves, level, seed)


def moves_of(night, strategies, deal):
    """Deals a round and plays it. Yields the entries so far before each move, and checks each."""

    def thought_of(player):
        yield
        return strategies[player](seat_at(night, player, entries, 0, deal)), {}

    night.apply(("round", REVISION, sha256(str(deal).encode()).digest()))
    entries = []
    while night.in_round:
        yield entries
        player, choice = finished(first_move(night.view(), thought_of))
        details = details_within(night.offer(player, choice[0]), tuple(choice[1:]))
        entries.append(night.round.entry_for(player, (choice[0],) + details))
        night.apply(entries[-1])
