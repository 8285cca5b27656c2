"""Starting a night: from the beginning, as last time, or alone against computers."""

from collections.abc import Callable
from typing import Any

from oya_engine.accounts.money import PLAIN
from oya_engine.data import NewEntry
from oya_engine.events import entry_of
from oya_engine.games import game_names, spec_of
from oya_engine.night import EASY
from oya_table.data import HostVerb, Move, Plan, Script
from oya_table.dealing import deal
from oya_table.names import seated
from oya_table.opening import People, begin_night
from oya_table.plans import Plans, plan_of, take_stakes, use_oyas_cards_and_chips
from oya_table.sitting import Sitting
from oya_table.storage.history import chapters
from oya_table.storage.journal import entry_in
from oya_table.text.words import marked_names

from . import asks
from .asks import READY, STAND
from .planning import choose_mode, choose_plan, edit_settings

_USUAL_PLAYERS = 4
_PRACTICE_RIVALS = [EASY, EASY]


def new_night(sitting: Sitting, usual: Plan | None = None, people: People | None = None) -> Script:
    plans = Plans(sitting)
    plan = yield from choose_plan(sitting, plans, usual)
    most, has_cards = spec_of(plan["game"]).most, "cards" in plan["settings"]
    usual_count = min(most, max(2, len(people)) if people else _USUAL_PLAYERS)
    count = yield asks.number(("menu.how_many",), 2, most, usual_count)
    people = yield {
        "kind": "people",
        "title": ("people.names",),
        "usual": seated(sitting.words, list(people or ()), count, None if has_cards else []),
        "allows_computers": has_cards,
    }
    assert people
    if any(level for _, level in people):
        use_oyas_cards_and_chips(plan)
    elif has_cards:
        yield from choose_mode(plan)
    yield from edit_settings(plan, with_chips=True)
    yield READY
    begin_night(sitting, plan, people)
    plans.remember(plan)
    return None


def same_again(sitting: Sitting) -> Script:
    """Last night's people and its last game, with fresh stacks, the first stakes and its money.

    If it was a tournament and no cash game, the terms are offered again.
    """
    night, plans = sitting.night, Plans(sitting)
    plan, people = plans.in_force(), _last_nights_people(sitting)
    if night.counts_chips:
        _take_first_stakes(sitting, plan)
    ways: list[Any] = [("start", ("night.start",)), ("change", ("night.change",))]
    question = asks.option(("menu.again",), ways, "start")
    question["plan"] = plan
    question["names"] = marked_names([name for name, _ in people], [level for _, level in people])
    if night.counts_chips or sitting.awaits_count():
        question["hint"] = str(plan["chips"])
    if (yield question) == "change":
        return (yield from new_night(sitting, plan, people))
    yield READY
    kept: list[NewEntry] = []
    if night.money != PLAIN:
        kept.append(entry_of("money", night.money))
    if night.mix:
        kept.append(entry_of("mix", night.mix))
    for_prizes = any(night.ledger.fees) and not _played_for_cash(sitting) and plan["chips"]
    begin_night(sitting, plan, people, kept)
    plans.remember(plan)
    if not for_prizes:
        return None
    terms: Move = ("tournament", STAND) if sitting.awaits_count() else ("tournament",)
    return {"then": terms}


def _played_for_cash(sitting: Sitting) -> bool:
    from oya_engine.accounts.standings import nets

    return any(nets(sitting.night))


def _last_nights_people(sitting: Sitting) -> People:
    """A seat that a computer took over is the person's again."""
    night = sitting.night
    players = night.seating.from_left_of(0, list(range(len(night.names))))
    if len(players) > night.spec.most:
        present = night.seating.present()
        players = (present if len(present) > 1 else players)[: night.spec.most]
    bots_own = set(sitting.words.text("computer.names").split())
    bots_own -= set(sitting.documents.load("roster", []))
    people = []
    for player in players:
        name = night.names[player]
        was_a_persons = night.handed_over[player] and name not in bots_own
        people.append((name, 0 if was_a_persons else night.computers[player]))
    return people


def _take_first_stakes(sitting: Sitting, plan: Plan) -> None:
    """As the table had set them for the first round played out in this game, or one like it."""
    from oya_engine.snapshot import night_from

    for chapter in chapters(sitting.journal.archive, sitting.journal.head):
        if chapter and any(entry_in(step, "result") for step in chapter.steps):
            before = night_from(chapter.snapshot)
            if before.spec.is_like(sitting.night.spec):
                take_stakes(plan, before.spec, before.settings)
                return


def play_alone(sitting: Sitting) -> Script:
    plan = yield from choose_plan(sitting, Plans(sitting), None, dealt=True)
    spec = spec_of(plan["game"])
    usual = min(spec.most - 1, 3 if spec.chips else 2)
    count = yield asks.number(("computer.how_many",), 1, spec.most - 1, usual)
    level = yield asks.level()
    yield READY
    _begin_alone(sitting, plan, [level] * count)
    return None


def practice(sitting: Sitting) -> Script:
    """A round of a game at its usual settings, against easy computers."""
    games = [game for game in game_names(lambda spec: spec.family != "plain") if game]
    game = yield asks.option(("menu.which_game",), [asks.game_option(game) for game in games])
    if sitting.is_open:
        yield asks.confirm(("learn.set_aside",))
    yield READY
    _begin_alone(sitting, plan_of(game, {}), _PRACTICE_RIVALS)
    return None


def gather(sitting: Sitting) -> Script:
    """A night of the last game with its first player, for others to join one by one."""
    name = yield {"kind": "name", "title": ("people.name",), "taken": [], "usual": "P1"}
    yield READY
    plan = Plans(sitting).last(sitting.night.game if sitting.live else game_names()[0])
    begin_night(sitting, plan, [(name, 0)])
    return None


def _begin_alone(sitting: Sitting, plan: Plan, levels: list[int]) -> None:
    person = (sitting.words.text("computer.person"), 0)
    use_oyas_cards_and_chips(plan)
    begin_night(sitting, plan, seated(sitting.words, [person], 1 + len(levels), levels))
    deal(sitting)


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "new-night": new_night,
    "same-again": same_again,
    "play-alone": play_alone,
    "practice": practice,
    "gather": gather,
}
