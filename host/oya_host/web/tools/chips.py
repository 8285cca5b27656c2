"""Sums for real chips: side pots, ICM shares, and a tournament's prizes."""

from oya_device.screens.tools.pots import called_of
from oya_engine.accounts import prizes as prize_sums
from oya_engine.accounts.ledger import split
from oya_engine.accounts.terms import MOST_PRIZES
from oya_engine.pots import layer
from oya_engine.seating import SEATS
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked, Drawn
from oya_table.books import running_tournament

COUNTS = range(2, SEATS + 1)  # of players
_STILL_IN, _FOLDED = 0, -1  # in place of a hand's rank at the showdown


def pots(room: Room, asked: Asked) -> Drawn:
    players = range(asked.one_of("count", COUNTS, 3))
    options = [_STILL_IN, _FOLDED, *range(1, len(players) + 1)]
    put, dead = [asked.chips(f"put{player}") for player in players], asked.chips("dead")
    ranks = [asked.one_of(f"rank{player}", options, _STILL_IN) for player in players]
    live = [player for player in players if ranks[player] != _FOLDED]
    drawn: Drawn = {"put": put, "dead": dead, "ranks": ranks, "options": options}
    if not (all(put) and live):
        return drawn
    called = called_of(put)
    back = [chips - rest for chips, rest in zip(put, called, strict=True)]
    layers, takes, undecided = layer(called, live, dead), list(back), []
    for number, pot in enumerate(layers):
        best = min((ranks[player] for player in pot.players if ranks[player]), default=_STILL_IN)
        if best == _STILL_IN and pot.players[1:]:
            undecided.append((number, [str(player + 1) for player in pot.players]))
            continue
        winners = [player for player in pot.players if ranks[player] == best]
        for player, chips in zip(winners, split(pot.amount, len(winners)), strict=True):
            takes[player] += chips
    drawn |= {"pots": layers, "back": back, "undecided": undecided}
    return drawn | {"takes": [] if undecided else takes}


def icm(room: Room, asked: Asked) -> Drawn:
    count = asked.one_of("count", COUNTS, 3)
    stacks = [asked.chips(f"stack{at}") for at in range(count)]
    paid = [asked.chips(f"prize{at}") for at in range(min(count, MOST_PRIZES))]
    in_order = paid == sorted(paid, reverse=True)
    cents = [100 * prize for prize in paid if prize]
    worth = prize_sums.icm(stacks, cents) if all(stacks) and cents and in_order else []
    return {"stacks": stacks, "prizes": paid, "worth": worth, "in_order": in_order}


def prizes(room: Room, asked: Asked) -> Drawn:
    table = room.table
    if not (table.is_open and table.glance()["alive"] is not None):
        return {"prizes": [], "currency": ""}
    return {"prizes": running_tournament(table.sitting)[2], "currency": table.glance()["currency"]}
