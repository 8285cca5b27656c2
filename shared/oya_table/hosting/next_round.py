"""Going on from one round to the next, with whatever has to be asked first."""

from collections.abc import Callable, Generator
from typing import Any

from oya_engine.data import NewEntry
from oya_table import dealing
from oya_table.data import HostVerb, Question, Script
from oya_table.sitting import Sitting

from . import asks
from .asks import READY


def next_round(sitting: Sitting, as_bomb_pot: bool = False) -> Script:
    """A bot's rebuy and a change of game come by themselves, so that they are seen first."""
    night = sitting.night
    if upkeep := dealing.bots_upkeep(night):
        yield READY
        sitting.record(*upkeep)
        return None
    if dealing.rotation_is_due(night):
        from .mixing import rotate

        return (yield from rotate(sitting))
    bomb: NewEntry | None = None
    if as_bomb_pot or dealing.bomb_pot_is_due(night):
        from .bomb_pots import asked_for, the_orbits

        bomb = (yield from asked_for(sitting)) if as_bomb_pot else the_orbits(sitting)
    counts = yield from _count_leavers(sitting)
    for player in dealing.just_bust(night):
        yield _bust_question(sitting, player)
    before: list[NewEntry] = []
    if dealing.clock_awaits_purpose(night):
        from .clocks import purpose_entries, purpose_question

        before += purpose_entries((yield purpose_question()))
    if bomb:
        before.append(bomb)
    for player in [] if bomb else dealing.owing_blind(night):
        way = yield _missed_blind_question(sitting, player)
        if way != "free":  # Coming in free needs no entry.
            before.append((way, player))
    yield READY
    if counts:
        sitting.record(*counts)
    dealing.deal(sitting, before)
    return None


def bounty(sitting: Sitting) -> Script:
    """Whether the winner holds the cards is looked at last, so that asking tells nobody."""
    night, winner = sitting.night, sitting.night.bounty_due_to()
    assert winner is not None
    yield asks.confirm(("poker.ask_bounty", night.names[winner]))
    yield READY
    if "bounty" not in night.choices(winner):
        return {"notice": ("poker.no_bounty", night.names[winner])}
    sitting.record(("bounty", winner))
    return None


def _count_leavers(sitting: Sitting) -> Generator[Question, Any, list[NewEntry]]:
    """Those who left during the hand, before they walk off."""
    counts: list[NewEntry] = []
    for player in dealing.leavers_to_count(sitting):
        from .counting import stack_question

        ways: list[Any] = [("now", ("books.count_now",)), ("later", ("books.count_later",))]
        title: Any = ("books.has_left", sitting.night.names[player])
        if (yield asks.option(title, ways, "now")) == "now":
            counts.append(("count", player, (yield stack_question(sitting.night, player))))
    return counts


def _bust_question(sitting: Sitting, player: int) -> Question:
    name = sitting.night.names[player]
    if sitting.entries_closed_after():
        question = asks.confirm(("people.out", name))
    else:
        is_for_cash = sitting.night.chips_are_owed
        question = asks.confirm(("people.bust" if is_for_cash else "people.out_or_rebuy", name))
        question["instead"] = ("people.rebuy_key",), ("rebuy", player)
    question["yes"] = ("ui.deal",)
    return question


def _missed_blind_question(sitting: Sitting, player: int) -> Question:
    """It has no usual answer, so that a habit of pressing on posts nobody's chips."""
    night = sitting.night
    ways: list[Any] = [
        ("post", ("people.post", night.settings["big_blind"])),
        ("wait", ("people.wait",)),
        ("free", ("people.waive",)),
    ]
    return asks.option(("people.missed", night.names[player]), ways)


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "round": next_round,
    "bomb-pot": lambda sitting: next_round(sitting, as_bomb_pot=True),
    "bounty": bounty,
}
