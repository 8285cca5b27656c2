"""The screen of a night with real chips, where nothing is dealt."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.loader import MenuWanted, visit
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import common_key
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import SMALL, Flow, small
from oya_device.ui.seats import digits_for


def run(app: App) -> Flow[None]:
    """A seat's digit buys chips or, for someone in a tournament, knocks them out."""
    night = app.night
    present, alive = night.seating.present(), night.tournament.alive if night.tournament else []
    if night.tournament_won and night.tournament and night.tournament.out:
        seats = digits_for(app, present)
        keys = "*#0D" + "".join(seats)
        key = yield from screens.books.tournament.announce(app, app.text("books.settle"), keys)
        choice: int | str = seats.get(key, key)
    else:
        prompt = SMALL + app.text("books.seat_out" if alive else "books.seat_buys")
        heading = [small(top_line(app)), prompt] if app.journal.undoable() else [prompt]
        labels = [app.text("ui.menu"), app.text("ui.standings"), app.text("books.settle")]
        if app.clock:
            labels[2] = app.text("books.clock")
        out = [player for player in present if alive and player not in alive]
        choice = yield from pick_seat(app, heading, present, "*0CD#", labels, out)
    if isinstance(choice, int):
        yield from visit(app, lambda app: screens.books.tournament.seat_pressed(app, choice))
    elif choice == "C":
        raise MenuWanted(lambda app: screens.tools.clock.run(app))
    elif choice == "#":
        raise MenuWanted(lambda app: screens.night.nights.end(app))
    else:
        yield from common_key(app, choice)
