"""The entries that change the table: its game, its people and their chips."""

from typing import Any

from .accounts.ledger import Match
from .data import SettingName
from .games import HOUSE, MOST_CHIPS, check_chips, imported, plain_name, spec_of, take_up
from .night import LEVELS, MOST_PEOPLE, NETS, Night
from .refusal import require, require_amount
from .seating import GONE, PLAYING, SEATS, SITTING_OUT


def do_game(night: Night, game: str, in_mix: bool = False) -> None:
    """In a mix, the blinds go on from where they stopped in the last game that had them."""
    spec = take_up(game)
    night.return_carry()
    if not in_mix:
        night.seating.paused_blinds = []
    elif spec.has_blinds:
        night.seating.resume_blinds()
    elif night.spec.has_blinds:
        night.seating.pause_blinds()
    night.spec, night.round, night.paid, night.other_revision = spec, None, None, False
    night.settings, night.game_began, night.bomb_pot = spec.defaults(), night.rounds, []
    if night.spec.chips:
        for player in night.seating.present():
            if not (night.ledger.bought[player] or night.ledger.chips[player]):
                night.buy(player, night.spec.chips)
    elif game != night.match.game:
        do_match(night)
    else:
        night.match.follow(night.settings)


def do_match(night: Night) -> None:
    require(not night.spec.chips, "no-points")
    if night.match.rounds:
        from .accounts.standings import match_places

        night.finished.append(match_places(night))
    night.match = Match(night.game, night.rounds)
    night.match.follow(night.settings)
    night.ledger.points = [0] * len(night.names)


def do_tournament(night: Night, how: str = "") -> None:
    """From here the chips are for places.

    With `all-night` they have been from the start, and are owed as well, as they were in format 1.
    """
    from .accounts.tournament import Tournament

    require(how == "all-night" or not night.in_round, "mid-round", "tournament")
    require(bool(night.tournament) == (how == "over"), "in-tournament")
    if night.tournament:
        night.tournament.close(night, True)
        _close_the_bounty(night)
        return
    require(night.spec.chips, "no-chips")
    night.check_count()
    _close_the_bounty(night)
    if not how:
        night.return_carry()
    night.ledger.counted, night.ledger.left_uncounted = [], []
    if not (how or night.clock):
        night.level = 0
    night.tournament = Tournament.begun(night, bool(how))


def _close_the_bounty(night: Night) -> None:
    """One that is unclaimed must not be paid out of chips that its hand was not played for."""
    if night.round:
        night.round.is_bounty_closed = True


def do_end(night: Night) -> None:
    night.check_count()
    night.return_carry()
    if night.tournament:
        night.tournament.close(night)
    night.ended = True


def do_set(night: Night, name: SettingName, value: Any) -> None:
    if name not in night.settings and plain_name(night.game) == HOUSE:
        imported("oya_engine.games.recipes.changes.change_recipe")(night, name, value)
        return
    night.spec.check(name, value)
    night.settings[name] = value
    if not night.spec.chips:
        night.match.follow(night.settings)


def do_chips(night: Night, stacks: list[int]) -> None:
    """Fresh stacks for those present, clockwise from seat 1."""
    present = night.seating.present()
    require(night.spec.chips, "no-chips")
    require(len(stacks) == len(present), "players")
    check_chips(stacks, 0)
    night.check_count()
    if night.tournament:
        night.tournament.close(night)
    _close_the_bounty(night)
    ledger = night.ledger
    # Until somebody has won or lost, fresh stacks change the buy-in. Later ones cost nothing more.
    changes_buy_in = not ledger.has_any_net()
    for player, chips in zip(present, stacks):
        ledger.reset(player, chips)
        if changes_buy_in:
            ledger.paid_in[player] = chips
    ledger.counted, ledger.left_uncounted = [], []
    ledger.buy_in = max(stacks + [0])
    ledger.missed_reset = [p for p in range(len(night.names)) if p not in present]
    night.missed.passed, night.missed.delays = [], {}


def do_post(night: Night, player: int) -> None:
    _choose_way_in(night, player, night.missed.posting)


def do_wait(night: Night, player: int) -> None:
    _choose_way_in(night, player, night.missed.waiting)


def _choose_way_in(night: Night, player: int, choosers: list[int]) -> None:
    _check_present(night, player)
    require(night.spec.has_blinds, "no-blinds")
    night.missed.withdraw_choice(player)
    choosers.append(player)


def do_rewound(night: Night) -> None:
    """An undo took back cards that may have been seen."""


def do_opened(night: Night, player: int, when: int = 0) -> None:
    """Their hand was looked at when someone else may have been holding the device."""
    require(0 <= player < len(night.names), "players")


def do_dealer(night: Night, player: int, dead_blind: bool = False) -> None:
    """With `dead_blind`, the small blind falls on an empty seat, as after a knock-out."""
    _check_present(night, player)
    seating = night.seating
    if dead_blind:
        require(night.spec.has_blinds and len(night.able()) > 2, "no-dead-blind")
        seat = seating.seats[player]
        seating.last = [seat, seat, seating.make_room(seat % SEATS + 1)]
    seating.next_dealer = None if dead_blind else player
    night.missed.delays = {}


def do_move(night: Night, giver: int, taker: int, chips: int) -> None:
    require(0 <= min(giver, taker) < max(giver, taker) < len(night.names), "players")
    require_amount(giver, chips, 1, night.ledger.chips[giver])
    changes = [0] * len(night.names)
    changes[giver], changes[taker] = -chips, chips
    night.pay(changes, True)


def do_correct(night: Night, number: int, in_chips: bool | str, changes: list[int]) -> None:
    """The difference to an earlier round's result, by player. Later rounds stand."""
    require(in_chips or night.match.game, "no-points")
    first = 1 if in_chips else night.match.start + 1
    require(first <= number <= night.rounds, "no-such-round", first, night.rounds)
    require(len(changes) <= len(night.names), "players")
    balances = in_chips or spec_of(night.match.game).zero_sum or night.settings.get("zero_sum")
    require(not (balances and sum(changes)), "unbalanced")
    check_chips(changes, -MOST_CHIPS)
    if in_chips == NETS:
        night.set_apart(changes, number)
        for player, change in enumerate(changes):
            night.ledger.cashed[player] += change
            if night.tournament:
                bought, net = night.tournament.cash[player]
                night.tournament.cash[player] = [bought, net + change]
    else:
        night.pay(changes, bool(in_chips), number)


def do_join(night: Night, name: str, seat: int, chips: int) -> None:
    """Seat 0 is the one after the last player's."""
    require(len(night.names) < MOST_PEOPLE, "too-many-people", MOST_PEOPLE)
    _check_name(night, name)
    check_chips([chips], 0)
    seat = night.seating.make_room(seat)
    night.names.append(name)
    night.computers.append(0)
    night.handed_over.append(0)
    night.seating.seats.append(seat)
    night.seating.status.append(PLAYING)
    night.ledger.add_player()
    night.buy(len(night.names) - 1, chips)
    if night.big_blind_seat():
        night.missed.passed.append(len(night.names) - 1)


def do_rename(night: Night, player: int, name: str) -> None:
    _check_present(night, player)
    _check_name(night, name, night.names[player])
    night.names[player] = name


def do_computer(night: Night, player: int, level: int) -> None:
    """A bot plays the seat from now on, at this level; at 0, a person does."""
    _check_present(night, player)
    require(0 <= level < len(LEVELS), "impossible")
    if bool(level) != bool(night.computers[player]):
        night.handed_over[player] = night.rounds
    night.computers[player] = level


def do_hints(night: Night, allowed: bool) -> None:
    night.hints = allowed


def do_night_id(night: Night, identity: str) -> None:
    require(not night.identity, "has-identity")
    night.identity = identity


def do_rebuy(night: Night, player: int, chips: int) -> None:
    _check_present(night, player)
    check_chips([chips], 1)
    night.buy(player, chips)
    if night.tournament:
        night.tournament.enter(night, player)


def do_sit_out(night: Night, player: int) -> None:
    _check_present(night, player)
    night.seating.status[player] = SITTING_OUT


def do_leave(night: Night, player: int) -> None:
    _check_present(night, player)
    if player in night.uncounted():
        night.ledger.left_uncounted.append(player)
    night.seating.status[player] = GONE
    if night.tournament and night.round and night.in_round:
        night.round.absent = list(night.round.absent) + [player]


def do_back(night: Night, player: int, fresh_stack: int = 0) -> None:
    """A player comes back from sitting out, from having left, or from awaiting the big blind."""
    seating, ledger = night.seating, night.ledger
    require(0 <= player < len(night.names), "players")
    require(seating.status[player] != PLAYING or player in night.missed.waiting, "players")
    check_chips([fresh_stack], 0)
    dealt_in = night.round and night.in_round and player in night.round.order
    require(not (fresh_stack and dealt_in), "mid-round", "chips")
    if seating.status[player] == GONE:
        seating.seats[player] = seating.make_room(seating.seats[player])
        ledger.forget_counts([player])
    seating.status[player] = PLAYING
    night.missed.withdraw_choice(player)
    ledger.missed_reset = [other for other in ledger.missed_reset if other != player]
    if fresh_stack:
        ledger.reset(player, fresh_stack)
        if night.tournament:
            night.tournament.enter(night, player)


def do_seat(night: Night, player: int, seat: int) -> None:
    _check_present(night, player)
    seating, big = night.seating, night.big_blind_seat()
    queue, other = seating.from_left_of(big, seating.present()), seating.occupant(seat)
    seating.move(player, seat)
    if big and (night.in_round or seating.next_dealer is None):
        now = seating.from_left_of(big, queue)
        movers = [player] if other is None else [player, other]
        for mover in movers:
            night.missed.changed_place(mover, queue.index(mover), now.index(mover))


def _check_present(night: Night, player: int) -> None:
    require(player in night.seating.present(), "not-present", player)


def _check_name(night: Night, name: str, own: str = "") -> None:
    taken = [other.lower() for other in night.names if other != own]
    require(name and name.lower() not in taken, "name-taken", name)
