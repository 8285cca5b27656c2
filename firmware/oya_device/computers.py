"""The computers at this table: what they are told, their names, and their chips."""

from oya_bots import think
from oya_bots.seat import Seat, Thought
from oya_engine.data import NewEntry
from oya_engine.night import Night
from oya_engine.seating import PLAYING

from .app import App

_MOST_BUY_INS = 4


def thought(app: App, player: int, level: int = 0) -> Thought | None:
    """Of the computer in that seat, or of one at this `level`. None for a person."""
    level, table = level or app.night.computers[player], app.table
    if not level:
        return None
    view, choices = table.private_view(player), app.night.choices(player)
    return think(Seat(player, view, choices, table.moves(), level))


def fresh_names(app: App, taken: list[str], count: int) -> list[str]:
    usual, known = app.text("computer.names").split(), [name.lower() for name in taken]
    names = usual + [f"{usual[0]}{number}" for number in range(2, len(taken) + count + 2)]
    return [name for name in names if name.lower() not in known][:count]


def upkeep(night: Night) -> list[NewEntry]:
    """Outside a tournament a broke computer rebuys a few times, and then leaves if it can."""
    entries: list[NewEntry] = []
    ledger, able = night.ledger, len(night.able())
    buy_in = ledger.buy_in or night.spec.chips
    if night.suits_computers and night.counts_chips and not night.tournament:
        for player in night.seating.present():
            plays = night.computers[player] and night.seating.status[player] == PLAYING
            if plays and ledger.chips[player] <= 0:
                lost = ledger.bought[player] - ledger.cashed[player]
                if lost >= _MOST_BUY_INS * buy_in and able > 1:
                    entries.append(("leave", player))
                else:
                    entries.append(("rebuy", player, buy_in - ledger.chips[player]))
                    able += 1
    return entries
