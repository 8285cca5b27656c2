"""The outermost flow. It derives each screen from the table, so power-on needs no press."""

from collections.abc import Callable
from typing import Any

from oya_engine.games import Game
from oya_engine.refusal import Refused
from oya_table.storage.sealed import Damaged, NewerFormat

from .hal.board import Board
from .screens import menu, routes
from .ui.dialogs import notice
from .ui.interface import Ui
from .ui.screen import Flow, MenuWanted, TableChanged, aside

HOME, MENU = "home", "menu"  # Any other scene is named after the game that it shows.


class Scenes:
    def __init__(self, ui: Ui, board: Board) -> None:
        self._ui, self._board = ui, board
        self.scene = ""
        self.failure: Exception | None = None
        self.errand: Callable[[Ui], Flow[Any]] | None = None  # to be run before play goes on

    @property
    def in_game(self) -> bool:
        return self.scene not in ("", HOME, MENU)

    def game(self) -> Game | None:
        """The one whose rules are in use. Just after a change of game, none are."""
        table = self._ui.table
        return table.spec if table.has_round else None

    def run(self, keys_at_start: str) -> Flow[None]:
        ui, table = self._ui, self._ui.table
        if self.failure:
            yield from self._failed(self.failure)
        table.open()
        if "D" in keys_at_start or "1" in keys_at_start:  # A backwards keypad reads D as 1.
            yield from self._show(MENU, routes.self_test)
        if not (ui.prefs["language"] or table.has_night):
            yield from self._show(MENU, routes.language)
        if not table.is_open and table.clock:
            yield from self._show(MENU, routes.clock)
        while True:
            if table.notices:
                yield from self._tell(ui.text(table.notices.pop(0)))
            elif errand := self.errand:
                self.errand = None
                yield from self._show(MENU, errand)
            elif table.is_open:
                yield from self._play()
            else:
                yield from self._show(HOME, menu.home)

    def _play(self) -> Flow[None]:
        try:
            return (yield from self._show(self._ui.table.spec.name, routes.game))
        except MenuWanted as wanted:
            start, details = wanted.start, wanted.details
        yield from self._show(MENU, start, *details)
        return None

    def _show(self, scene: str, start: Callable[..., Flow[Any]], *details: object) -> Flow[None]:
        """Run a flow to its end, or to a refusal, which is told."""
        ui = self._ui
        if scene != self.scene:
            self.scene = scene
            if self.in_game:
                self._board.loader.begin_scene(scene, self.game())
            else:
                self._board.loader.begin_menu(self.game())
        if start is routes.game:
            self._board.loader.begin_turn(ui.table.is_bots_turn)
        try:
            if self.in_game or start in (menu.run, menu.home):
                yield from aside(start, ui, *details)
            else:  # It stands in for a menu, so it is opened as a line of one would be.
                yield from aside(aside, start, ui, *details)
            return
        except TableChanged:
            return
        except Refused as refusal:
            message = ui.words.refusal(refusal)
        except NewerFormat:
            message = ui.text("fault.newer")
        except Damaged:
            message = ui.text("fault.archive")
        yield from self._tell(message)

    def _tell(self, message: str) -> Flow[None]:
        return self._show(self.scene or MENU, notice, message)

    def _failed(self, error: Exception) -> Flow[None]:
        """The menu is a way round a fault that would only come again."""
        table, self.scene = self._ui.table, MENU
        self._board.loader.begin_scene("fault", self.game())
        wants_menu = yield from aside(routes.fault, self._ui, error, self._board.report)
        self.failure, self.scene = None, ""
        if wants_menu:
            try:
                table.open()
            except Exception:  # It is the same fault, so the way round it is the home screen.
                pass
            yield from self._show(MENU, menu.run)
