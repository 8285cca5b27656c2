"""Opening a new night."""

from collections.abc import Sequence
from typing import TypeAlias

from oya_engine.data import NewEntry

from .data import Plan
from .plans import game_entries
from .sitting import Sitting

People: TypeAlias = list[tuple[str, int]]  # each name, and the level of any computer in that seat


def begin_night(
    sitting: Sitting, plan: Plan, people: People, more: Sequence[NewEntry] = ()
) -> None:
    """The night that was open is put on the shelf."""
    from .storage.shelf import begin, mind_storage

    game, *settings = game_entries(plan)
    entries: list[NewEntry] = [game]
    for name, _ in people:
        entries.append(("join", name, 0, plan["chips"]))
    for player, (_, level) in enumerate(people):
        if level:
            entries.append(("computer", player, level))
    entries += settings + list(more)
    clock, place = None if sitting.is_open else sitting.clock, None
    if clock and not clock.is_stale:  # One that was just started alone is meant for this night.
        entries.append(("clock", clock.use, [list(level) for level in clock.levels]))
        place = clock.place()
    entries.append(("night-id", sitting.seeds.night_identity()))
    sitting.live = begin(sitting.files, entries)
    number = sitting.journal.head.night
    if place:
        sitting.timer.prepare((number, 1), place)
    sitting.drop_lone_clock()
    sitting.seeds.forget(number)
    mind_storage(sitting.files, sitting.notices)  # The host hears of it before the first deal.
