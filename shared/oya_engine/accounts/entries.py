"""The entries about money, real chips, and a tournament's terms."""

from oya_engine.games import MOST_CHIPS, check_chips
from oya_engine.night import Night
from oya_engine.refusal import require
from oya_engine.seating import GONE

from .money import CURRENCIES, Money, cents_in, in_proportion
from .results import Contest, Payout
from .terms import Terms, check_shares
from .tournament import Tournament


def do_money(night: Night, currency: str, chips: int, worth: int, step: int) -> None:
    """It holds for the whole night, whenever it comes."""
    require(currency in CURRENCIES, "impossible")
    check_chips([chips, worth, step], 1)
    ledger, scale = night.ledger, cents_in(currency) // cents_in(night.money.sign)
    if any(ledger.fees):  # Whole units can become cents, but not the other way.
        require(scale, "prizes-paid")
        columns = _times([ledger.fees, ledger.prizes, ledger.prizes_apart], scale)
        ledger.fees, ledger.prizes, ledger.prizes_apart = columns
        night.finished = [_scaled(contest, scale) for contest in night.finished]
    night.money = Money(currency, chips, worth, step)


def _scaled(contest: Contest, scale: int) -> Contest:
    payouts = [Payout(payout.fee * scale, payout.prize * scale) for payout in contest.payouts]
    return Contest(contest.game, contest.start, contest.end, contest.places, payouts)


def _times(rows: list[list[int]], scale: int) -> list[list[int]]:
    return [[amount * scale for amount in row] for row in rows]


def do_count(night: Night, player: int, chips: int) -> None:
    """A real stack. Someone who has left can be counted again too."""
    require(night.real_chips, "counted-chips")
    require(0 <= player < len(night.names), "players")
    if night.tournament:
        require(player in night.tournament.alive, "not-alive", player)
    check_chips([chips], 1 if night.tournament else 0)
    if night.tournament:
        night.tournament.counted = True
        night.tournament.loose += night.ledger.chips[player] - chips
        if night.tournament.total_unknown:  # There is nothing to check the counts against.
            night.tournament.loose = 0
    night.ledger.chips[player] = chips
    if not night.tournament:
        night.ledger.forget_counts([player])
        if night.seating.status[player] != GONE:
            night.ledger.counted.append(player)
        _close_count(night)


def _close_count(night: Night) -> None:
    """Once the stacks add up, play may go on, so the next count starts afresh."""
    if not (night.uncounted() or night.ledger.miscount):
        night.ledger.counted = []


def do_share(night: Night) -> None:
    """What the counts are off by is shared in proportion to them. Those who left are paid up."""
    ledger = night.ledger
    require(night.real_chips, "counted-chips")
    if night.tournament:  # Only the proportions decide its places and prizes, so the counts stand.
        night.tournament.loose = 0
        return
    everyone = [max(0, chips) for chips in ledger.chips]
    present = night.seating.present()
    weights = [chips if player in present else 0 for player, chips in enumerate(everyone)]
    if sum(weights) <= max(0, ledger.miscount):  # Those present have too few chips to bear it.
        weights = everyone if any(everyone) else [1] * len(everyone)
    shares = in_proportion(-ledger.miscount, weights)
    ledger.chips[:] = [chips + share for chips, share in zip(ledger.chips, shares)]
    ledger.counted, ledger.left_uncounted = [], []


def do_correct_buy_in(night: Night, player: int, change: int) -> None:
    """They bought this many chips more or fewer than was keyed. They may have left since."""
    require(0 <= player < len(night.names), "players")
    require(night.spec.chips, "no-chips")
    check_chips([change], -MOST_CHIPS)
    require(change, "impossible")
    if night.tournament:
        _correct_entry(night, night.tournament, player, change)
        return
    ledger = night.ledger
    require(ledger.paid_in[player] + change >= 0, "never-bought", ledger.paid_in[player])
    had_fresh_stacks = ledger.cashed[player] or ledger.bought[player] != ledger.paid_in[player]
    ledger.bought[player] += change
    ledger.paid_in[player] += change
    if night.counts_chips:
        on_the_table = change
        if had_fresh_stacks:  # Chips that were keyed by mistake may have gone with the old stack.
            on_the_table = max(change, min(0, ledger.buy_in - ledger.chips[player]))
        ledger.chips[player] += on_the_table
        ledger.cashed[player] += change - on_the_table
        if ledger.chips[player] > 0:
            ledger.knocked_out[player] = []
    elif player in night.uncounted():  # A stack that has been counted is what it is.
        ledger.chips[player] = max(0, ledger.chips[player] + change)
    _close_count(night)


def _correct_entry(night: Night, tournament: Tournament, player: int, change: int) -> None:
    """One entry more or fewer, with its fee. Someone whose rebuy never happened is out again."""
    ledger = night.ledger
    least_entries = 1 if change > 0 else 2
    require(tournament.entries.count(player) >= least_entries, "no-rebuy")
    moved = max(change, 1 - ledger.chips[player]) if player in tournament.alive else 0
    if change > 0:
        tournament.enter(night, player, brings_back=False)
    elif tournament.take_back_entry(player):
        moved = -ledger.chips[player]
    ledger.chips[player] += moved
    ledger.bought[player] += moved
    if night.real_chips and night.seating.status[player] != GONE:
        tournament.loose += change - moved


def do_buy_in(
    night: Night, price: int, until: int, add_on: int, chips: int, shares: list[int]
) -> None:
    """It holds for the whole tournament. With no `shares`, they go by the size of the field."""
    tournament = _tournament(night)
    check_chips([price, until, add_on, chips], 0)
    check_shares(shares)
    tournament.terms = Terms(price, until, add_on, chips, list(shares))


def do_add_on(night: Night, player: int) -> None:
    tournament = _tournament(night)
    require(player in tournament.alive, "not-alive", player)
    require(player in tournament.may_add_on(), "no-add-on")
    tournament.added_on.append(player)
    if night.computers[player]:
        tournament.bot_add_ons.append(player)
    night.buy(player, tournament.terms.add_on_chips)


def do_knocked_out(night: Night, player: int) -> None:
    tournament, ledger = _tournament(night), night.ledger
    require(night.real_chips, "counted-chips")
    require(player in tournament.alive and len(tournament.alive) > 1, "not-alive", player)
    tournament.loose, tournament.counted = tournament.loose + ledger.chips[player], False
    ledger.cashed[player] += ledger.chips[player]
    ledger.chips[player] = 0


def _tournament(night: Night) -> Tournament:
    require(night.tournament, "no-tournament")
    assert night.tournament
    return night.tournament
