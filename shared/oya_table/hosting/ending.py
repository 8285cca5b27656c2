"""Ending a night, going on with one that was ended, and deleting an earlier one."""

from collections.abc import Callable
from typing import Any

from oya_table.data import HostVerb, Question, Script
from oya_table.sitting import Sitting
from oya_table.storage.journal import entry_in
from oya_table.text.keys import TextKey

from . import asks
from .asks import READY
from .offers import ends_by_stacks


def end(sitting: Sitting) -> Script:
    night = sitting.night
    closing = night.round.closing() if night.round and night.in_round else []
    voids = closing == [("void",)]
    by_stacks = ends_by_stacks(sitting)
    question: TextKey = "night.end" if any(night.ledger.bought) else "night.end_points"
    if by_stacks:
        question = "night.end_open_early" if voids else "night.end_early"
    elif voids:
        question = "night.end_open" if night.spec.chips else "night.end_open_points"
    yield asks.confirm((question,))
    if sitting.awaits_count() or by_stacks and night.real_chips:
        from .counting import counted

        yield from counted(sitting, closing)
    yield READY
    if closing:
        sitting.record(*closing)
    sitting.record(("end",))
    return {"show": "standings"}


def reopen(sitting: Sitting) -> Script:
    yield READY
    _go_on(sitting)
    return None


def _go_on(sitting: Sitting) -> None:
    journal = sitting.journal
    sitting.drop_lone_clock()
    if journal.undoable() and entry_in(journal.last_step, "end"):
        journal.undo()
    elif sitting.night.ended:  # A typed record may go on after its end, and a round reopens that.
        from oya_table.dealing import deal

        deal(sitting)


def _which_night(numbers: list[int]) -> Question:
    lines: list[Any] = [(number, ("night.title", number)) for number in numbers]
    return asks.option(("menu.nights",), lines)


def resume(sitting: Sitting) -> Script:
    from oya_engine.refusal import require
    from oya_table import all_time, earlier
    from oya_table.storage import shelf

    number = yield _which_night(earlier.numbers(sitting.files))
    rounds = earlier.rounds_of(sitting.files, number)
    require(rounds, "damaged")
    assert rounds
    yield READY
    all_time.take_out(sitting, number)
    sitting.live = shelf.resume(sitting.files, rounds.head, sitting.notices)
    shelf.mind_storage(sitting.files, sitting.notices)
    _go_on(sitting)
    return None


def delete(sitting: Sitting) -> Script:
    from oya_table import all_time, earlier

    number = yield _which_night(earlier.numbers(sitting.files))
    yield asks.confirm(("night.sure", number))
    yield READY
    all_time.delete_night(sitting, number)
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "end": end,
    "reopen": reopen,
    "resume": resume,
    "delete-night": delete,
}
