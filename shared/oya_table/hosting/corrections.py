"""Correcting an earlier round's result, or what someone bought. Later rounds stand."""

from collections.abc import Callable, Generator
from typing import Any

from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS, spec_of
from oya_engine.night import NETS, Night
from oya_engine.refusal import require
from oya_table.data import HostVerb, Question, Script
from oya_table.sitting import Sitting
from oya_table.storage.replay import clone
from oya_table.storage.rounds import Rounds
from oya_table.text.keys import TextKey
from oya_table.text.words import game_text

from . import asks
from .asks import READY

_MOST_ENTRIES = 30


def correct_round(sitting: Sitting) -> Script:
    night = sitting.night
    which = yield asks.number(("slips.which",), 1, night.rounds, night.rounds)
    rounds = Rounds(sitting.files, sitting.journal.head)
    before, entries = rounds.read(which)
    in_chips = bool(before.spec.chips)
    require(in_chips or which > night.match.start, "no-such-round")
    for contest in night.finished if in_chips else ():
        require(contest.game or not contest.start < which <= contest.end, "tournament-over")
    paid = rounds.paid(which, entries, len(night.names))
    results = yield {
        "kind": "results",
        "title": ("slips.result", which, game_text(before.game)),
        "usual": paid,
        "pool": before.seating.present(),
        "balanced": in_chips or _points_sum_to_zero(night),
    }
    changes = [right - was for right, was in zip(results, paid)]
    # Once the stacks have been replaced, only the nets can follow.
    unit = NETS if in_chips and which <= rounds.reset_after else in_chips
    if unit is True:
        yield from _confirm_consequences(night, changes)
    yield READY
    if any(changes):
        sitting.record(("correct", which, unit, changes))
    return None


def _points_sum_to_zero(night: Night) -> bool:
    return spec_of(night.match.game).zero_sum or bool(night.settings.get("zero_sum"))


def _confirm_consequences(night: Night, changes: list[int]) -> Generator[Question, Any, None]:
    """Say first whom it would put in debt, or bring back from a knock-out."""
    for player, change in enumerate(changes):
        after = night.ledger.chips[player] + change
        owes = change < 0 and after < 0
        if owes or night.ledger.knocked_out[player] and after > 0:
            key: TextKey = "slips.would_owe" if owes else "slips.would_revive"
            yield asks.confirm((key, night.names[player], after))


def correct_buy_in(sitting: Sitting) -> Script:
    """In a cash game it asks for the chips bought, and in a tournament for how many buy-ins."""
    night, tournament = sitting.night, sitting.night.tournament
    players, bought = list(range(len(night.names))), night.ledger.paid_in
    if tournament:
        bought = [tournament.entries.count(player) for player in players]
    lines: list[Any] = [
        (player, ("ui.beside", night.names[player], bought[player]))
        if bought[player] or not tournament
        else None
        for player in night.seating.from_left_of(0, players)
    ]
    player = yield asks.option(("menu.buy_in",), lines)
    name, was = night.names[player], bought[player]
    entries: list[NewEntry]
    if tournament:
        most = max(was, _MOST_ENTRIES)
        right = yield asks.number(("slips.entries", name), 1, most, was, ("slips.was", was))
        stack = sitting.buy_in() or night.spec.chips
        entries = [("correct-buy-in", player, stack if right > was else -stack)] * abs(right - was)
    else:
        least, most = max(0, was - MOST_CHIPS), max(was, MOST_CHIPS)
        right = yield asks.number(("slips.bought", name), least, most, was, ("slips.was", was))
        entries = [("correct-buy-in", player, right - was)]
        if night.counts_chips and right < was:
            trial = clone(night, {})
            trial.apply(entries[0])
            if (left := trial.ledger.chips[player]) < 0:
                yield asks.confirm(("slips.would_owe", name, left))
    yield READY
    if right != was:
        sitting.record(*entries)
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "correct": correct_round,
    "correct-buy-in": correct_buy_in,
}
