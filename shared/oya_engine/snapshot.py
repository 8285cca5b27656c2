"""A night between rounds as plain lists, so that a replay need not start from the first entry.

The fields are stored by position. Add new ones at the end, and give the migration their value
for a night saved without them. Those that seldom change stand apart, because an archive leaves
out a field that has not changed. Those that most nights never use are empty lists, to save room.
"""

from typing import Any

from .accounts.ledger import Match
from .accounts.money import PLAIN, Money
from .accounts.results import contest_from
from .night import Night
from .schedule import ClockPlan, Level, Mix

FIELDS = 24
# A snapshot keeps this many places of finished contests. Earlier ones are still in the entries.
_MOST_PLACES = 100


def snapshot_of(night: Night) -> list[Any]:
    seating, ledger, missed, match = night.seating, night.ledger, night.missed, night.match
    delays = [list(delay) for delay in sorted(missed.delays.items())]
    finished = list(night.finished)
    while sum([len(contest.places) for contest in finished]) > _MOST_PLACES:
        del finished[0]
    unusual = night.hints or any(night.computers + night.handed_over + ledger.set_apart)
    payouts = [list(ledger.fees), list(ledger.prizes), list(ledger.prizes_apart)]
    table: list[Any] = [ledger.buy_in, list(ledger.missed_reset), match.lowest_wins]
    table += [night.game_began, night.voids]
    if night.bomb_pot or night.since_bomb_pot:
        table += [list(night.bomb_pot), night.since_bomb_pot]
    return [
        list(night.names),
        [list(seating.seats), list(seating.status)],
        [night.game] + [night.settings[setting.name] for setting in night.spec.settings],
        [list(ledger.bought), list(ledger.cashed)],
        list(ledger.knocked_out),
        [match.game, match.start, night.ended],
        ledger.points + [match.rounds],
        list(ledger.chips),
        [night.rounds, ledger.carry, seating.next_dealer] + seating.last,
        table,
        [list(missed.passed), delays, list(missed.posting), list(missed.waiting)],
        list(match.played),
        as_lists(night.tournament.saved()) if night.tournament else [],
        as_lists(finished),
        [list(night.computers), list(night.handed_over), night.hints] if unusual else [],
        list(ledger.set_apart) if unusual else [],
        [] if night.money == PLAIN else list(night.money),
        payouts if any(ledger.fees) else [],
        night.identity,
        [] if ledger.paid_in == ledger.bought else list(ledger.paid_in),
        [list(ledger.counted), list(ledger.left_uncounted)],
        list(seating.paused_blinds),
        as_lists([night.clocks_set, night.level, night.clock]) if night.clocks_set else [],
        as_lists(night.mix) if night.mix else [],
    ]


def night_from(snapshot: list[Any]) -> Night:
    names, seats, game, buy_ins, knocked_out, match, points, chips, position = snapshot[:9]
    table, blinds, played, tournament, finished, bots, set_apart, money, payouts = snapshot[9:18]
    identity, paid_in, counts, paused_blinds, clock, mix = snapshot[18:]
    match_game, match_start, ended = match
    rounds, carry, next_dealer = position[:3]
    buy_in, missed_reset, lowest_wins, game_began, voids = table[:5]
    bomb_pot, since_bomb_pot = table[5:] or ([], 0)
    zeros = [0] * len(names)

    night = Night(game[0])
    night.bomb_pot, night.since_bomb_pot = list(bomb_pot), since_bomb_pot
    for setting, value in zip(night.spec.settings, game[1:]):
        night.settings[setting.name] = value
    night.identity, night.names = identity, list(names)
    night.finished = [contest_from(contest) for contest in finished]
    if mix:
        hands, games = mix
        night.mix = Mix(hands, list(games))
    night.clocks_set, night.level, plan = clock or (0, 0, None)
    if plan:
        number, use, levels = plan
        night.clock = ClockPlan(number, use, [Level(*level) for level in levels])
    night.rounds, night.game_began, night.voids, night.ended = rounds, game_began, voids, ended
    night.money = Money(*money) if money else PLAIN
    bot_levels, handed_over, night.hints = bots or (zeros, zeros, False)
    night.computers, night.handed_over = list(bot_levels), list(handed_over)

    seating = night.seating
    seating.seats, seating.status = map(list, seats)
    seating.next_dealer, seating.last = next_dealer, position[3:]
    seating.paused_blinds = list(paused_blinds)

    ledger = night.ledger
    ledger.chips, ledger.points, ledger.carry = list(chips), points[:-1], carry
    ledger.bought, ledger.cashed = map(list, buy_ins)
    ledger.paid_in, ledger.set_apart = list(paid_in or ledger.bought), list(set_apart or zeros)
    ledger.fees, ledger.prizes, ledger.prizes_apart = map(list, payouts or [zeros] * 3)
    ledger.knocked_out = list(knocked_out)
    ledger.buy_in, ledger.missed_reset = buy_in, list(missed_reset)
    ledger.counted, ledger.left_uncounted = map(list, counts)

    night.match = Match(match_game, match_start)
    night.match.rounds, night.match.played = points[-1], list(played)
    night.match.lowest_wins = lowest_wins

    missed = night.missed
    passed, delays, posting, waiting = blinds
    missed.passed, missed.delays = list(passed), dict(delays)
    missed.posting, missed.waiting = list(posting), list(waiting)

    if tournament:
        from .accounts.tournament import Tournament

        night.tournament = Tournament.restored(as_lists(tournament))
    return night


def as_lists(items: Any) -> list[Any]:
    """A deep copy, with lists in the place of tuples, as it would be read back from storage."""
    return [as_lists(item) if isinstance(item, (list, tuple)) else item for item in items]
