"""Every screen that can be opened from another, so that none has to import the rest."""

from collections.abc import Callable

from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow
from oya_table.data import HostVerb, Move


def game(ui: Ui) -> Flow[None]:
    from .play.turns import next_screen

    return next_screen(ui)


def choice(ui: Ui, move: Move) -> Flow[bool]:
    from .asking import run

    return run(ui, move)


def undo(ui: Ui) -> Flow[None]:
    from .play.undo import run

    return run(ui)


def table_view(ui: Ui) -> Flow[None]:
    from .play.table_view import run

    return run(ui)


def shown_hands(ui: Ui) -> Flow[None]:
    from .play.shown_hands import run

    return run(ui)


def hint(ui: Ui, player: int) -> Flow[str]:
    from .play.hint import run

    return run(ui, player)


def review(ui: Ui, player: int) -> Flow[None]:
    from .play.review import run

    return run(ui, player)


def before_deal(ui: Ui) -> Flow[None]:
    from .night.obstacles import run

    return run(ui)


def standings(ui: Ui) -> Flow[bool]:
    from .night.standings import run

    return run(ui)


def history(ui: Ui, number: int = 0) -> Flow[bool]:
    from .night.history import run

    return run(ui, number)


def score_sheet(ui: Ui) -> Flow[None]:
    from .night.score_sheet import run

    return run(ui)


def nights(ui: Ui) -> Flow[bool]:
    from .night.nights import run

    return run(ui)


def all_time(ui: Ui) -> Flow[bool]:
    from .night.all_time import run

    return run(ui)


def prizes(ui: Ui) -> Flow[bool]:
    from .night.prizes import by_place

    return by_place(ui)


def seat_digit(ui: Ui, digit: str) -> Flow[bool]:
    from .night.tournament import digit_pressed

    return digit_pressed(ui, digit)


def clock(ui: Ui, verb: HostVerb = "clock") -> Flow[bool]:
    from .tools.clock import run

    return run(ui, verb)


def dealer_draw(ui: Ui) -> Flow[None]:
    from .tools.dealer_draw import run

    return run(ui)


def seat_draw(ui: Ui) -> Flow[None]:
    from .tools.dealer_draw import seats

    return seats(ui)


def judge(ui: Ui) -> Flow[bool]:
    from .tools.judge import run

    return run(ui)


def pots(ui: Ui) -> Flow[bool]:
    from .tools.pots import run

    return run(ui)


def deal(ui: Ui) -> Flow[bool]:
    from .tools.deal import run

    return run(ui)


def icm(ui: Ui) -> Flow[bool]:
    from .tools.icm import run

    return run(ui)


def help_pages(ui: Ui) -> Flow[bool]:
    from .tools.help import run

    return run(ui)


def preferences(ui: Ui) -> Flow[None]:
    from .system.preferences import run

    return run(ui)


def language(ui: Ui) -> Flow[None]:
    from .system.preferences import language

    return language(ui)


def self_test(ui: Ui) -> Flow[None]:
    from .system.self_test import run

    return run(ui)


def fault(ui: Ui, error: Exception, report: Callable[[Exception], None]) -> Flow[bool]:
    from .system.faults import run

    return run(ui, error, report)
