"""The running device: it hands keys to the current flow, draws its screens, and keeps house."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from oya_table.data import Move, Receipt, Role
from oya_table.storage.documents import DEFAULT_PREFS
from oya_table.storage.sealed import NewerFormat
from oya_table.table import Table
from oya_table.text.keys import TextKey

from .flows import Flows
from .hal.board import Board
from .hal.display import KINDS
from .presses import Presses
from .scenes import MENU, Scenes
from .ui.buzzer import Buzzer
from .ui.canvas import Canvas
from .ui.font import Fonts
from .ui.interface import Ui
from .ui.panel import Panel
from .ui.screen import CHANGED, DONE, TIMEOUT, TYPED, Flow, Screen, TableChanged
from .ui.words import ScreenWords

if TYPE_CHECKING:
    from .link import Link

_POLL_MS, _SOON_MS = 100, 10
_INSPECT_MS = 2500
_BUSY_MS = 15_000  # after a press in a menu, for which players on their phones have to wait


class App:
    """It is the `Ui` that the screens are given."""

    def __init__(self, board: Board, inspects: bool = True) -> None:
        """One that `inspects` looks over the saved nights for damage while nobody is pressing."""
        self.board, self._inspects = board, inspects
        self.canvas = Canvas(board, Fonts(board, lambda: self.table.documents.read("glyphs")))
        self.words = ScreenWords(board.wordings, self.canvas.fonts.letter_width)
        self.panel = Panel(board, self.canvas)
        self.buzzer = Buzzer(board)
        self.presses = Presses(self)
        self.extra_line: Callable[[], tuple[TextKey, Callable[[Ui], Flow[Any]]] | None]
        self.extra_line = lambda: None
        self.is_held_by_a_page = False  # where someone is making up their mind about this moment
        self.screen = Screen(())
        self._link: Link | None = None
        self._shown_version = 0  # of the table
        self._shown_at = self._inspected_at = board.ticks()
        self._untidy = True
        board.loader.when_short(self._forget_caches)
        self.start(at_power_on=True)

    def start(self, at_power_on: bool = False) -> None:
        """Take up whatever is saved on the flash."""
        board = self.board
        self.table = Table(board.files, board.ticks, board.entropy, self.words)
        self.forget_names()  # A computer may have saved new letters while it ran the table.
        self.scenes = Scenes(self, board)
        self.prefs: dict[str, Any] = dict(DEFAULT_PREFS)
        try:
            self.prefs = self.table.documents.prefs()
        except (NewerFormat, OSError) as error:
            self.scenes.failure = error
        self._apply_prefs(connect=False)
        held = self.presses.discard()
        if not at_power_on:
            held = ""
        if held in ("A", "B", "C") and not self.scenes.failure:
            self.prefer("display", KINDS["ABC".index(held)])  # The picture may be unreadable.
        self._flows = Flows(self.scenes.run(held), board.loader, self.scenes.game)
        self.send(None)
        self._apply_prefs(connect=at_power_on)  # Only now, so that the display is filled once.

    def text(self, key: TextKey, *details: object) -> str:
        return self.words.text(key, *details)

    def text_in(self, area: str, name: object, *details: object) -> str:
        return self.words.text_in(area, name, *details)

    def submit(self, role: Role, choice: Move, looks: bool = False) -> Receipt:
        """No key reaches a screen that is out of date, so the version is always the table's."""
        return self.table.submit(role, choice, self.table.version, looks)

    def prefer(self, name: str, value: Any) -> None:
        prefs = dict(self.prefs)
        prefs[name] = value
        self.table.documents.save("device", prefs)
        self.prefs = prefs
        self._apply_prefs(connect=name == "display")

    def beep(self, hertz: int, milliseconds: int) -> None:
        self.buzzer.play([hertz], milliseconds)

    def ignore_double(self, key: str) -> None:
        self.presses.doubles.expect_double(key, self.board.ticks())

    def ignore_tapping(self, key: str) -> None:
        self.presses.doubles.expect_tapping(key, self.board.ticks())

    @property
    def is_aside(self) -> bool:
        """Whether the screen is a menu or a question, and not the game's own or the home screen."""
        return self._flows.is_aside or self.scenes.scene == MENU

    @property
    def holds_table(self) -> bool:
        """A move would drop the host's menu, and their next key would play someone's turn."""
        is_busy = self.panel.since(self.presses.pressed_at) < _BUSY_MS
        return self.is_aside and (is_busy or not self.table.remote)

    def interrupt(self) -> None:
        """Drop whatever is on the screen, and draw it afresh from the table."""
        self.presses.discard()  # They were pressed at a screen that was out of date.
        self.send(None, TableChanged())

    def type_in(self, text: str) -> None:
        """From a computer's keyboard, to a screen that asks for a name."""
        if self.screen.typing:
            self.panel.wake()
            self.send(TYPED + text)

    def step(self) -> int:
        """Do one thing without blocking. Returns how many milliseconds there is nothing to do."""
        if self._link and self._link.is_docked:
            return 0 if self._serve_usb() else _SOON_MS
        if self._shown_version != self.table.version and not self.scenes.failure:
            if self.screen.follows_table:
                self.send(CHANGED)
            else:
                self.interrupt()
            return 0
        if events := self.presses.next_events():
            for event in events:
                self.send(event)
            return 0
        is_sounding = self.buzzer.step()
        if self.presses.is_timing_a_hold:
            return _SOON_MS
        if self.screen.timeout and self.panel.since(self._shown_at) >= self.screen.timeout:
            self.send(TIMEOUT)
        if self.panel.check():
            self.draw(self.screen)
        if is_sounding:
            return _SOON_MS
        return 0 if self._serve_usb() or self._idle_work() else _POLL_MS

    def send(self, event: str | None, error: Exception | None = None) -> None:
        """Give the flow a key or an event, and show the screen that comes of it."""
        self.presses.tell_moments()
        try:
            self.screen = self._flows.resume(event, error)
            self.draw(self.screen)
        except Exception as failure:
            if self.scenes.failure:  # Not even the error screen works.
                raise
            self._fail(failure)
            return
        self._shown_version, self._untidy = self.table.version, True
        self.panel.may_blank = not self.table.in_round
        self._shown_at = self.board.ticks()

    def draw(self, screen: Screen) -> None:
        self.canvas.draw(screen)
        self.panel.display.show()

    def forget_names(self) -> None:
        """Their glyphs are read again, and they are shortened again, when next they are needed."""
        self.canvas.fonts.forget_names()
        self.words.forget_names()
        self.table.forget()

    def _forget_caches(self) -> None:
        self.canvas.fonts.forget()
        self.words.forget()
        self.table.forget()

    def _fail(self, failure: Exception) -> None:
        self.scenes.failure, self.screen = failure, Screen(())
        self._forget_caches()  # The fault may be that there was no room left.
        self.table.stop_waiting()
        self._flows = Flows(self.scenes.run(""), self.board.loader, self.scenes.game)
        self.send(None)

    def _apply_prefs(self, connect: bool) -> None:
        prefs, panel = self.prefs, self.panel
        self.words.speak(prefs["language"])
        self.presses.keypad.reversed, self.buzzer.is_on = prefs["keypad_reversed"], prefs["sound"]
        panel.kind, panel.brightness = prefs["display"], prefs["brightness"]
        if connect:
            panel.display.connect(panel.kind)
        panel.light()

    def _serve_usb(self) -> bool:
        """This goes on after a fault too, since unread bytes would keep mpremote's Ctrl-C out."""
        data = self.board.receive()
        if data and not self._link:
            from .link import Link

            self._link = Link(self)
        return bool(self._link and self._link.step(data))

    def _idle_work(self) -> bool:
        """One piece of what needs no key. True if there may be more to do at once."""
        if self.scenes.failure:
            return False
        try:
            return self._tidy() or self._work_for_screen() or self._keep_house()
        except OSError:  # A full flash is reported by the press that needs it.
            return False
        except Exception as error:
            self._fail(error)
            return False

    def _tidy(self) -> bool:
        """Once after each screen, and before its work, which needs the room that drawing took."""
        if not self._untidy:
            return False
        self._untidy = False
        self.canvas.fonts.trim()
        self.words.trim()
        self.board.loader.tidy()
        return True

    def _work_for_screen(self) -> bool:
        screen = self.screen
        if screen.work is None:
            return False
        try:
            next(screen.work)
        except StopIteration as done:
            screen.work, screen.result = None, done.value
            self.send(DONE)
        return True

    def _keep_house(self) -> bool:
        table, panel = self.table, self.panel
        if table.tick(self.holds_table or self.is_held_by_a_page):
            return True
        if (clock := table.clock) and clock.signal:
            self.buzzer.ring(clock.signal)
            if clock.signal == "new-level":
                panel.wake()
            clock.signal = ""
            return True
        quiet = min(panel.since(self._inspected_at), panel.since(panel.woken_at))
        # It waits for the computers, which need the room.
        if self._inspects and quiet >= _INSPECT_MS and not table.is_bots_turn:
            self._inspected_at = self.board.ticks()
            table.check_archive()
        return False
