"""A bomb pot's chips and boards, whether the host asks for one or the orbit's is due."""

from collections.abc import Generator
from typing import Any

from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS
from oya_table.data import Question
from oya_table.sitting import Sitting

from . import asks


def the_orbits(sitting: Sitting) -> NewEntry:
    two_boards = sitting.night.settings["bomb_pots"] == "two-boards" and _has_cards_for_two(sitting)
    return _entry(_usual_chips(sitting), two_boards)


def asked_for(sitting: Sitting) -> Generator[Question, Any, NewEntry]:
    """One answer is enough, unless the host wants another amount."""
    chips, has_two = _usual_chips(sitting), _has_cards_for_two(sitting)
    _, _, *usually_two = the_orbits(sitting)
    usual = "two-boards" if usually_two else "one-board"
    boards: list[Any] = [
        ("one-board", ("poker.one_board",)),
        ("two-boards", ("poker.two_boards",)) if has_two else None,
    ]
    other: list[Any] = [("amount", ("poker.other_amount",))]
    way = yield asks.option(("poker.bomb_of", chips), boards + other, usual)
    if way == "amount":
        chips = yield asks.number(("setting.bomb_ante",), 1, MOST_CHIPS, chips)
        way = (yield asks.option(("poker.bomb_of", chips), boards, usual)) if has_two else usual
    return _entry(chips, way == "two-boards")


def _entry(chips: int, two_boards: bool) -> NewEntry:
    return ("bomb-pot", chips, True) if two_boards else ("bomb-pot", chips)


def _usual_chips(sitting: Sitting) -> int:
    """Unless the table has named an amount, it is two big blinds of the level to be dealt."""
    night, clock = sitting.night, sitting.clock
    risen = clock.stakes(night, clock.in_force()) if clock else {}
    big_blind = risen.get("big_blind") or night.settings["big_blind"]
    return int(night.settings["bomb_ante"] or min(2 * big_blind, MOST_CHIPS))


def _has_cards_for_two(sitting: Sitting) -> bool:
    from oya_engine.games.recipes.game import as_recipe

    return len(sitting.night.able()) <= as_recipe(sitting.night.spec).parsed.seats[1]
