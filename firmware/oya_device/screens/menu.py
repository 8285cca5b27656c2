"""The D key and the home screen. A menu line's number never changes."""

from collections.abc import Sequence

from oya_device.ui.dialogs import choose
from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, aside
from oya_table.text.keys import TextKey

from . import routes
from .kinds import Line

_HOME_ORDER = (0, 1, 8, 2, 3, 4, 5, 6, 7)  # This is so that a newcomer sees Play the computer.


def run_lines(
    ui: Ui, title: str, lines: Sequence[Line], default: int | None = None, order: Sequence[int] = ()
) -> Flow[bool]:
    """True once a line has done its work. One that returns False comes back to this menu."""
    offered = ui.table.menu()
    labels: list[TextKey | None] = []
    for line in lines:
        labels.append(offered.get(line) if isinstance(line, str) else line and line[0])
    while True:
        at = yield from choose(ui, title, labels, default, word=ui.text, order=order)
        line = None if at is None else lines[at]
        if line is None:
            return False
        if isinstance(line, str):
            done = yield from aside(routes.choice, ui, (line,))
        elif line[1] in _SUBMENUS:
            done = yield from line[1](ui)
        else:
            done = yield from aside(line[1], ui)
        if done is not False:
            return True


def run(ui: Ui) -> Flow[bool]:
    table = ui.table
    if not table.is_open:
        return home(ui)
    lines: list[Line] = [
        ("menu.people", _people),
        ("menu.slips", _slips),
        None if table.in_round else ("menu.change", _change),
        "end",
        "catch-up",
        ("menu.history", routes.history),
        ("menu.help", routes.help_pages),
        None if table.spec.chips else ("menu.score_sheet", routes.score_sheet),
        ("menu.more", _more),
        ("menu.table", routes.table_view) if table.in_round else None,
    ]
    return run_lines(ui, ui.text("menu.title"), lines)


def _people(ui: Ui) -> Flow[bool]:
    lines: list[Line] = [
        "rebuy", "join", "sit-out", "back", "leave", "seat", "rename", "add-computer", "computer",
        "hints",
    ]  # fmt: skip
    return run_lines(ui, ui.text("menu.people"), lines)


def _slips(ui: Ui) -> Flow[bool]:
    undo: Line = ("menu.undo", routes.undo)
    lines: list[Line] = [
        "void",
        "drop",
        "correct",
        "move",
        "dealer",
        undo,
        "redo",
        "correct-buy-in",
    ]
    return run_lines(ui, ui.text("menu.slips"), lines)


def _change(ui: Ui) -> Flow[bool]:
    is_running = ui.table.glance()["alive"] is not None
    tournament: Line = ("menu.tournament", _tournament) if is_running else "tournament"
    lines: list[Line] = [
        "game", "stakes", "mode", "chips", "match", tournament, "money", "count", "mix", "extras",
    ]  # fmt: skip
    return run_lines(ui, ui.text("menu.change"), lines)


def _tournament(ui: Ui) -> Flow[bool]:
    from oya_table.books import running_tournament

    _, _, prizes = running_tournament(ui.table.sitting)
    by_place: Line = ("books.prizes", routes.prizes) if prizes else None
    lines: list[Line] = ["terms", "knock-out", "add-on", by_place, "icm-deal", "end-tournament"]
    return run_lines(ui, ui.text("menu.tournament"), lines)


def _more(ui: Ui) -> Flow[bool]:
    draw: Line = None if ui.table.in_round else ("menu.dealer_draw", routes.dealer_draw)
    lines = _shared_lines(("menu.standings", routes.standings), draw)
    return run_lines(ui, ui.text("menu.more"), lines + [ui.extra_line()])


def home(ui: Ui) -> Flow[bool]:
    has_night = ui.table.has_night
    last_night: Line = ("menu.last_night", _last_night) if has_night else None
    lines = _shared_lines(last_night, ("menu.help", routes.help_pages))
    return run_lines(ui, "Oya", lines, 0 if has_night else 1, _HOME_ORDER)


def _shared_lines(third: Line, seventh: Line) -> list[Line]:
    """More and the home screen number their common lines alike."""
    return [
        "same-again",
        "new-night",
        third,
        ("menu.tools", _tools),
        ("menu.clock", routes.clock),
        ("menu.nights", routes.nights),
        seventh,
        ("menu.preferences", routes.preferences),
        "play-alone",
    ]


def _last_night(ui: Ui) -> Flow[bool]:
    lines: list[Line] = [
        ("menu.standings", routes.standings),
        ("menu.history", routes.history),
        "reopen",
    ]
    return run_lines(ui, ui.text("menu.last_night"), lines)


def _tools(ui: Ui) -> Flow[bool]:
    """For real cards and chips. None of them changes an open round."""
    lines: list[Line] = [
        ("tools.judge_hands", routes.judge),
        ("tools.pots", routes.pots),
        ("tools.clock", lambda ui: routes.clock(ui, "timer")),
        ("tools.dealer_draw", routes.seat_draw),
        ("tools.deal", routes.deal),
        ("tools.icm", routes.icm),
        ("tools.all_time", routes.all_time),
    ]
    return run_lines(ui, ui.text("menu.tools"), lines)


_SUBMENUS = (_people, _slips, _change, _tournament, _more, _last_night, _tools)
