"""What a bot is told, in its own seat or as a hint for a person."""

from oya_bots import think
from oya_bots.seat import Seat, Thought
from oya_engine.data import Entry
from oya_engine.night import STRONG, VERBS, Night

from .sitting import Sitting


def seat_of(night: Night, moves: list[Entry], player: int, level: int) -> Seat:
    """`moves` are the round's so far. The seat is given only what the table saw of them."""
    round_ = night.round
    assert round_
    public = [round_.public_entry(entry) for entry in moves]
    return Seat(player, night.view(player), night.choices(player), public, level)


def thought(sitting: Sitting, player: int, level: int = 0) -> Thought:
    """Of the bot in that seat, or of one at this `level`."""
    night = sitting.night
    moves = [entry for step in sitting.journal.steps for entry in step if entry[0] not in VERBS]
    return think(seat_of(night, moves, player, level or night.computers[player]))


def hint(sitting: Sitting, player: int) -> Thought:
    return thought(sitting, player, STRONG)
