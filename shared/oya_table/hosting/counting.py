"""Counting real stacks, and squaring them with what was bought.

A count is saved as soon as it is whole, so that a power cut does not lose it. The choice that
needed it is then taken up again, with the answer that the stacks stand as they were counted.
"""

from collections.abc import Generator, Sequence
from typing import Any, TypeAlias

from oya_engine.data import NewEntry
from oya_engine.games import MOST_CHIPS
from oya_engine.night import Night
from oya_table.data import Question
from oya_table.sitting import Sitting

from . import asks
from .asks import READY, STAND, CountSaved

Counting: TypeAlias = Generator[Question | None, Any, None]


def stack_question(night: Night, player: int) -> Question:
    """A stack that is still as it was bought has no usual answer, lest it be passed over."""
    ledger, title = night.ledger, asks.named("books", "count", night.names[player])
    chips, bought = ledger.chips[player], ledger.bought[player] - ledger.cashed[player]
    if night.tournament:
        return asks.number(title, 1, MOST_CHIPS, chips if night.tournament.counted else None)
    usual = None if chips == bought else chips
    return asks.number(title, 0, MOST_CHIPS, usual, ("books.bought", bought))


def counted(sitting: Sitting, closing: Sequence[NewEntry] = (), may_skip: bool = False) -> Counting:
    """Returns only if the stacks stand and add up. `closing` ends an open round before a count.

    With `may_skip`, the host is asked whether there is anything to count, since Oya cannot know
    whether real chips have been played.
    """
    night = sitting.night
    if night.tournament:
        may_stand = night.tournament.counted
    else:
        may_stand = not (night.miscount and (night.uncounted() or closing))
    stand: Any = (STAND, ("books.unplayed",))
    ways: list[Any] = [stand if may_stand else None, ("count", ("menu.count",))]
    played = night.miscount or night.rounds or max(night.ledger.chips + [0]) > night.ledger.buy_in
    question = asks.option(("books.so_far",), ways, "count" if played or not may_skip else STAND)
    question["routine"], question["resumes"] = not may_skip or bool(night.miscount), True
    entries: list[NewEntry] = []
    if (yield question) == "count":
        entries = yield from _count_everyone(night)  # There may be nobody left to count.
    if night.miscount and not entries:
        entries = yield from _square(sitting)
    if not entries:
        return
    yield READY
    if closing:
        sitting.record(*closing)
    sitting.record(*entries)
    raise CountSaved


def _count_everyone(night: Night) -> Generator[Question, Any, list[NewEntry]]:
    """Everyone at the table, and whoever left without being counted."""
    players = night.seating.present() + night.ledger.left_uncounted
    if night.tournament:
        players = [player for player in players if player in night.tournament.alive]
    entries: list[NewEntry] = []
    for player in players:
        entries.append(("count", player, (yield stack_question(night, player))))
    return entries


def _square(sitting: Sitting) -> Generator[Question, Any, list[NewEntry]]:
    night, tournament, off = sitting.night, sitting.night.tournament, sitting.night.miscount
    title = asks.named("books", "is_over" if off > 0 else "is_short", abs(off))
    buyers = tournament.alive if tournament else night.seating.present()
    ways: list[Any] = [
        ("recount", ("books.recount",)),
        ("share", ("books.as_counted" if tournament else "books.share",)),
        ("missed", ("books.missed",)) if off > 0 and buyers else None,
    ]
    way = yield asks.option(title, ways)
    if way == "share":
        yield asks.confirm(("books.ask_as_counted" if tournament else "books.ask_share", abs(off)))
        return [("share",)]
    if way == "missed":
        # It was bought earlier, even if entries have closed since, and its chips are in the count.
        player = yield asks.player(("people.who_buys",), buyers)
        chips = yield asks.chips(sitting, night.names[player], 1)
        return [("rebuy", player, chips), ("count", player, night.ledger.chips[player])]
    lines: list[Any] = [None] * len(night.names)
    for player in tournament.alive if tournament else range(len(lines)):
        lines[player] = (player, ("ui.beside", night.names[player], night.ledger.chips[player]))
    player = yield asks.option(title, lines)
    return [("count", player, (yield stack_question(night, player)))]
