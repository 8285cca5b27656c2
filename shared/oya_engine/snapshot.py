"""A night between rounds as plain lists, so that a replay need not start from the first entry.

The fields are stored: add new ones at the end. Those that seldom change stand apart, because an
archive leaves out a field that has not.
"""

from typing import Any

from .accounts.ledger import Match
from .night import PLAIN, Night

_MOST_PLACES = 100  # of finished matches and tournaments. The earliest go; the entries keep them.


def snapshot_of(night: Night) -> list[Any]:
    seating, ledger, missed, match = night.seating, night.ledger, night.missed, night.match
    delays = [list(delay) for delay in sorted(missed.delays.items())]
    finished, contest = list(night.finished), night.tournament
    unusual = night.hints or any(night.computers + night.handed_over + ledger.set_apart)
    while sum([len(places[3]) for places in finished]) > _MOST_PLACES:
        del finished[0]
    return [
        list(night.names),
        [list(seating.seats), list(seating.status)],
        [night.game] + [night.settings[name] for name, _, _ in night.spec.settings],
        [list(ledger.bought), list(ledger.cashed)],
        list(ledger.knocked_out),
        [match.game, match.start, night.ended],
        ledger.points + [match.rounds],
        list(ledger.chips),
        [night.rounds, ledger.carry, seating.next_dealer] + seating.last,
        [ledger.buy_in, list(ledger.missed_reset), match.lowest_wins, night.game_began],
        [list(missed.passed), delays, list(missed.posting), list(missed.waiting)],
        list(match.played),
        contest.saved() if contest else [],
        finished,
        [list(night.computers), list(night.handed_over), night.hints] if unusual else [],
        list(ledger.set_apart) if unusual else [],
        [] if night.money == PLAIN else list(night.money),
        [list(ledger.fees), list(ledger.prizes)] if any(ledger.fees) else [],
    ]


def night_from(snapshot: list[Any]) -> Night:
    names, seats, game, bought, knocked_out, match, points, chips, position = snapshot[:9]
    night = Night(game[0])
    seating, ledger, missed = night.seating, night.ledger, night.missed
    night.names = list(names)
    night.computers, night.handed_over, ledger.set_apart = [[0] * len(names) for _ in range(3)]
    ledger.fees, ledger.prizes = [0] * len(names), [0] * len(names)
    seating.seats, seating.status = list(seats[0]), list(seats[1])
    for setting, value in zip(night.spec.settings, game[1:]):
        night.settings[setting[0]] = value
    ledger.bought, ledger.cashed = list(bought[0]), list(bought[1])
    ledger.knocked_out, ledger.chips = list(knocked_out), list(chips)
    night.match, night.ended = Match(match[0], match[1]), match[2]
    ledger.points, night.match.rounds = points[:-1], points[-1]
    night.rounds, ledger.carry, seating.next_dealer = position[:3]
    seating.last = position[3:]
    if len(snapshot) == 9:  # format 1, which did not count who missed a round
        night.match.played = [points[-1]] * len(names)
        night.match.follow(night.settings)
        return night
    table, blinds, played, tournament, finished, seats, set_apart, money, payouts = snapshot[9:]
    night.money, night.game_began = tuple(money) or PLAIN, table[3]
    if payouts:
        ledger.fees, ledger.prizes = list(payouts[0]), list(payouts[1])
    if seats:
        computers, handed_over, night.hints = seats
        night.computers, night.handed_over = list(computers), list(handed_over)
        ledger.set_apart = list(set_apart)
    ledger.buy_in, ledger.missed_reset, night.match.lowest_wins = table[0], list(table[1]), table[2]
    missed.passed, missed.delays = list(blinds[0]), dict(blinds[1])
    missed.posting, missed.waiting = list(blinds[2]), list(blinds[3])
    night.match.played, night.finished = list(played), list(finished)
    if tournament:
        from .accounts.tournament import Tournament

        night.tournament = Tournament.restored(tournament)
    return night
