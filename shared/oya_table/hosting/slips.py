"""Mending what undo cannot, and choosing the dealer. Each is a line of its own in the history."""

from collections.abc import Callable

from oya_engine.data import NewEntry
from oya_table.data import HostVerb, Question, Script, Text
from oya_table.sitting import Sitting
from oya_table.text.keys import TextKey

from . import asks
from .asks import READY
from .offers import droppable, givers


def void(sitting: Sitting) -> Script:
    spec = sitting.night.spec
    question: TextKey = "slips.void" if spec.needs_chips else "slips.void_payments"
    yield asks.confirm((question if spec.chips else "slips.void_points",))
    yield READY
    sitting.record(("void",))
    return None


def drop(sitting: Sitting) -> Script:
    player = yield asks.player(("slips.who_folds",), droppable(sitting))
    yield READY
    sitting.record(("drop", player))
    return None


def move(sitting: Sitting) -> Script:
    night = sitting.night
    giver = yield asks.player(("slips.from",), givers(sitting))
    others = [player for player in night.seating.present() if player != giver]
    taker = yield asks.player(("slips.to", night.names[giver]), others)
    title: Text = ("slips.from_to", night.names[giver], night.names[taker])
    chips = yield asks.number(title, 1, night.ledger.chips[giver])
    yield READY
    sitting.record(("move", giver, taker, chips))
    return None


def set_dealer(sitting: Sitting) -> Script:
    player = yield asks.player(("slips.who_deals",), sitting.night.able())
    yield READY
    sitting.record(("dealer", player))
    return None


def draw_for_dealer(sitting: Sitting) -> Script:
    from oya_engine import first_dealer

    night = sitting.night
    if night.settings.get("cards") == "real":
        question = asks.player(("tools.who_deals",), night.able())
        question["hint"] = ("tools.turn_up" if night.spec.first_dealer else "tools.each_draws",)
        question["rows"] = [[asks.named("tools", "rule_" + (night.spec.first_dealer or "high"))]]
        player = yield question
        yield READY
        sitting.record(("dealer", player))
        return None
    yield READY
    # The draw uses the coming round's seed, saved before it is shown, so no undo draws again.
    number, round_number = sitting.journal.head.night, night.rounds + 1
    seed = sitting.seeds.seed_for(number, round_number)
    sitting.seeds.keep(number, round_number, seed)
    turns = first_dealer.draw_for_dealer(night, seed)
    sitting.record(("dealer", turns[-1][0]))
    return {"turns": turns}


def take_drawn_seats(sitting: Sitting) -> Script:
    """Everyone sits in the order given, in the seats that are taken now. The first deals."""
    seating = sitting.night.seating
    present = seating.present()
    question: Question = {"kind": "players", "title": ("tools.seats",), "pool": present}
    question["least"] = len(present)
    order = yield question
    yield READY
    seats = [seating.seats[player] for player in present]
    moves: list[NewEntry] = [("seat", player, seat) for player, seat in zip(order, seats)]
    sitting.record(("dealer", order[0]), *moves)
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "void": void,
    "drop": drop,
    "move": move,
    "dealer": set_dealer,
    "draw-dealer": draw_for_dealer,
    "draw-seats": take_drawn_seats,
}
