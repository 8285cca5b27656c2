"""What the device has kept: tonight's rounds, the earlier nights, and the all-time table."""

from oya_engine.refusal import require
from oya_host.web.pages.felt import present_in
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked, Drawn
from oya_host.web.tools.telling import PastInParts
from oya_table import all_time as all_time_table
from oya_table.books import earlier_nights, of_earlier_night
from oya_table.past import scores_back
from oya_table.viewing import with_transfers

_NIGHTS_AT_ONCE = 10  # Each has to be read from the flash.


def history(room: Room, asked: Asked) -> Drawn:
    """Of tonight, unless the field `night` names an earlier one."""
    sitting = room.table.sitting
    night = asked.one_of("night", earlier_nights(sitting), 0)
    require(of_earlier_night(sitting, night) if night else room.table.has_night, "nothing")
    past = PastInParts(sitting, night)
    rounds = range(past.last + 1)
    which = asked.pressed("round", rounds)
    if which is None:
        which = asked.one_of("round", rounds, past.last)
    game, parts = past.parts(which)
    drawn: Drawn = {"night": night, "round": which, "last": past.last}
    return drawn | {"game": game, "parts": parts, "names": past.names}


def scores(room: Room, asked: Asked) -> Drawn:
    table = room.table
    require(table.is_open and not table.spec.chips, "nothing")
    view = table.view("public")
    return {"view": view, "players": present_in(view), "rounds": list(scores_back(table.sitting))}


def nights(room: Room, asked: Asked) -> Drawn:
    """The books of a night that is too damaged to be read are None."""
    sitting = room.table.sitting
    numbers = earlier_nights(sitting)
    first = asked.pressed("from", range(len(numbers))) or 0
    after = first + _NIGHTS_AT_ONCE
    read = [(number, of_earlier_night(sitting, number)) for number in numbers[first:after]]
    return {
        "nights": [(number, books, books and with_transfers(books.now)) for number, books in read],
        "winners": {n: [books.labels[p] for p in books.winners()] for n, books in read if books},
        "newer": max(0, first - _NIGHTS_AT_ONCE) if first else None,
        "older": after if numbers[after:] else None,
        "menu": room.table.menu(),
    }


def all_time(room: Room, asked: Asked) -> Drawn:
    sitting = room.table.sitting
    if asked.has_pressed("forget"):
        all_time_table.forget_deleted_nights(sitting)
    for number in all_time_table.nights_to_add(sitting):
        all_time_table.put_in(sitting, number)
    people = all_time_table.everyone(sitting)
    signs = {sign for person in people for sign, net in person.nets.items() if net}
    return {"people": people, "signs": sorted(signs), "is_asking": asked.has_pressed("clear")}
