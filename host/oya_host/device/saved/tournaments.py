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
    """The tournaments that ended in the gap.

    A snapshot drops the earliest contests, so each is known by its rounds and not by its position.
    """
    known = [(old.start, old.end) for old in night.finished if not old.game]
    return [new for new in goal.finished if not new.game and (new.start, new.end) not in known]


def as_it_ended(night: Night, goal: Night, contest: Contest) -> Tournament:
    """Only its places and fees were kept, so the entries and add-ons are worked out from those."""
    now, rows = night.tournament, contest.places
    assert now
    aim = Tournament(now.start, [], [row.player for row in rows if row.score or row.place == 1])
    beaten = sorted({row.place for row in rows if row.player not in aim.alive}, reverse=True)
    aim.out = [[row.player for row in rows if row.place == place] for place in beaten]
    cents = cents_in(night.money.sign)
    paid = zip(rows, contest.payouts, strict=False)
    fees = {row.player: payout.fee // cents for row, payout in paid}
    # Try the terms from before the gap, then those from after it, then any price that fits.
    for terms in (now.terms, goal.tournament.terms if goal.tournament else now.terms, None):
        aim.terms = terms or Terms(gcd(*fees.values()), 0, 0, 0, [])
        price, aim.entries, aim.added_on = aim.terms.buy_in, [], []
        for row in rows:
            fee = fees.get(row.player, 0)
            beyond_entries = fee % price if price else fee
            if row.player in now.added_on or (aim.terms.add_on_chips and beyond_entries):
                aim.added_on.append(row.player)
                fee -= aim.terms.add_on_price
            entries = max(1, fee // price) if price else 1
            aim.entries += [row.player] * entries
        if all(aim.fee(night, row.player) == fees.get(row.player, 0) * cents for row in rows):
            break
    aim.counted = night.real_chips and any(row.score for row in rows)
    return aim


def purchases(night: Night, aim: Tournament, paid_in: list[int] | None = None) -> Iterator[Entry]:
    """An entry for each rebuy and add-on, as each has a fee. `paid_in` is in chips, if known."""
    now = night.tournament
    assert now
    if aim.terms != now.terms:
        yield ("buy-in", *aim.terms)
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
                if adds_on:
                    chips -= aim.terms.add_on_chips
                if not chips and aim.entries.count(player) == 1 and player in aim.alive:
                    continue  # They were given their first chips, which enters them too.
                if chips < rebuys and player in aim.alive:  # Their old stack must have left play.
                    chips += ledger.chips[player]
                    yield from [("leave", player), ("back", player)]
            chips = chips if chips >= rebuys else rebuys * max(1, night.ledger.buy_in)
            yield from [("rebuy", player, each) for each in split(chips, rebuys)]
        if adds_on:
            yield ("add-on", player)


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
            loan = [1 if player in group else 0 for player in range(len(chips))]
            loan[chips.index(max(chips))] -= len(group)
            yield ("correct", night.rounds, True, loan)
            yield ("correct", night.rounds, True, [-each for each in loan])
    if night.real_chips and aim.counted and not now.counted:
        yield ("count", now.alive[0], chips[now.alive[0]])


def shares(night: Night, contest: Contest) -> Iterator[Entry]:
    """If the shares changed in the gap, as they do in a deal, the prizes serve as the shares."""
    now = night.tournament
    if now and now.contest(night).payouts != contest.payouts:
        prizes = [payout.prize for payout in contest.payouts if payout.prize]
        yield ("buy-in", *now.terms._replace(shares=prizes))
