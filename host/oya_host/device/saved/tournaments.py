"""What a tournament's players paid and where they came, for carrying it across a gap."""

from collections.abc import Iterator
from math import gcd

from oya_engine.accounts.ledger import split
from oya_engine.accounts.money import cents_in
from oya_engine.accounts.results import Contest
from oya_engine.accounts.standings import nets
from oya_engine.accounts.terms import Terms
from oya_engine.accounts.tournament import Tournament
from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.seating import GONE


def state(night: Night) -> tuple[object, ...]:
    """All that decides its fees, places and prizes."""
    now = night.tournament
    bought = now and (now.start, nets(night), now.terms, sorted(now.entries), sorted(now.added_on))
    placed = now and (now.alive, now.out, now.counted and night.real_chips)
    return night.money, night.ledger.fees, night.ledger.prizes, bought, placed


def ended_since(night: Night, goal: Night) -> list[Contest]:
    """A snapshot drops the earliest places, so they are known by their rounds."""
    known = [contest[:3] for contest in night.finished]
    return [c for c in goal.finished if not c[0] and c[:3] not in known]


def as_it_ended(night: Night, goal: Night, contest: Contest) -> Tournament:
    """Only its places and fees were kept, so the entries and add-ons are worked out from those."""
    now, rows = night.tournament, contest.places
    assert now
    aim = Tournament(now.start, [], [row[1] for row in rows if row[2] or row[0] == 1])
    beaten = sorted({row[0] for row in rows if row[1] not in aim.alive}, reverse=True)
    aim.out = [[row[1] for row in rows if row[0] == place] for place in beaten]
    cents = cents_in(night.money.sign)
    fees = {row[1]: fee // cents for row, (fee, _) in zip(rows, contest.payouts, strict=False)}
    for terms in (now.terms, goal.tournament.terms if goal.tournament else now.terms, None):
        aim.terms = terms or Terms(gcd(*fees.values()), 0, 0, 0, [])
        price, aim.entries, aim.added_on = aim.terms.buy_in, [], []
        for _, player, _, _ in rows:
            fee = fees.get(player, 0)
            added = player in now.added_on or bool(
                aim.terms.add_on_chips and (fee % price if price else fee)
            )
            aim.added_on += [player] * added
            aim.entries += [player] * max(
                1, (fee - aim.terms.add_on_price * added) // (price or fee + 1)
            )
        if all(aim.fee(night, row[1]) == fees.get(row[1], 0) * cents for row in rows):
            break
    aim.counted = night.real_chips and any(row[2] for row in rows)
    return aim


def purchases(night: Night, aim: Tournament, paid_in: list[int] | None = None) -> Iterator[Entry]:
    """Each has its fee, and so an entry of its own. `paid_in` is in chips, where it is known."""
    now = night.tournament
    assert now
    yield from [("buy-in", *aim.terms)] * (aim.terms != now.terms)
    for player in sorted(set(aim.entries)):
        rebuys = aim.entries.count(player) - now.entries.count(player)
        adds_on = player in aim.added_on and player not in now.added_on
        if rebuys < 1 and not adds_on:
            continue
        if night.seating.status[player] == GONE:
            yield ("back", player)
        if rebuys := max(0, aim.entries.count(player) - now.entries.count(player)):
            chips, ledger = 0, night.ledger
            if paid_in:
                chips = paid_in[player] + ledger.cashed[player] - ledger.bought[player]
                chips -= aim.terms.add_on_chips * adds_on
                if not chips and aim.entries.count(player) == 1 and player in aim.alive:
                    continue  # they were given their first chips, which enters them too
                if chips < rebuys and player in aim.alive:  # so their old stack had left play
                    chips += ledger.chips[player]
                    yield from [("leave", player), ("back", player)]
            chips = chips if chips >= rebuys else rebuys * max(1, night.ledger.buy_in)
            yield from [("rebuy", player, each) for each in split(chips, rebuys)]
        yield from [("add-on", player)] * adds_on


def places(night: Night, aim: Tournament) -> Iterator[Entry]:
    """One result for several rounds would place those who went out by their stacks alone."""
    now, chips = night.tournament, night.ledger.chips
    assert now
    for at, group in enumerate(aim.out, 1):
        if now.out[:at] == aim.out[:at]:
            continue
        for player in group:
            if player in now.alive:
                yield ("knocked-out" if night.real_chips else "leave", player)
        if now.out[-1:] != [group]:  # They borrow a chip each, and lose it together.
            yield from [("back", p) for p in group if night.seating.status[p] == GONE]
            loan = [int(player in group) for player in range(len(chips))]
            loan[chips.index(max(chips))] -= len(group)
            yield ("correct", night.rounds, True, loan)
            yield ("correct", night.rounds, True, [-each for each in loan])
    if night.real_chips and aim.counted and not now.counted:
        yield ("count", now.alive[0], chips[now.alive[0]])


def shares(night: Night, contest: Contest) -> Iterator[Entry]:
    """Where they were changed in the gap, as by a deal, the prizes themselves serve as shares."""
    now = night.tournament
    if now and now.contest(night)[4] != contest.payouts:
        yield ("buy-in", *now.terms[:4], [prize for _, prize in contest.payouts if prize])
