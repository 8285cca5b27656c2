"""Changing game, stakes or stacks between rounds."""

from collections.abc import Callable
from typing import Any

from oya_engine.data import NewEntry
from oya_engine.events import entry_of
from oya_engine.games import MOST_CHIPS, spec_of
from oya_table.data import HostVerb, Plan, Script
from oya_table.plans import Plans, game_entries, settings_entries
from oya_table.sitting import Sitting

from . import asks
from .asks import READY
from .planning import choose_bank, choose_mode, choose_plan, edit_extras, edit_settings


def change_game(sitting: Sitting) -> Script:
    night, plans = sitting.night, Plans(sitting)
    plan = yield from choose_plan(sitting, plans, plans.in_force())
    is_house_rules = "name" in plan
    if not is_house_rules and spec_of(plan["game"]).family != "plain":
        plans.keep_cards_and_chips(plan)
        plans.take_tonights_stakes(plan)
        if plan["chips"] and night.spec.is_like(spec_of(plan["game"])):
            plan["chips"] = plans.cash_stack() or plan["chips"]
    fresh = not any(night.ledger.bought)  # as the night's first game for chips needs stacks
    if not plan["chips"]:
        if plan["game"] != night.match.game and any(night.ledger.points):
            yield asks.confirm(("ui.new_match",))
    elif not fresh and plan["settings"].get("bets", True):
        ways: list[Any] = [("keep", ("night.keep",)), ("fresh", ("night.fresh", plan["chips"]))]
        fresh = (yield asks.option(("night.chips",), ways, "keep")) == "fresh"
        if fresh and not is_house_rules:
            _leave_tournament_stakes(sitting, plans, plan)
    yield from edit_settings(plan, fresh)
    return (yield from _adopt(sitting, plans, plan, plan["chips"] if fresh else 0))


def change_stakes(sitting: Sitting) -> Script:
    plans = Plans(sitting)
    plan = plans.in_force()
    yield from edit_settings(plan)
    return (yield from _adopt(sitting, plans, plan, 0))


def change_extras(sitting: Sitting) -> Script:
    plans = Plans(sitting)
    plan = plans.in_force()
    yield from edit_extras(plan, may_run_twice=not sitting.night.tournament)
    return (yield from _adopt(sitting, plans, plan, 0))


def change_mode(sitting: Sitting) -> Script:
    plans = Plans(sitting)
    plan = plans.in_force()
    yield from choose_mode(plan)
    return (yield from _adopt(sitting, plans, plan, 0))


def fresh_stacks(sitting: Sitting) -> Script:
    plans = Plans(sitting)
    plan = plans.in_force()
    plan["chips"] = yield asks.number(
        ("setting.chips",), 1, MOST_CHIPS, plan["chips"], ("night.nets_stand",)
    )
    _leave_tournament_stakes(sitting, plans, plan)
    return (yield from _adopt(sitting, plans, plan, plan["chips"]))


def new_match(sitting: Sitting) -> Script:
    yield asks.confirm(("ui.new_match",))
    yield READY
    sitting.record(("match",))
    return None


def _leave_tournament_stakes(sitting: Sitting, plans: Plans, plan: Plan) -> None:
    """For fresh stacks, which end a tournament that is under way."""
    night = sitting.night
    if night.tournament and night.tournament.is_under_way(night):
        plans.take_table_stakes(plan)


def _adopt(sitting: Sitting, plans: Plans, plan: Plan, fresh: int) -> Script:
    """One step. `fresh` is everyone's new stack, or 0 to keep the chips."""
    night, game = sitting.night, plan["game"]
    spec = spec_of(game)
    stays_real = not (fresh or plan["settings"].get("bets", spec.rules_path))
    if sitting.awaits_count() and not stays_real:
        from .counting import counted

        yield from counted(sitting, may_skip=True)
    if game == night.game:
        entries = settings_entries(plan, night.settings)
    else:
        entries = game_entries(plan, in_mix=night.mix is not None)
    if fresh:
        entries.append(("chips", [fresh] * len(night.seating.present())))
    tournament = night.tournament if fresh else None
    restarts = tournament is not None and not tournament.is_under_way(night)
    if tournament and restarts:  # Nothing has been played, so it starts again on the same terms.
        again: list[NewEntry] = [("tournament",), entry_of("buy-in", tournament.terms)]
        entries += again
    elif tournament and night.entry_price:
        from .tournaments import agree_to_end, clock_off

        yield from agree_to_end(sitting)
        entries += clock_off(sitting)
    if game != night.game and spec.keeps_bank:
        yield from choose_bank(sitting, entries)
    yield READY
    if restarts or not fresh:
        plan["chips"] = plans.last(game)["chips"]
    if entries:
        sitting.record(*entries)
        clock = sitting.clock
        if not (clock and clock.sets_stakes):  # Its risen stakes are not the table's own.
            plans.remember(plan)
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "game": change_game,
    "stakes": change_stakes,
    "extras": change_extras,
    "mode": change_mode,
    "chips": fresh_stacks,
    "match": new_match,
}
