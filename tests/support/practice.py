"""Rounds against computers in which every move is the test's own."""

from oya_bots import first_move
from oya_engine.night import EASY, REVISION
from oya_host.formats.spelling import cards
from oya_table import bots, moves
from support.bot_play import at_random, finished

SHOVE = (1, "bet", 1000)  # Of two players, the second has the button and acts first.


def play(table, hands, *script, board="2c 5d 9h Js 3c"):
    """Deals these hands, and makes each move of the script, which names its player first."""
    lists = [*map(cards, hands), cards(board) if board else None]
    table.journal.add(("round", REVISION, lists))
    for player, *choice in script:
        moves.play(table.app.table.sitting, player, tuple(choice))
    table.wait(700)


def play_out(table, whims=3):
    """A round as the easy level plays it, but one in `whims` of a person's moves is random."""
    sitting = table.app.table.sitting

    def thought_of(player):
        seat = bots.seat_of(sitting.night, _moves(sitting), player, EASY)
        if not sitting.night.computers[player] and seat.chance(100 // whims):
            return at_random(seat), {}
        return (yield from bots.think(seat))

    while not sitting.night.in_round:
        table.deal_next()
    while sitting.night.in_round:
        if not sitting.journal.has_room():
            sitting.record(("void",))
            break
        player, choice = finished(first_move(sitting.night.view(), thought_of))
        moves.play(sitting, player, choice)
    table.wait(700)


def _moves(sitting):
    entries = [entry for step in sitting.journal.steps for entry in step]
    return [entry for entry in entries if entry[0] not in bots.VERBS]
