"""Running a tournament: its terms, knock-outs, add-ons, a deal and its end."""

from collections.abc import Callable, Generator
from typing import Any

from oya_engine.accounts.standings import nets
from oya_engine.accounts.terms import MOST_PRIZES, NO_TERMS, Terms
from oya_engine.data import NewEntry
from oya_engine.events import entry_of
from oya_engine.refusal import require
from oya_engine.schedule import FOR_CASH, SETS_STAKES
from oya_table.data import HostVerb, Plan, Question, Receipt, Script
from oya_table.plans import Plans, settings_entries
from oya_table.sitting import Sitting

from . import asks
from .asks import READY
from .counting import Counting, counted
from .money import currencies, money_question
from .offers import ends_by_stacks

_LAST_TERMS = "terms"  # the document that holds the last terms and stack, for the next tournament
_FIELDS = ("buy_in", "last_level", "add_on_price", "add_on_chips", "shares")  # as in `Terms`


def start(sitting: Sitting) -> Script:
    """Everyone at the table enters, with a fresh stack. The form opens as it was last left."""
    night = sitting.night
    if sitting.awaits_count():
        yield from counted(sitting, may_skip=True)
    usual_stack = sitting.buy_in() or night.spec.chips
    last = sitting.documents.load(_LAST_TERMS, list(NO_TERMS) + [usual_stack])
    form = yield from _edit_terms(sitting, Terms(*last[:-1]), last[-1])
    fresh: NewEntry = ("chips", [form["stack"]] * len(night.seating.present()))
    plan, clock = _plan_before_any_clock(sitting), sitting.clock
    entries = settings_entries(plan, night.settings)
    levels = None
    if not clock:
        from .clocks import levels_question

        answer = yield asks.optional(levels_question(sitting, plan["settings"]))
        levels = answer[0] if answer else None
    elif clock.use == FOR_CASH:  # The levels that it has had were the cash game's.
        levels = clock.levels
        entries += clock_off(sitting)
    entries.append(fresh)
    entries.append(("tournament",))
    entries += _terms_entries(sitting, form)
    yield READY
    if levels:
        from .clocks import starting

        entries.append(starting(sitting, levels, SETS_STAKES))
    sitting.record(*entries)
    sitting.documents.save(_LAST_TERMS, [form[name] for name in _FIELDS] + [form["stack"]])
    return None


def _plan_before_any_clock(sitting: Sitting) -> Plan:
    """The plan in force, without what a cash game's clock has done to its stakes."""
    night, plans = sitting.night, Plans(sitting)
    plan = plans.in_force()
    if night.level and night.game in plans.all():
        plans.take_table_stakes(plan)
    return plan


def revise(sitting: Sitting) -> Script:
    assert sitting.night.tournament
    form = yield from _edit_terms(sitting, sitting.night.tournament.terms, 0)
    yield READY
    sitting.record(*_terms_entries(sitting, form))
    stack = sitting.buy_in() or sitting.night.spec.chips or 1000
    sitting.documents.save(_LAST_TERMS, [form[name] for name in _FIELDS] + [stack])
    return None


def _edit_terms(sitting: Sitting, terms: Terms, stack: int) -> Generator[Question, Any, Any]:
    """With no `stack`, the form has no field for one."""
    night = sitting.night
    played_for_cash, cash_stack = any(nets(night)), Plans(sitting).cash_stack() or 1000
    usual: dict[str, Any] = dict(zip(_FIELDS, terms))
    usual["money"] = list(night.money)
    if stack:
        usual["stack"] = stack
    question: Question = {"kind": "terms", "title": ("menu.tournament",), "usual": usual}
    question["currencies"], question["most"] = currencies(night), len(night.seating.present())
    question["stack"] = sitting.buy_in() or night.spec.chips or 1000
    if played_for_cash:  # The chips' value is then the cash game's, whatever a stack costs here.
        question["value"] = [cash_stack, 0]
    form = yield question
    if form["buy_in"] and played_for_cash and not form["money"].sign:
        # Prizes and the chips already won will be paid together, so they need one unit.
        money = yield asks.optional(money_question(night, cash_stack))
        form["money"] = list(money or form["money"])
        question = question.copy()
        question["usual"] = form
        form = yield question
    return form


def _terms_entries(sitting: Sitting, form: dict[str, Any]) -> list[NewEntry]:
    entries: list[NewEntry] = [entry_of("buy-in", [form[name] for name in _FIELDS])]
    if form["money"] != sitting.night.money:
        entries.append(entry_of("money", form["money"]))
    return entries


def knock_out(sitting: Sitting) -> Script:
    night = sitting.night
    assert night.tournament
    player = yield asks.player(("books.who_is_out",), night.tournament.alive)
    yield asks.confirm(("books.ask_out", night.names[player], len(night.tournament.alive)))
    yield READY
    sitting.record(("knocked-out", player))
    return None


def add_on(sitting: Sitting) -> Script:
    """Most take it together, in a break."""
    assert sitting.night.tournament
    pool = sitting.night.tournament.may_add_on()
    takers = yield {"kind": "players", "title": ("books.who_adds",), "pool": pool, "least": 1}
    yield READY
    entries: list[NewEntry] = [("add-on", player) for player in takers]
    sitting.record(*entries)
    return None


def icm_deal(sitting: Sitting) -> Script:
    """Taking it makes each stack's worth its prize, and ends the tournament."""
    from oya_engine.accounts.money import divided
    from oya_engine.accounts.prizes import icm
    from oya_table.text.money import money_text

    night, tournament = sitting.night, sitting.night.tournament
    assert tournament
    if night.real_chips:
        yield from counted(sitting)
    alive = [row for row in tournament.contest(night).places if row.player in tournament.alive]
    prizes = [prize for prize in tournament.prizes(night) if prize]
    worth, step = icm([row.score for row in alive], prizes), night.money.step
    question = asks.confirm(("books.icm",))
    question["yes"], question["rows"] = ("books.take",), []
    for row, amount in zip(alive, worth):
        name, share = sitting.labels[row.player], money_text(amount, night.money.sign)
        question["rows"].append([name, row.score, share])
    yield question
    # They are rounded as prizes are, with what is over for first place.
    shares = [steps * step for steps in sorted(divided(worth, step), reverse=True)]
    shares[0] += sum(worth) - sum(shares)
    shares = sorted([share for share in shares + prizes[len(alive) :] if share > 0], reverse=True)
    require(len(shares) <= MOST_PRIZES, "shares", MOST_PRIZES)
    yield asks.confirm(("books.ask_deal",))
    terms: NewEntry = entry_of("buy-in", list(tournament.terms)[:-1] + [shares])
    return (yield from _close(sitting, [terms]))


def end(sitting: Sitting) -> Script:
    yield from agree_to_end(sitting)
    return (yield from _close(sitting, []))


def agree_to_end(sitting: Sitting) -> Counting:
    yield asks.confirm(("books.end_early" if ends_by_stacks(sitting) else "clock.ask_over",))
    if ends_by_stacks(sitting) and sitting.night.real_chips:
        yield from counted(sitting)


def clock_off(sitting: Sitting) -> list[NewEntry]:
    """A clock that sets the stakes ends with its tournament."""
    clock = sitting.clock
    return [("clock-off", clock.level)] if clock and clock.sets_stakes else []


def _close(sitting: Sitting, before: list[NewEntry]) -> Script:
    """After prizes, any cash game has to be asked for. It has its own stacks and stakes."""
    night, plans = sitting.night, Plans(sitting)
    entries = before + [("tournament", "over")] + clock_off(sitting)
    paid, way = night.entry_price, None
    if night.counts_chips:
        plan = plans.in_force()
        if paid:
            entries.append(("chips", [plan["chips"]] * len(night.seating.present())))
        plans.take_table_stakes(plan)
        entries += settings_entries(plan, night.settings)
    if paid:
        ways: list[Any] = [("end", ("menu.end",)), ("play-on", ("books.play_on",))]
        way = yield asks.optional(asks.option(("did.tournament_over",), ways, "end"))
    yield READY
    sitting.record(*entries)
    if way == "end":
        sitting.record(("end",))
    receipt: Receipt = {"show": "standings"} if paid else {}
    return receipt


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "tournament": start,
    "terms": revise,
    "knock-out": knock_out,
    "add-on": add_on,
    "icm-deal": icm_deal,
    "end-tournament": end,
}
