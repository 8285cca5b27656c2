"""Tools for real cards and chips. None of them changes an open round."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Item, Preload
from oya_device.screens.menu import run_items
from oya_device.ui.screen import Flow
from oya_engine.games import game_names


def run(app: App) -> Flow[bool]:
    items: list[Item] = [
        ("tools.judge_hands", lambda app: screens.tools.judge.run(app), True),
        ("tools.pots", lambda app: screens.tools.pots.run(app), True),
        ("tools.clock", lambda app: screens.tools.clock.run(app, sets_stakes=False), True),
        ("tools.dealer_draw", lambda app: screens.tools.dealer_draw.seats(app), True),
        ("tools.deal", lambda app: screens.tools.deal.run(app), True),
        ("tools.icm", lambda app: screens.books.prizes.tool(app), True),
        ("tools.all_time", lambda app: screens.books.all_time.run(app), True),
    ]
    judge: Preload = (lambda: (screens.tools.judge, game_names()), (0,))
    return run_items(app, app.text("menu.tools"), items, None, judge)
