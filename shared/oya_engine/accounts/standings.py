"""Where everyone stands: in chips, in each match and in each tournament."""

from typing import Any

from oya_engine.data import Standings
from oya_engine.night import Night

from .money import PLAIN, cents_in, divided
from .people import among_people
from .results import Account, Cash, Contest, Place


def standings(night: Night) -> Standings:
    running = []
    if night.tournament:
        game, start, end, rows, payouts = night.tournament.contest(night)
        # Until it is won, no prize is anyone's.
        running.append(Contest(game, start, end, rows, payouts if night.tournament_won else []))
    if night.match.rounds or not (night.spec.chips or (night.ended and night.finished)):
        running.append(match_places(night))
    net, held, paid = nets(night), stacks(night), _paid_in(night)
    tournaments = [contest for contest in running + night.finished if not contest.game]
    keeps_the_books = night.counts_chips or not night.spec.rules_path
    cash = []
    if any(net) or (keeps_the_books and not tournaments):
        for place, p in places(dict(enumerate(net))):
            cash.append(Cash(place, p, held[p], paid[p], paid[p] + net[p], net[p]))
    # Stacks that do not add up are a miscount only once every one of them has been counted.
    difference = 0 if night.tournament else night.ledger.miscount
    uncounted = night.uncounted() if difference else []
    debts, step = owed(night), night.money.step
    return {
        "cash": cash,
        "running": running,
        "finished": night.finished,
        "currency": night.money.sign,
        "accounts": _accounts(night, net, paid),
        "owed": debts,
        "rounded_to": step if step > 1 and debts != owed(night, exactly=True) else 0,
        "uncounted": uncounted,
        "miscount": 0 if uncounted else difference,
    }


def _paid_in(night: Night) -> list[int]:
    """By player, their buy-ins for cash. A fresh stack counts only as far as they have lost it."""
    ledger, tournament = night.ledger, night.tournament
    bought = ledger.bought
    if tournament and not night.chips_are_owed:
        bought = [chips for chips, _ in tournament.cash]
    columns = zip(bought, ledger.paid_in, nets(night))
    return [max(buy_ins, min(everything, -net)) for everything, buy_ins, net in columns]


def _payouts(night: Night) -> tuple[list[int], list[int], list[int]]:
    """The ledger's fees, prizes and `prizes_apart`. A tournament in play counts once it is won."""
    ledger = night.ledger
    payouts = list(ledger.fees), list(ledger.prizes), list(ledger.prizes_apart)
    if night.tournament and night.tournament_won and night.tournament.is_under_way(night):
        night.tournament.pay_out(night, *payouts)
    return payouts


def _in_money(night: Night, chips: list[int], cents: list[int], step: int) -> list[int]:
    """Each player's chips and cents together, in cents or yen and rounded to the step."""
    currency, so_many, worth, _ = night.money
    exact = [n * worth * cents_in(currency) + c * so_many for n, c in zip(chips, cents)]
    return [steps * step for steps in divided(exact, so_many * step)]


def _accounts(night: Night, net: list[int], bought: list[int]) -> list[Account]:
    fees, prizes, _ = _payouts(night)
    if not (night.money.sign or any(fees)):
        return []
    gains = _in_money(night, net, [prize - fee for fee, prize in zip(fees, prizes)], 1)
    played_for_cash = any(net) or not (night.tournament or any(fees))
    paid = _in_money(night, bought if played_for_cash else [0] * len(bought), fees, 1)
    order = places(dict(enumerate(gains)))
    return [Account(place, p, paid[p], paid[p] + gains[p], gains[p]) for place, p in order]


def stacks(night: Night) -> list[int]:
    """By player, were the night to end now: open stakes go back, and carried chips are shared."""
    banked = night.round.banked() if night.round and night.in_round else []
    chips = night.carry_shares(night.ledger.carry - sum(banked))
    for column in (night.ledger.chips, banked):
        for player, amount in enumerate(column):
            chips[player] += amount
    return chips


def nets(night: Night) -> list[int]:
    if night.tournament and not night.chips_are_owed:
        return [net for _, net in night.tournament.cash]
    ledger = night.ledger
    columns = zip(stacks(night), ledger.cashed, ledger.bought)
    return [held + cashed - bought for held, cashed, bought in columns]


def owed(night: Night, exactly: bool = False) -> list[int]:
    """The nets and prizes, as far as people won them from each other. In any money, rounded."""
    if night.ledger.miscount and night.uncounted():
        return [0] * len(night.names)
    rest = [net - apart for net, apart in zip(nets(night), night.ledger.set_apart)]
    if any(night.computers) and night.chips_are_owed:
        # What a bot's seat has beyond its part that was set apart is its share of carried chips.
        for player, share in enumerate(night.carry_shares(night.ledger.carry)):
            if night.computers[player]:
                rest[player] -= share
    no_bots = [False] * len(rest)
    chips = among_people(rest, no_bots)
    fees, prizes, apart = _payouts(night)
    if night.money == PLAIN and not any(fees):
        return chips
    won = [prize - fee - of_bot for fee, prize, of_bot in zip(fees, prizes, apart)]
    return _in_money(night, chips, among_people(won, no_bots), 1 if exactly else night.money.step)


def places(scores: dict[int, Any]) -> list[tuple[int, int]]:
    """Each place and player, the greatest score first. Equal scores share a place."""
    best_first = sorted(scores.values(), reverse=True)
    return sorted((1 + best_first.index(score), player) for player, score in scores.items())


def match_places(night: Night) -> Contest:
    """Where the lowest wins, missing a round must not pay, so those who missed fewer come first."""
    match, points = night.match, night.ledger.points
    missed = [match.rounds - rounds for rounds in match.played]
    missed += [match.rounds] * (len(points) - len(missed))
    present = [] if match.rounds else night.seating.present()
    if night.round and night.in_round and not night.spec.chips:
        present = present + night.round.order
    scores = {
        p: (-missed[p], -points[p]) if match.lowest_wins else (0, points[p])
        for p in range(len(points))
        if missed[p] < match.rounds or points[p] or p in present
    }
    rows = [Place(place, p, points[p], missed[p]) for place, p in places(scores)]
    return Contest(match.game, match.start, night.rounds, rows, [])
