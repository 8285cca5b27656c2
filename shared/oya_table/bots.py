"""What a bot is told, in its own seat or as a hint for a person."""

from oya_bots import think
from oya_bots.seat import Seat, Thought
from oya_engine.night import STRONG, VERBS

from .sitting import Sitting


def thought(sitting: Sitting, player: int, level: int = 0) -> Thought:
    """Of the bot in that seat, or of one at this `level`."""
    night, round_ = sitting.night, sitting.night.round
    assert round_
    entries = [entry for step in sitting.journal.steps for entry in step if entry[0] not in VERBS]
    moves = [round_.public_entry(entry) for entry in entries]
    level = level or night.computers[player]
    return think(Seat(player, night.view(player), night.choices(player), moves, level))


def hint(sitting: Sitting, player: int) -> Thought:
    return thought(sitting, player, STRONG)
