"""Tools that shuffle a pack which is no part of the night."""

from oya_device.screens.tools.deal import DOCUMENT, new_deal, pack_with
from oya_device.screens.tools.dealer_draw import seat_order
from oya_engine.first_dealer import turned_up
from oya_engine.refusal import require
from oya_host.web.pages.felt import present_in
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked, Drawn
from oya_host.web.tools.chips import COUNTS


def seats(room: Room, asked: Asked) -> Drawn:
    """For those at the table, or with no night, for so many players."""
    table = room.table
    view = table.view("public") if table.is_open else {}
    present = present_in(view) if len(present_in(view)) > 1 else []
    count = len(present) or asked.one_of("count", COUNTS, 4)
    cards = turned_up("", count, table.fresh_seed()) if asked.has_pressed("draw") else []
    order = seat_order(cards)
    is_usable = order and "draw-seats" in table.menu()
    return {
        "count": count,
        "names": [view["labels"][player] for player in present],
        "places": [view["seats"][player] for player in present] or range(1, count + 1),
        "drawn": [(at, cards[at]) for at in order],
        "choice": ["draw-seats", [present[at] for at in order]] if is_usable else None,
    }


def deal(room: Room, asked: Asked) -> Drawn:
    """The keypad's own deal. A hand is sent only for a look, which is saved and counted first."""
    table, jokers = room.table, asked.one_of("jokers", (0, 1, 2), 0)
    pack = pack_with(jokers)
    count = asked.one_of("count", range(1, len(pack) + 1), 4)
    most = len(pack) // count
    each = asked.one_of("each", range(most + 1), min(5, most))
    drawn: Drawn = {"jokers": jokers, "count": count, "each": each, "size": len(pack)}
    drawn["is_setting_up"] = bool(asked.text("changed"))
    if asked.has_pressed("deal"):
        table.documents.save(DOCUMENT, new_deal(pack, count, each, table.fresh_seed()))
    dealt = table.documents.load(DOCUMENT, None)
    if not dealt:
        return drawn
    hands, looks, up, stock = dealt
    players = range(len(hands))
    looking, drawing = asked.pressed("look", players), asked.pressed("draw", players)
    if looking is not None:
        looks[looking] += 1
        table.documents.save(DOCUMENT, dealt)
        drawn |= {"looking": looking, "hand": sorted(hands[looking], reverse=True)}
    elif drawing is not None or asked.has_pressed("turn"):
        require(stock, "not-offered")
        (up if drawing is None else hands[drawing]).append(stock.pop(0))
        table.documents.save(DOCUMENT, dealt)
    return drawn | {"sizes": list(map(len, hands)), "looks": looks, "up": up, "stock": len(stock)}
