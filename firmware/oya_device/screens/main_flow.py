"""The outermost flow. It derives each screen from the table, so power-on needs no press."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from oya_device import screens
from oya_device.storage.sealed import Damaged, NewerFormat
from oya_device.text.keys import TextKey
from oya_device.ui.screen import BIG, Flow, detached
from oya_engine.refusal import Refused

from .loader import MenuWanted, TableChanged, visit

if TYPE_CHECKING:
    from oya_device.app import App


# Nothing that lasts refers to these, so they can go as a round starts or ends.
_SPARE = (
    "oya_engine.games.specs", "oya_engine.table_changes", "oya_device.storage.shelf",
    "oya_engine.accounts.standings", "oya_bots.poker", "oya_bots.equity", "oya_bots.exchange",
)  # fmt: skip


def run(app: App) -> Flow[None]:
    if app.failure:
        yield from _instead_of_the_game(app, lambda app: screens.system.faults.failed(app))
    _open_the_night(app)
    if "D" in app.keys_at_start or "1" in app.keys_at_start:  # as a backwards keypad reads D
        app.keys_at_start = ""
        yield from _guarded(app, visit(app, lambda app: screens.system.self_test.run(app)))
    if not app.prefs["language"] and not app.live:
        yield from _guarded(app, visit(app, lambda app: screens.system.preferences.language(app)))
    if not app.clock and app.documents.read("clock"):
        yield from _guarded(app, visit(app, _resume_clock))
    game, in_round = (app.night.game, app.night.in_round) if app.live else ("", False)
    while True:
        while app.notices:
            yield from _tell(app, app.notices.pop(0))
        if app.phones and app.phones.wants_host:
            app.phones.wants_host = False
            yield from _instead_of_the_game(app, lambda app: screens.night.phones.let_in(app))
            continue
        if not app.live or app.night.ended:
            game = ""
            app.board.unload(app.core_modules)
            yield from _guarded(app, visit(app, lambda app: screens.menu.home(app)))
            continue
        if app.memory and app.memory.before_game():
            game = ""
            app.table.forget()
        if game != app.night.game:
            game = app.night.game
            app.board.unload(app.core_modules)
            app.journal.reload()  # The night still held the old game's code.
            if not app.night.round:  # The replay imported the old game again, so unload once more.
                app.board.unload(app.core_modules)
            _free_spare(app)
        if in_round != app.night.in_round:
            in_round = app.night.in_round
            if _is_crowded(app):
                _free_screens(app)
            elif any(app.night.computers) or _SPARE[1] in sys.modules:
                _free_spare(app)
        if not in_round:
            app.night.spec.rules()  # Loaded here, the rules are not freed at the end of a visit.
        app.in_game = True
        try:
            yield from _guarded(app, _next_screen(app))
            continue
        except MenuWanted as wanted:
            start = wanted.start
            if app.memory:
                app.memory.before_screen(wanted.needs_round)
        finally:
            app.in_game = False
        yield from _instead_of_the_game(app, start)
        del start  # It would keep the unloaded screens in memory.


def _open_the_night(app: App) -> None:
    from oya_device.storage import shelf

    app.live = shelf.open_live(app.board.files, app.notices)
    _free_spare(app)


def _free_spare(app: App) -> None:
    app.board.unload([name for name in sys.modules if name not in _SPARE])


def _resume_clock(app: App) -> Flow[object]:
    """A clock that ran with no night open is shown again at once."""
    from oya_device.clock import resume

    if resume(app):
        yield from screens.tools.clock.run(app)
    return None


def _is_crowded(app: App) -> bool:
    """Beside the phones' code, the heap has room for the computers' or a result's, but not both."""
    return app.phones is not None and any(app.night.computers)


def _free_screens(app: App) -> None:
    rules = [name for name in sys.modules if name.startswith("oya_engine") and name not in _SPARE]
    app.board.unload(app.core_modules + rules)
    app.table.forget()


def _instead_of_the_game(app: App, start: Callable[[App], Flow[Any]]) -> Flow[None]:
    """The heap has no room for a menu beside the game's screens."""
    _free_screens(app)
    app.in_menu = True
    yield from _guarded(app, visit(app, start))
    app.in_menu = False


def _next_screen(app: App) -> Flow[None]:
    loaded = len(sys.modules)
    family = screens.play.turns.family_of(app)
    if len(sys.modules) > loaded or app.canvas.fonts.cold:
        app.canvas.fonts.cold = False
        app.when_idle(lambda: _warm_up(app))
    if app.night.in_round:
        alone = app.table.alone
        view = app.table.view() if alone is None else app.table.private_view(alone)
        turn = view["turn"]
        if turn is not None and app.night.computers[turn] and app.table.holder is None:
            return screens.play.computers.turn(app, view)
        return family.turn(app, view)
    if not app.night.spec.rules_path:
        return screens.books.ledger.run(app)
    return screens.play.between.run(app)


def _warm_up(app: App) -> None:
    """Load what the first screen did not need, but the next ones will."""
    if app.in_game:
        for name in app.table.names + ["0123456789"]:
            app.canvas.width(name + BIG + name)
    if app.in_game and not _is_crowded(app):
        from .play import between  # noqa: F401

        if app.night.spec.family == "poker":
            from .play.poker import outcome  # noqa: F401


def _guarded(app: App, flow: Flow[Any]) -> Flow[None]:
    """Run a flow to its end, or to a refusal, which is told."""
    try:
        yield from detached(flow)
    except TableChanged:
        pass
    except Refused as refusal:
        yield from _tell(app, refusal)
    except NewerFormat:
        yield from _tell(app, "fault.newer")
    except Damaged:
        yield from _tell(app, "fault.archive")


def _tell(app: App, what: TextKey | Refused) -> Flow[None]:
    from oya_device.ui.dialogs import notice  # which a quick start does without

    text = app.words.refusal(what) if isinstance(what, Refused) else app.text(what)
    return _guarded(app, notice(app, text))
