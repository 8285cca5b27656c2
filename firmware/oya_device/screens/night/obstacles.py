"""When `#` cannot simply deal: what has to be asked first, or the ways on."""

from oya_device.screens import routes
from oya_device.screens.menu import run_lines
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, aside
from oya_table.data import Reason
from oya_table.text.keys import TextKey
from oya_table.waiting import waiting

_TITLES: dict[Reason, TextKey] = {
    "sitting-out": "people.no_sitting_out",
    "too-many": "people.too_many",
    "too-few": "people.too_few",
    "miscount": "people.miscount",
    "stakes": "people.bad_stakes",
}


def run(ui: Ui) -> Flow[None]:
    now = waiting(ui.table.sitting)
    why, ways = now["why"], now["ways"]
    if why == "match-over":
        if (yield from aside(_match_places, ui)):
            yield from aside(routes.choice, ui, ("match",))
    elif why not in _TITLES:
        yield from aside(routes.choice, ui, ("round",))
    elif not ui.table.glance()["tournament_won"] or (yield from aside(_last_places, ui)):
        offered = ui.table.menu()
        first = [at for at, verb in enumerate(ways) if verb in offered][:1]
        # With too few players no way is the usual one, so that a habit of `#` buys nothing.
        usual = first[0] if first and why != "too-few" else None
        yield from run_lines(ui, ui.text(_TITLES[why], ui.table.spec.most), ways, usual)


def _match_places(ui: Ui) -> Flow[bool]:
    from .standings import match_over

    return match_over(ui)


def _last_places(ui: Ui) -> Flow[bool]:
    from .standings import last_places

    return last_places(ui)
