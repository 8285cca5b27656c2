"""People come and go. What is asked during a round takes effect at the next."""

from collections.abc import Callable
from typing import Any

from oya_engine.data import NewEntry
from oya_engine.seating import GONE, SEATS
from oya_table.data import HostVerb, Question, Receipt, Script, Text
from oya_table.names import bot_names, numbered
from oya_table.sitting import Sitting
from oya_table.text.keys import TextKey

from . import asks
from .asks import READY
from .offers import droppable, may_rebuy, playing, returners


def rebuy(sitting: Sitting) -> Script:
    buyers = may_rebuy(sitting) or sitting.night.seating.present()
    player = yield asks.player(("people.who_buys",), buyers)
    chips = yield asks.chips(sitting, sitting.night.names[player], 1)
    yield READY
    return _record(sitting, ("rebuy", player, chips))


def join(sitting: Sitting) -> Script:
    """The name of someone who has left brings them back."""
    night = sitting.night
    taken = [night.names[player] for player in night.seating.present()]
    name = yield _name_question(taken, numbered(night.names))
    known = [other.lower() for other in night.names]
    if name.lower() in known:
        entry = return_of(sitting, known.index(name.lower()))
    else:
        question = _seat_question(sitting, ("people.where",))
        question["least"] = question["usual"] = 0  # which is the seat after the last player's
        seat, chips = (yield question), sitting.buy_in()
        if night.counts_chips or sitting.settles_real_chips():
            chips = yield asks.chips(sitting, name, 0)
        entry = ("join", name, seat, chips)
    yield READY
    return _record(sitting, entry)


def back(sitting: Sitting) -> Script:
    player = yield asks.player(("people.who_is_back",), returners(sitting))
    yield READY
    return _record(sitting, return_of(sitting, player))


def return_of(sitting: Sitting, player: int) -> NewEntry:
    """To their own chips, unless the table has had fresh stacks without them."""
    night = sitting.night
    if night.seating.status[player] == GONE and player in night.ledger.missed_reset:
        return ("back", player, sitting.buy_in())
    return ("back", player)


def sit_out(sitting: Sitting) -> Script:
    player = yield asks.player(("people.who_sits",), playing(sitting))
    if player in droppable(sitting):
        return (yield from _go_in_mid_hand(sitting, ("sit-out", player)))
    yield READY
    return _record(sitting, ("sit-out", player))


def leave(sitting: Sitting) -> Script:
    night = sitting.night
    player = yield _who(sitting, "people.who_leaves")
    if player in droppable(sitting):
        return (yield from _go_in_mid_hand(sitting, ("leave", player)))
    entries: list[NewEntry] = [("leave", player)]
    counts = sitting.awaits_count() and not night.in_round
    if counts:
        from .counting import stack_question

        entries.append(("count", player, (yield stack_question(night, player))))
    yield READY
    receipt = _record(sitting, *entries)
    if counts or night.counts_chips and not (night.tournament or night.in_round):
        return {"notice": _farewell(sitting, player)}
    return receipt


def _go_in_mid_hand(sitting: Sitting, entry: NewEntry) -> Script:
    """Whoever leaves a tournament is out at once, and is not asked."""
    folds = entry[0] == "leave" and sitting.night.tournament is not None
    if not folds:
        ways: list[Any] = [("play-on", ("people.play_on",)), ("fold", ("people.fold_now",))]
        folds = (yield asks.option(("people.from_next",), ways, "play-on")) == "fold"
    yield READY
    entries: list[NewEntry] = [entry, ("drop", entry[1])]
    sitting.record(*(entries if folds else entries[:1]))
    return None


def _farewell(sitting: Sitting, player: int) -> Text:
    from oya_engine.accounts.standings import stacks, standings
    from oya_table.text.money import money_text

    night, now = sitting.night, standings(sitting.night)
    rows: list[Any] = now["accounts"] or now["cash"]
    net = money_text(sum([row.net for row in rows if row.player == player]), now["currency"], "+")
    return ("people.left", night.names[player], stacks(night)[player], net)


def seat(sitting: Sitting) -> Script:
    player = yield _who(sitting, "people.who_moves")
    place = yield _seat_question(sitting, ("people.to_seat", sitting.night.names[player]))
    yield READY
    return _record(sitting, ("seat", player, place))


def rename(sitting: Sitting) -> Script:
    names = sitting.night.names
    player = yield _who(sitting, "people.who_renames")
    name = yield _name_question(names[:player] + names[player + 1 :], names[player])
    yield READY
    if name != names[player]:
        sitting.record(("rename", player, name))
    return None


def add_computer(sitting: Sitting) -> Script:
    level = yield asks.level()
    yield READY
    names = sitting.night.names
    name = bot_names(sitting.words, names, 1)[0]
    sitting.record(("join", name, 0, sitting.buy_in()), ("computer", len(names), level))
    return None


def take_over(sitting: Sitting) -> Script:
    """At once, even in mid-round. It also changes a level, or gives a seat back to a person."""
    player = yield _who(sitting, "computer.whose")
    was = sitting.night.computers[player]
    level = yield asks.level(was)
    yield READY
    if level != was:
        sitting.record(("computer", player, level))
    return None


def switch_hints(sitting: Sitting) -> Script:
    yield READY
    sitting.record(("hints", not sitting.night.hints))
    return None


def _who(sitting: Sitting, title: TextKey) -> Question:
    return asks.player((title,), sitting.night.seating.present())


def _name_question(taken: list[str], usual: str) -> Question:
    return {"kind": "name", "title": ("people.name",), "taken": taken, "usual": usual}


def _seat_question(sitting: Sitting, title: Text) -> Question:
    night, names = sitting.night, [""] * SEATS
    for player in night.seating.present():
        names[night.seating.seats[player] - 1] = night.names[player]
    return {"kind": "seat", "title": title, "names": names, "least": 1, "most": SEATS}


def _record(sitting: Sitting, *entries: NewEntry) -> Receipt:
    in_round = sitting.night.in_round
    sitting.record(*entries)
    return {"notice": ("people.next_round",)} if in_round else {}


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "rebuy": rebuy,
    "join": join,
    "sit-out": sit_out,
    "back": back,
    "leave": leave,
    "seat": seat,
    "rename": rename,
    "add-computer": add_computer,
    "computer": take_over,
    "hints": switch_hints,
}
