"""Starting a night. `#` takes every default, and `*` goes back a question."""

from typing import Any, TypeAlias

from oya_device import screens
from oya_device.app import App
from oya_device.storage.history import chapters
from oya_device.storage.journal import entry_in
from oya_device.storage.shelf import begin, mind_storage
from oya_device.text.words import marked_names
from oya_device.ui.dialogs import labels, number, until
from oya_device.ui.picking import grid, pick_place
from oya_device.ui.screen import SMALL, TAB, Flow, detached
from oya_device.ui.seats import by_seat, numbered
from oya_device.ui.wizard import questions
from oya_engine.data import NewEntry
from oya_engine.games import spec_of
from oya_engine.night import PLAIN
from oya_engine.snapshot import night_from

from .plans import Plan, Plans, choose_plan, entries_for, played_for_cash, take_stakes

Seated: TypeAlias = list[tuple[str, int]]  # each name, and any computer's level

_USUAL_PLAYERS = 4


def run(app: App, usual: Plan | None = None, seated: Seated | None = None) -> Flow[bool]:
    names, levels = [name for name, _ in seated or ()], [level for _, level in seated or ()]
    count, plans = len(names) or _USUAL_PLAYERS, Plans(app)

    def game() -> Flow[Plan | None]:
        nonlocal usual
        plan = yield from choose_plan(app, plans, usual)
        usual = plan or usual
        return plan

    def how_many(plan: Plan) -> Flow[int | None]:
        nonlocal count
        most = spec_of(plan["game"]).most
        answer = yield from number(app, app.text("menu.how_many"), 2, most, min(count, most))
        count = answer or count
        return answer

    def mode(plan: Plan, *_: object) -> Flow[bool | None] | None:
        if any(levels):
            with_oyas_cards(plan)
            return None
        return screens.setup.stakes.choose_mode(app, plan) if "cards" in plan["settings"] else None

    answers = yield from questions(
        game,
        how_many,
        lambda plan, _: _name_seats(app, names, levels, count, "cards" in plan["settings"]),
        mode,
        lambda plan, *_: screens.setup.stakes.edit(app, plan, True),
    )
    if answers:
        yield from detached(begin_night(app, answers[0], names, levels))
        plans.remember(answers[0])
    return bool(answers)


def with_oyas_cards(plan: Plan) -> None:
    """And its chips, as computers need."""
    for name, value in (("cards", "oya"), ("bets", True)):
        if name in plan["settings"]:
            plan["settings"][name] = value


def _seat_computers(app: App, names: list[str], levels: list[int], wanted: list[int]) -> None:
    """In the last seats. Any other seat that had one goes back to a person."""
    from oya_device.computers import fresh_names

    people, count = len(names) - len(wanted), len(names)
    names[:] = [name for name, level in zip(names, levels) if not level][:people]
    while len(names) < people:
        names.append(numbered(names))
    names += fresh_names(app, names, count - people)
    levels[:] = [0] * people + wanted


def _name_seats(
    app: App, names: list[str], levels: list[int], count: int, suits_computers: bool
) -> Flow[int | None]:
    del names[count:], levels[count:]
    while len(names) < count:
        names.append(numbered(names))
        levels.append(0)
    if any(levels) and not suits_computers:
        _seat_computers(app, names, levels, [])
    title, done = app.text("people.names"), app.text("ui.ok")
    other, setup = app.text("computer.add") * suits_computers, screens.setup
    while True:
        place = yield from pick_place(app, title, marked_names(names, levels), done, other)
        if not place:
            return place
        if place < 0:
            wanted = yield from detached(setup.computers.choose_levels(app, 0, count - 1, 1))
            if wanted is not None:
                _seat_computers(app, names, levels, wanted)
            continue
        usual = names[place - 1]
        taken = [name for name in names if name != usual]
        name = yield from detached(setup.names.choose_name(app, taken, usual))
        names[place - 1] = name or usual


def again(app: App) -> Flow[bool]:
    """Last night's people and its last game, with fresh stacks, the first stakes and its money.

    If it was a tournament and no cash game, the terms are offered again.
    """
    night = app.night
    players = by_seat(app, range(len(night.names)))
    if len(players) > night.spec.most:
        present = night.seating.present()
        players = (present if len(present) > 1 else players)[: night.spec.most]
    names, levels = [night.names[player] for player in players], _first_levels(app, players)
    plan = Plans(app).in_force()
    if night.counts_chips:
        _take_first_stakes(app, plan)
    rows = [SMALL + app.text("menu.again"), app.text_in("game", night.game)]
    if night.counts_chips or app.table.awaits_count():
        rows[0] += TAB + str(plan["chips"])
    money, mix = night.money, app.table.mix
    rows += grid(app, marked_names(names, levels), 36)[0]
    keys = labels(app.text("ui.back"), app.text("night.change"), app.text("night.start"))
    while (key := (yield from until("*#A", rows, keys))) == "A":
        if (yield from detached(run(app, plan, list(zip(names, levels))))):
            return True
    if key == "#":
        for_prizes = any(night.ledger.fees) and not played_for_cash(app)
        yield from detached(begin_night(app, plan, names, levels, money))
        Plans(app).remember(plan)
        if mix[0] is not None:
            app.table.set_mix(*mix)
        if for_prizes:
            yield from detached(screens.books.terms.start(app, True))
    return key == "#"


def _first_levels(app: App, players: list[int]) -> list[int]:
    """A seat that a computer took over is the person's again."""
    night = app.night
    usual = set(app.text("computer.names").split()) - set(app.documents.load("roster", []))
    return [
        night.computers[player] * (night.names[player] in usual or not night.handed_over[player])
        for player in players
    ]


def _take_first_stakes(app: App, plan: Plan) -> None:
    """As the table had set them for the first round played out in this game, or one like it."""
    for chapter in chapters(app.journal.archive, app.journal.head):
        if chapter and any(entry_in(step, "result") for step in chapter[1]):
            before = night_from(chapter[0])
            if before.spec.is_like(app.night.spec):
                take_stakes(plan, before.game, before.settings)
                return


def begin_night(
    app: App, plan: Plan, names: list[str], levels: list[int], money: Any = PLAIN
) -> Flow[None]:
    """A flow with no screen, so that the replay runs on a fresh stack."""
    game, *settings = entries_for(plan)
    entries: list[NewEntry] = [game]
    entries += [("join", name, 0, plan["chips"]) for name in names]
    entries += [("computer", player, level) for player, level in enumerate(levels) if level]
    entries += settings + [("money",) + money] * (money != PLAIN)
    entries.append(("night-id", app.seeds.night_identity()))
    app.table.clear()
    app.live = begin(app.board.files, entries)
    app.seeds.forget(app.journal.head.night)
    mind_storage(app.board.files, app.notices)
    yield from ()
