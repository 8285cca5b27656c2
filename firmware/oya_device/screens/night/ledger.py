"""The screen of a night with real chips, where nothing is dealt."""

from oya_device.screens import routes
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import common_key
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import SMALL, Flow, MenuWanted, Row, aside, small
from oya_device.ui.seats import digit_of, digits_for, present
from oya_table.telling import has_news


def run(ui: Ui) -> Flow[None]:
    """A seat's digit buys chips or, for someone in a tournament, knocks them out."""
    view, players = ui.table.glance(), present(ui)
    alive = view["alive"] or []
    if view["tournament_won"] and len(view["names"]) > 1:
        from .tournament import announce

        seats = digits_for(ui, players)
        key = yield from announce(ui, ui.text("books.settle"), "*#0D" + "".join(seats))
        choice: int | str = seats.get(key, key)
    else:
        heading: list[Row] = [small(top_line(ui))] if has_news(ui.table.sitting) else []
        heading.append(SMALL + ui.text("books.seat_out" if alive else "books.seat_buys"))
        last = ui.text("books.clock" if ui.table.clock else "books.settle")
        labels = [ui.text("ui.menu"), ui.text("ui.standings"), last]
        out = [player for player in players if alive and player not in alive]
        choice = yield from pick_seat(ui, heading, players, "*0CD#", labels, out)
    if isinstance(choice, int):
        yield from aside(routes.seat_digit, ui, digit_of(ui, choice))
    elif choice == "C":
        raise MenuWanted(routes.clock)
    elif choice == "#":
        raise MenuWanted(routes.choice, ("end",))
    else:
        yield from common_key(ui, choice)
