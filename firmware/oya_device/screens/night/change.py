"""Changing game or stakes between rounds."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.setup.plans import (
    Plan,
    Plans,
    cash_stack,
    choose_plan,
    entries_for,
    take_table_stakes,
)
from oya_device.ui.dialogs import choose, confirm, confirm_entry, number
from oya_device.ui.screen import Flow, detached
from oya_device.ui.wizard import questions
from oya_engine.games import MOST_CHIPS, spec_of


def game(app: App) -> Flow[bool]:
    night, plans = app.night, Plans(app)

    def which() -> Flow[Plan | None]:
        plan = yield from choose_plan(app, plans, plans.in_force())
        if plan and "name" not in plan and "cards" in plan["settings"]:
            same_cards(app, plan)
            plans.take_tonights_stakes(plan)
            if plan["chips"] and night.spec.is_like(spec_of(plan["game"])):
                plan["chips"] = cash_stack(app) or plan["chips"]
        return plan

    def keep(plan: Plan) -> Flow[int | None] | None:
        """1 for fresh stacks."""
        if not plan["chips"]:
            resets = plan["game"] != night.match.game and any(night.ledger.points)
            return _agree_to_lose_points(app) if resets else None
        if not any(night.ledger.bought) or not plan["settings"].get("bets", True):
            return None
        items = [app.text("night.keep"), app.text("night.fresh", plan["chips"])]
        return choose(app, app.text("night.chips"), items, 0)

    first = not any(night.ledger.bought)

    def stakes(plan: Plan, fresh: int) -> Flow[bool | None]:
        if fresh and "name" not in plan:
            _leave_tournament_stakes(app, plan)
        return screens.setup.stakes.edit(app, plan, bool(fresh or first))

    answers = yield from questions(which, keep, stakes)
    if not answers:
        return False
    plan = answers[0]
    return (yield from _adopt(app, plan, plan["chips"] if answers[1] or first else 0))


def _leave_tournament_stakes(app: App, plan: Plan) -> None:
    """For fresh stacks, which end a tournament that is under way."""
    night = app.night
    if night.tournament and night.tournament.is_under_way(night):
        take_table_stakes(app, plan)


def same_cards(app: App, plan: Plan) -> None:
    """Whether there are real cards and chips on the table does not change with the game."""
    now, settings = app.night.settings, plan["settings"]
    settings["cards"] = now.get("cards", settings["cards"])
    if "bets" in settings:
        settings["bets"] = now.get("bets", settings["bets"] or settings["cards"] == "real")


def _agree_to_lose_points(app: App) -> Flow[int | None]:
    return 0 if (yield from confirm(app, app.text("ui.new_match"))) else None


def edit(app: App, mode: bool = False) -> Flow[bool]:
    """The stakes, or else the `mode`: whose cards and chips."""
    plan, stakes = Plans(app).in_force(), screens.setup.stakes
    done = yield from detached(stakes.choose_mode(app, plan) if mode else stakes.edit(app, plan))
    return bool(done and (yield from _adopt(app, plan, 0)))


def stacks(app: App) -> Flow[bool]:
    plan = Plans(app).in_force()
    title, hint = app.text("setting.chips"), app.text("night.nets_stand")
    plan["chips"] = yield from number(app, title, 1, MOST_CHIPS, plan["chips"], "", hint)
    _leave_tournament_stakes(app, plan)
    return bool(plan["chips"] and (yield from _adopt(app, plan, plan["chips"])))


def match(app: App) -> Flow[bool]:
    return confirm_entry(app, app.text("ui.new_match"), ("match",))


def _adopt(app: App, plan: Plan, fresh: int) -> Flow[bool]:
    """One step. `fresh` is everyone's new stack, or 0 to keep the chips."""
    stays_real = not (fresh or plan["settings"].get("bets", spec_of(plan["game"]).rules_path))
    if app.table.awaits_count() and not stays_real:  # noqa: SIM102
        if not (yield from detached(screens.books.counting.first(app))):
            return False
    night, name, plans = app.night, plan["game"], Plans(app)
    tournament = night.tournament if fresh else None
    ends = tournament and tournament.is_under_way(night)
    ends_for_prizes = ends and night.entry_price
    if ends_for_prizes and not (yield from detached(screens.books.tournament.agree_to_end(app))):
        return False
    in_mix = app.table.mix[0] is not None
    entries = entries_for(plan, night.settings if name == night.game else None, in_mix)
    if fresh:
        entries.append(("chips", [fresh] * len(night.seating.present())))
    if tournament and not ends:  # Nothing has been played, so it starts again on the same terms.
        again: Any = [("tournament",), ("buy-in",) + tuple(tournament.terms)]
        entries += again
    with_bank = yield from detached(screens.setup.bank.ask(app, entries))
    if with_bank is None:
        return False
    entries = with_bank
    if tournament and not ends or not fresh:
        plan["chips"] = plans.last(name)["chips"]
    if entries:
        app.table.record(*entries)
        if ends_for_prizes:
            screens.books.tournament.stop_its_clock(app)
        if not (app.clock and app.clock.sets_stakes):  # whose risen stakes are not the table's own
            plans.remember(plan)
    return True
