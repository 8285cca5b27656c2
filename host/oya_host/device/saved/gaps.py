"""Ordinary entries that carry a night across damaged pages, to the next sound snapshot."""

from collections.abc import Iterator
from typing import Any

from oya_engine.accounts.money import in_proportion
from oya_engine.accounts.results import Contest
from oya_engine.accounts.standings import nets
from oya_engine.accounts.tournament import Tournament
from oya_engine.data import Entry
from oya_engine.night import NETS, Night
from oya_engine.refusal import require
from oya_engine.seating import GONE, PLAYING, SITTING_OUT
from oya_engine.snapshot import night_from, snapshot_of
from oya_host.device.saved import tournaments
from oya_host.story.model import LOST_REVISION


def bridged(night: Night, snapshot: list[Any], following: list[Entry]) -> list[Entry]:
    """The entries that take the night to the snapshot, which are also applied to it.

    `following` are the entries after the snapshot. Raises Refused if there is no way.
    """
    goal, entries = night_from(snapshot), []
    for entry in _entries(night, goal):
        night.apply(entry)
        entries.append(entry)
    require(_state(night) == _state(goal), "unbalanced")
    verbs = [entry[0] for entry in following]
    if "round" in verbs:
        trial = night_from(snapshot_of(night))
        for entry in following[: verbs.index("round") + 1]:
            goal.apply(entry)
            trial.apply(entry)
        ours, theirs = trial.round, goal.round
        assert ours and theirs
        if (ours.order, ours.blinds) != (theirs.order, theirs.blinds):
            entries.append(("dealer", theirs.order[-1], None in theirs.blinds[:1]))
            night.apply(entries[-1])
    return entries


def _state(night: Night) -> tuple[object, ...]:
    points = [] if night.spec.chips else night.ledger.points
    chips = night.ledger.chips, _won(night)
    return night.rounds, chips, points, night.able(), tournaments.state(night)


def _entries(night: Night, goal: Night) -> Iterator[Entry]:
    """The bridge's entries. Each has to be applied before the next is worked out."""
    aim, now, ended = goal.tournament, night.tournament, tournaments.ended_since(night, goal)
    if goal.identity and not night.identity:
        yield ("night-id", goal.identity)
    if goal.money != night.money:
        yield ("money", *goal.money)
    if now and (ended or not aim or aim.start != now.start):
        # The tournament in play is ended first, in the game that it was played in.
        yield from _people(night, goal, moves=False)
        yield from _finish(night, goal, ended.pop(0)) if ended else _close(night, goal)
    yield from _game(night, goal)
    yield from _people(night, goal, moves=not (aim or ended))
    for contest in ended:
        yield from _begin(night, goal, contest.start, {row.player: 1000 for row in contest.places})
        yield from _finish(night, goal, contest)
    yield from _tournament(night, goal, aim) if aim else _cash(night, goal)
    for part in (_people, _nets, _won_from_bots, _blind_choices, _schedule):
        yield from part(night, goal)


def _paid_in(night: Night) -> list[int]:
    return _less(night.ledger.bought, night.ledger.cashed)


def _won(night: Night) -> list[int]:
    return _less(night.ledger.chips, _paid_in(night))


def _less(figures: list[int], others: list[int]) -> list[int]:
    return [figure - other for figure, other in zip(figures, others, strict=True)]


def _game(night: Night, goal: Night) -> Iterator[Entry]:
    began_in_gap = night.match.start < night.rounds <= goal.match.start
    if (began_in_gap and goal.spec.chips) or goal.match.game != night.match.game:
        yield ("game", goal.match.game)
        yield ("match",)
    if goal.game != night.game or not night.names:
        yield ("game", goal.game)
    for name, value in goal.settings.items():
        if night.settings[name] != value:
            yield ("set", name, value)


def _people(night: Night, goal: Night, moves: bool = True) -> Iterator[Entry]:
    """In a tournament, leaving takes a place and coming back costs a fee, so both wait."""
    seating, wanted = night.seating, goal.seating
    if goal.hints != night.hints:
        yield ("hints", goal.hints)
    for player in seating.present():
        if moves and wanted.status[player] == GONE and goal.handed_over[player] <= night.rounds:
            yield from _hand_over(night, goal, player)
            yield ("leave", player)
    for player, (name, status) in enumerate(zip(goal.names, wanted.status, strict=True)):
        if player == len(night.names):
            yield ("join", name, 0, 0 if night.tournament else _first_stack(goal, player))
            if moves and status == GONE:
                yield from _hand_over(night, goal, player)
                yield ("leave", player)
        if not moves and seating.status[player] == GONE:
            continue
        if status != GONE and seating.status[player] not in (status, PLAYING):
            yield ("back", player)
        if status == SITTING_OUT and seating.status[player] != SITTING_OUT:
            yield ("sit-out", player)
        if status != GONE and night.names[player] != name:
            yield ("rename", player, name)
    if moves:
        for player in wanted.present():
            if seating.seats[player] != wanted.seats[player]:
                yield ("seat", player, wanted.seats[player])
    yield from _handovers_due(night, goal)


def _handovers_due(night: Night, goal: Night) -> Iterator[Entry]:
    """A seat changes hands in the round that it did, since that decides who owes its chips."""
    for player in night.seating.present():
        if goal.handed_over[player] <= night.rounds:
            yield from _hand_over(night, goal, player)


def _hand_over(night: Night, goal: Night, player: int) -> Iterator[Entry]:
    if night.computers[player] != goal.computers[player]:
        yield ("computer", player, goal.computers[player])


def _first_stack(goal: Night, player: int) -> int:
    return min(goal.ledger.bought[player], goal.ledger.buy_in) or max(0, _paid_in(goal)[player])


def _put_in(goal: Night) -> list[int]:
    """By player, the chips bought for its tournament, less any that left play."""
    return [paid + net for paid, net in zip(_paid_in(goal), nets(goal), strict=True)]


def _begin(night: Night, goal: Night, start: int, stacks: dict[int, int]) -> Iterator[Entry]:
    """Begin a tournament with these stacks, after playing the cash game up to its `start`."""
    yield from _rounds(night, goal, start, _less(nets(goal), _won(night)))
    yield from [("back", p) for p in stacks if night.seating.status[p] == GONE]
    for player in night.seating.present():
        if player not in stacks and goal.seating.status[player] == GONE:
            yield ("leave", player)
    wanted = {p: stacks.get(p, min(0, goal.ledger.chips[p])) for p in night.seating.present()}
    short = {player: stack - night.ledger.chips[player] for player, stack in wanted.items()}
    if any(stack < 0 for stack in wanted.values()):  # Fresh stacks would have cleared a debt.
        yield from [("rebuy", player, chips) for player, chips in short.items() if chips > 0]
    elif any(short.values()):
        yield ("chips", list(wanted.values()))
    yield ("tournament",)


def _tournament(night: Night, goal: Night, aim: Tournament) -> Iterator[Entry]:
    if not night.tournament:
        put_in, stacks = _put_in(goal), {}
        for player in aim.entries:
            add_on = aim.terms.add_on_chips if player in aim.added_on else 0
            stacks[player] = max(1, (put_in[player] - add_on) // aim.entries.count(player))
        yield from _begin(night, goal, aim.start, stacks)
    yield from _nets(night, goal)
    yield from _won_from_bots(night, goal)
    yield from tournaments.purchases(night, aim, _paid_in(goal))
    yield from _rounds(night, goal, goal.rounds, _less(_won(goal), _won(night)))
    yield from tournaments.places(night, aim)


def _finish(night: Night, goal: Night, contest: Contest) -> Iterator[Entry]:
    aim = tournaments.as_it_ended(night, goal, contest)
    yield from tournaments.purchases(night, aim)
    chips, left = night.ledger.chips, {row.player: row.score for row in contest.places}
    held = [chips[player] if player in left else 0 for player in range(len(chips))]
    weights = [left.get(player, 0) for player in range(len(chips))]
    last = in_proportion(sum(held) + night.ledger.carry, weights) if any(weights) else held
    yield from _rounds(night, goal, contest.end, _less(last, held))
    yield from tournaments.places(night, aim)
    yield from tournaments.shares(night, contest)
    yield from _close(night, goal)


def _close(night: Night, goal: Night) -> Iterator[Entry]:
    """End the tournament. Fresh stacks do so without its chips counting as bought for cash."""
    assert night.tournament
    fresh = _less(goal.ledger.bought, [bought for bought, _ in night.tournament.cash])
    stacks = [max(0, fresh[player]) for player in night.seating.present()]
    yield ("chips", stacks) if night.spec.chips else ("tournament", "over")


def _nets(night: Night, goal: Night) -> Iterator[Entry]:
    """Put right what was owed before a tournament."""
    if not night.chips_are_owed and any(cash := _less(nets(goal), nets(night))):
        yield ("correct", night.rounds, NETS, cash)


def _won_from_bots(night: Night, goal: Night) -> Iterator[Entry]:
    """One result for several rounds hides how much of each net was won from bots.

    That much is taken back, and paid again by way of a bot, if that comes out exactly.
    """
    apart = _less(goal.ledger.set_apart, night.ledger.set_apart)
    if not any(apart) or sum(apart) != 0:
        return
    for bot in range(len(apart)):
        corrections = [("correct", night.rounds, NETS, [-chips for chips in apart])]
        for player, chips in enumerate(apart):
            if chips and player != bot:
                changes = [0] * len(apart)
                changes[player], changes[bot] = chips, -chips
                corrections.append(("correct", night.rounds, NETS, changes))
        trial = night_from(snapshot_of(night))
        for entry in corrections:
            trial.apply(entry)
        if trial.ledger.set_apart == goal.ledger.set_apart:
            yield from corrections
            return


def _blind_choices(night: Night, goal: Night) -> Iterator[Entry]:
    ours, theirs = night.missed, goal.missed
    if not night.spec.has_blinds:
        return
    for player in night.able():
        if player in theirs.posting:
            yield ("post", player)
        elif (player in ours.waiting) != (player in theirs.waiting):
            yield ("wait" if player in theirs.waiting else "back", player)


def _schedule(night: Night, goal: Night) -> Iterator[Entry]:
    plan = goal.clock
    if plan and (
        not night.clock or (night.clock.use, night.clock.levels) != (plan.use, plan.levels)
    ):
        yield ("clock", plan.use, [list(level) for level in plan.levels])
    if night.clock and not plan:
        yield ("clock-off", goal.level)
    if night.level != goal.level:
        yield ("level", goal.level)
    if night.mix != goal.mix:
        yield ("mix", *(goal.mix or (None, [])))


def _cash(night: Night, goal: Night) -> Iterator[Entry]:
    bought = _less(goal.ledger.bought, night.ledger.bought)
    may_reset = night.spec.chips and min(goal.ledger.chips) >= 0
    reset = may_reset and sum(goal.ledger.cashed) > sum(night.ledger.cashed)
    for player, chips in enumerate(_less(_paid_in(goal), _paid_in(night))):
        if reset and bought[player] >= goal.ledger.chips[player]:
            chips = bought[player] - goal.ledger.chips[player]  # The rest is their fresh stack.
        elif min(goal.ledger.chips) < 0 and not sum(_less(goal.ledger.cashed, night.ledger.cashed)):
            chips = bought[player]  # Only a correction to the nets has changed what was cashed.
        if chips > 0:
            gone = night.seating.status[player] == GONE
            if gone:
                yield ("back", player)
            yield ("rebuy", player, chips)
            if gone:
                yield ("leave", player)
    yield from _rounds(night, goal, goal.rounds, _less(_won(goal), _won(night)))
    yield from _stacks(night, goal)


def _stacks(night: Night, goal: Night) -> Iterator[Entry]:
    """Put the stacks right. The nets are right already, and stay so."""
    extras = _less(goal.ledger.chips, night.ledger.chips)
    if any(extras) and min(goal.ledger.chips) < 0:  # No fresh stack is a debt.
        yield ("correct", night.rounds, True, extras)
        yield ("correct", night.rounds, NETS, [-extra for extra in extras])
    elif any(extras):
        if not night.spec.chips:  # A game for points has no stacks.
            yield ("game", "free")
        for player, extra in enumerate(extras):
            if extra and night.seating.status[player] == GONE:
                yield ("back", player)  # They stay only for as long as it takes to set their stack.
        yield ("chips", [goal.ledger.chips[player] for player in night.seating.present()])
        if night.game != goal.game:
            yield from _game(night, goal)


def _rounds(night: Night, goal: Night, last: int, chips: list[int]) -> Iterator[Entry]:
    """Each lost round keeps its number. The `last` states the `chips` that they paid in all."""
    wanted = [held + won for held, won in zip(night.ledger.chips, chips, strict=True)]
    counted = night.real_chips and sum(chips) != 0  # Unlike a result, a count need not add up.
    while night.rounds < last:
        if night.match_over or _match_begins(night, goal):
            yield ("match",)
        yield from _handovers_due(night, goal)
        yield from _enough_to_deal(night)
        unseen = [list[int]()] * (len(night.names) + 1)
        yield ("round", LOST_REVISION, None if night.settings.get("bets", True) else unseen)
        if sum(goal.ledger.set_apart) != sum(night.ledger.set_apart):
            # Carried chips were set apart, so a bot had its seat before the round was paid.
            yield from _handovers_due(night, goal)
        points = _less(goal.ledger.points, night.ledger.points)
        changes = chips if night.spec.chips else points
        pays = night.rounds == last and any(changes) and not counted
        yield ("result", changes, None) if pays else ("void",)
    if _match_begins(night, goal):
        yield ("match",)
    if counted:
        for player, stack in enumerate(wanted):
            if stack != night.ledger.chips[player] and (stack > 0 or not night.tournament):
                yield ("count", player, stack)
    elif any(rest := _less(wanted, night.ledger.chips)):
        yield ("correct", night.rounds, True, rest)
    if not night.spec.chips and any(points := _less(goal.ledger.points, night.ledger.points)):
        yield ("correct", night.rounds, False, points)


def _enough_to_deal(night: Night) -> Iterator[Entry]:
    """Someone who left or sat out in the gap may have been needed for its rounds first."""
    for player, status in enumerate(night.seating.status):
        if len(night.able()) < 2 and status != PLAYING and night.ledger.chips[player] > 0:
            yield ("back", player)


def _match_begins(night: Night, goal: Night) -> bool:
    return not night.spec.chips and night.match.start < night.rounds == goal.match.start
