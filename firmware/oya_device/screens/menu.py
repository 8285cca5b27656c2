"""The D key and the home screen. A menu line's number never changes."""

import sys
from collections.abc import Callable, Sequence

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import choose
from oya_device.ui.screen import Flow
from oya_engine.games import game_names

from .kinds import Item, Preload
from .loader import visit


def run_items(
    app: App,
    title: str,
    items: list[Item],
    default: int | None = None,
    *preloads: Preload,
    order: Sequence[int] = (),
) -> Flow[bool]:
    """True once a line has done its work. A line that returns False comes back to this menu.

    Each of `preloads` is imported while the menu is being read, and freed if another line is taken.
    """
    loaded: list[tuple[list[str], Sequence[int]]] = []
    choice = None

    def load(name_it: Callable[[], object], users: Sequence[int]) -> None:
        if not (app.in_game or app.phones) and choice is None:  # Phones need that memory.
            before = list(sys.modules)
            name_it()
            loaded.append(([name for name in sys.modules if name not in before], users))

    for preload in preloads:
        app.when_idle(lambda preload=preload: load(*preload))  # type: ignore[misc]
    lines = [item[0] if item[2] else "" for item in items]
    while True:
        app.at_home = bool(order)
        try:
            choice = yield from choose(app, title, lines, default, word=app.text, order=order)
        finally:
            app.at_home = False
        if choice is None:
            return False
        if spare := [n for names, users in loaded if users and choice not in users for n in names]:
            app.board.unload([name for name in sys.modules if name not in spare])
        if app.memory and not app.in_game:
            app.memory.before_line(items[choice][0])
        if (yield from visit(app, items[choice][1])) is not False:
            return True


def run(app: App) -> Flow[bool]:
    night = app.night
    if night.ended:
        return home(app)
    behind = app.table.offer(None, "finish") is not None
    items: list[Item] = [
        ("menu.people", lambda app: screens.night.menus.people(app), True),
        ("menu.slips", lambda app: screens.night.menus.slips(app), True),
        ("menu.change", lambda app: screens.night.menus.change(app), not night.in_round),
        ("menu.end", lambda app: screens.night.nights.end(app), True),
        ("menu.catch_up", lambda app: screens.play.poker.catching_up.run(app), behind),
        _HISTORY,
        _HELP,
        ("menu.score_sheet", lambda app: screens.night.score_sheet.run(app), not night.spec.chips),
        ("menu.more", _more, True),
        ("menu.table", lambda app: screens.play.table_view.run(app), night.in_round),
    ]
    return run_items(app, app.text("menu.title"), items)


def _more(app: App) -> Flow[bool]:
    between = not app.night.in_round
    draw: Item = ("menu.dealer_draw", lambda app: screens.tools.dealer_draw.run(app), between)
    items = _shared_lines(app, _STANDINGS, draw)
    return run_items(app, app.text("menu.more"), items, None, *_SLOWEST)


def home(app: App) -> Flow[bool]:
    items = _shared_lines(app, ("menu.last_night", _last_night, app.live), _HELP)
    return run_items(app, "Oya", items, 0 if app.live else 1, *_SLOWEST, order=_HOME_ORDER)


def _shared_lines(app: App, third: Item, seventh: Item) -> list[Item]:
    """More and the home screen number their common lines alike."""
    phones = app.live and not app.night.ended and app.table.phone_seats()
    return [
        ("menu.again", lambda app: screens.setup.new_night.again(app), app.live),
        ("menu.new_night", lambda app: screens.setup.new_night.run(app), True),
        third,
        ("menu.tools", lambda app: screens.tools.menu.run(app), True),
        ("menu.clock", lambda app: screens.tools.clock.run(app), True),
        ("menu.nights", lambda app: screens.night.nights.run(app), True),
        seventh,
        ("menu.preferences", lambda app: screens.system.preferences.run(app), True),
        ("menu.play_alone", lambda app: screens.setup.alone.run(app), True),
        ("menu.phones", lambda app: screens.night.phones.free(app), phones),
    ]


def _last_night(app: App) -> Flow[bool]:
    reopen: Item = ("menu.reopen", lambda app: screens.night.nights.reopen(app), True)
    return run_items(app, app.text("menu.last_night"), [_STANDINGS, _HISTORY, reopen])


_HOME_ORDER = (0, 1, 8, 2, 3, 4, 5, 6, 7)  # so that a newcomer sees Play the computer
_SLOWEST: tuple[Preload, ...] = (
    (lambda: (screens.setup.new_night, game_names()), (0, 1, 8)),
    (lambda: (screens.tools.clock, screens.tools.clock_levels), (4,)),
    (lambda: screens.system.preferences, (7,)),
)
_STANDINGS: Item = ("menu.standings", lambda app: screens.night.standings.run(app), True)
_HISTORY: Item = ("menu.history", lambda app: screens.night.history.run(app), True)
_HELP: Item = ("menu.help", lambda app: screens.tools.help.run(app), True)
