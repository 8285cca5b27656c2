"""The running device: hands keys to the current flow, draws what it yields, and keeps house."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from oya_engine.data import Choice
from oya_engine.night import Night

from .hal.board import Board
from .hal.display import KINDS
from .hal.keypad import Doubles, Keypad
from .hal.panel import Panel
from .modules import Borrowing
from .screens.loader import TableChanged
from .screens.main_flow import run
from .seeds import Seeds
from .storage.documents import DEFAULT_PREFS, Documents
from .storage.journal import Journal
from .storage.sealed import NewerFormat
from .table import Table
from .text.keys import TextKey
from .text.words import Words
from .ui.canvas import Canvas
from .ui.font import Fonts
from .ui.screen import HELD, RELEASED, TIMEOUT, TYPED, Screen

if TYPE_CHECKING:
    from .clock import Clock
    from .memory import Memory
    from .phones import Phones

HOLD_MS = 300
_POLL_MS = 100
_INSPECT_MS = 2500
_CLICK_HZ = 2000


class App:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.notices: list[TextKey] = []  # shown before play goes on
        self.documents = Documents(board.files, self.notices)
        self.seeds = Seeds(board, self.documents)
        self.words = Words(board.wordings)
        self.text, self.text_in = self.words.text, self.words.text_in
        self.canvas = Canvas(board, Fonts(board, lambda: self.documents.read("glyphs")))
        self.panel = Panel(self)
        self.keypad = Keypad()
        self.doubles = Doubles()
        self.live: Journal | None = None
        self.table = Table(self)
        self._shown_version = 0  # of the table
        self._ahead: dict[str, tuple[Choice, Canvas]] = {}  # by verb
        self._screens_shown = 0
        # Run when idle. Each returns True while it has more to do.
        self.jobs: list[Callable[[], bool]] = [self._answer_usb, self._inspect]
        self._watch: Any = None
        self._inspection: Iterator[bool] | None = None
        self.clock: Clock | None = None  # the tournament's
        self.phones: Phones | None = None  # once a computer has spoken for any
        self.memory: Memory | None = None  # comes with them
        self.poll_ms = _POLL_MS
        self.in_menu = False  # and so without the game's screens in memory
        self.in_game = False  # on the screens of a round, or between two
        self.at_home = False  # on the home screen's own list
        self.failure: Exception | None = None
        self.core_modules = list(sys.modules) + ["oya_device.ui.dialogs"]  # never worth freeing
        self._held_since: int | None = None
        self._holding = False
        self._wants_tap = False  # the `#` that is down acts when it comes up, unless it is held
        self._tone_since, self._tone_ms = 0, 0
        self._work_due = True
        self.pressed_at = self._shown_at = self._inspected_at = board.ticks()
        self.prefs: dict[str, Any] = dict(DEFAULT_PREFS)
        try:
            self.prefs = self.documents.prefs()
        except (NewerFormat, OSError) as error:
            self.failure = error
        self._apply_prefs(False)
        self.keys_at_start = self._read_keys_at_start()
        self._flows: list[Any] = [run(self)]
        self.screen = Screen(())
        self._send(None)
        self._apply_prefs(True)  # only now, so that the display is filled once and not twice

    @property
    def journal(self) -> Journal:
        assert self.live
        return self.live

    @property
    def night(self) -> Night:
        assert self.live
        return self.live.replay.night

    @property
    def is_aside(self) -> bool:
        """Whether the screen is a menu or a question, and not the game's own."""
        return len(self._flows) > 2

    def since(self, ticks: int) -> int:
        return self.board.ticks() - ticks & 0x3FFFFFFF

    def prefer(self, name: str, value: Any) -> None:
        prefs = dict(self.prefs)
        prefs[name] = value
        self.documents.save("device", prefs)
        self.prefs = prefs
        self._apply_prefs(name == "display")

    def beep(self, hertz: int, milliseconds: int) -> None:
        if self.prefs["sound"]:
            self.board.tone(hertz)
            self._tone_since, self._tone_ms = self.board.ticks(), milliseconds

    def submit(self, player: int | None, choice: Choice, looks: bool = False) -> None:
        """A choice made on the keypad, at the table on the screen. With `looks`, the hand opens."""
        ahead = self._ahead.get(choice[0])
        self.table.submit(player, choice, self._shown_version, looks)
        if ahead and ahead[0] == choice and self._shown_version != self.table.version:
            self.canvas.take(ahead[1])
            self.panel.display.show()

    def draw_ahead(self, choice: Choice, make: Callable[[], Screen | None]) -> None:
        """Draw while idle the screen that a choice leads to, to show once that is saved."""
        shown = self._screens_shown + 1  # the one that is about to be

        def draw() -> None:
            if shown == self._screens_shown and (screen := make()):
                canvas = Canvas(self.board, self.canvas.fonts)
                canvas.battery_low = self.canvas.battery_low
                canvas.draw(screen)
                self._ahead[choice[0]] = choice, canvas

        self.when_idle(draw)

    def ignore_double(self, key: str) -> None:
        """For a key that would mean something else, and for someone else, if it came twice.

        A screen need not ask for this after a key that changes the table.
        """
        self.doubles.expect_double(key, self.board.ticks())

    def ignore_tapping(self, key: str) -> None:
        """For a key that was being tapped to hurry something that has now ended."""
        self.doubles.expect_tapping(key, self.board.ticks())

    def need_round(self) -> None:
        """For work that goes on behind a menu, which may have freed the game's rules."""
        if self.memory:
            self.memory.restore_round()

    def interrupt(self) -> None:
        """Drop whatever is on the screen, as a change of the table does."""
        self._shown_version = -1

    def type_in(self, text: str) -> None:
        """From a computer's keyboard, to a screen that asks for a name."""
        if self.screen.typing:
            self.panel.wake()
            self._send(TYPED + text)

    def when_idle(self, work: Callable[[], object]) -> None:
        def job() -> bool:
            self.jobs.remove(job)
            work()
            self._work_due = True
            return True

        self.jobs.append(job)

    def step(self) -> int:
        """Do one thing without blocking. Returns how many milliseconds there is nothing to do."""
        if self._shown_version != self.table.version and not self.failure:
            self._read_keys()  # They were pressed at a screen that was out of date.
            self._held_since, self._holding, self._wants_tap = None, False, False
            self._send(None, TableChanged())
            return 0
        contacts = self.board.keys()
        if contacts is not None:
            self._contacts_changed(contacts)
            return 0
        if self._tone_ms and self.since(self._tone_since) >= self._tone_ms:
            self.board.tone(0)
            self._tone_ms = 0
        if self._held_since is not None:
            if self.since(self._held_since) >= HOLD_MS:
                self._held_since, self._holding = None, True
                if self._wants_tap:
                    self._draw(Screen(self.screen.rows, self.screen.keys and self.text("ui.tap")))
                else:
                    self._send(HELD)
            return 10
        if self.screen.timeout and self.since(self._shown_at) >= self.screen.timeout:
            self._send(TIMEOUT)
        self.panel.check()
        return 10 if self._tone_ms else 0 if self._idle_work() else self.poll_ms

    def _apply_prefs(self, connect: bool) -> None:
        self.words.speak(self.prefs["language"])
        self.keypad.reversed = self.prefs["keypad_reversed"]
        if connect:
            self.panel.display.connect(self.prefs["display"])
        self.panel.light()

    def _read_keys(self) -> str:
        """Those that are down. None of them counts as a press."""
        while (contacts := self.board.keys()) is not None:
            self.keypad.update(contacts)
        return self.keypad.down()

    def _read_keys_at_start(self) -> str:
        """A, B or C held at power-on sets the display type, for when the picture is unreadable."""
        keys = self._read_keys()
        if keys in ("A", "B", "C") and not self.failure:
            self.prefer("display", KINDS["ABC".index(keys)])
        return keys

    def _contacts_changed(self, contacts: int) -> None:
        for key in self.keypad.update(contacts):
            self.seeds.pressed()
            self.pressed_at = self.board.ticks()
            if self.panel.wake() and self.doubles.is_meant(key, self.pressed_at):
                self.beep(_CLICK_HZ, 1)
                self._press(key)
        was_down = self._holding or self._held_since is not None
        if was_down and "#" not in self.keypad.down() and self._end_hold():
            self._send(RELEASED)

    def _press(self, key: str) -> None:
        self._end_hold()
        screen = self.screen
        fresh_hold = key == "#" and screen.hold
        self._wants_tap = key == "#" and not (screen.hold or screen.at_once) and self._may_look()
        if not self._wants_tap:
            self._send_key(key)
        if self._wants_tap or fresh_hold and self.screen.hold:
            self._held_since = self.panel.woken_at

    def _may_look(self) -> bool:
        """Whether someone might hold `#` to see cards, and must not confirm or deal by it."""
        round_ = self.night.round if self.in_game else None
        if round_ is None or round_.over:
            return self.in_game
        return not round_.deck.real and any(round_.hands)

    def _end_hold(self) -> bool:
        """True if the screen had been sent HELD."""
        held, wanted_tap = self._holding, self._wants_tap
        self._held_since, self._holding, self._wants_tap = None, False, False
        if wanted_tap and held:
            self._draw(self.screen)
        elif wanted_tap:
            self._send_key("#")
        return held and not wanted_tap

    def _send_key(self, key: str) -> None:
        version = self.table.version
        self._send(key)
        if self.table.version != version:  # It has passed the turn, dealt a card or the like.
            self.ignore_double(key)

    def _send(self, event: Any, error: Exception | None = None) -> None:
        """Resume the innermost flow until a screen comes. A yielded flow runs in its place."""
        flows = self._flows
        while True:
            try:
                step = flows[-1].throw(error) if error else flows[-1].send(event)
                event = error = None
                if isinstance(step, Screen):
                    return self._show(step)
                flows.append(step)
            except StopIteration as done:
                event, error = done.value, None
                flows.pop()
            except Exception as failure:  # never KeyboardInterrupt, which is how mpremote gets in
                flows.pop()
                error = failure
                if not flows:
                    if self.failure:  # not even the error screen works
                        raise
                    self._restart(failure)
                    event = error = None

    def _restart(self, failure: Exception) -> None:
        self.failure, self.in_game = failure, False
        self._flows[:] = [run(self)]

    def _show(self, screen: Screen) -> None:
        self.screen, self._shown_version, self._ahead = screen, self.table.version, {}
        self._screens_shown += 1
        self._draw(screen)
        self._shown_at = self.board.ticks()
        self._work_due = True

    def _draw(self, screen: Screen) -> None:
        self.canvas.draw(screen)
        self.panel.display.show()

    def _answer_usb(self) -> bool:
        data = self.board.receive()
        if data and not self._watch:
            self.board.collect()
            with Borrowing(self.board):  # it lives on here, and no press has to unload it
                from .watch import Watch

                self._watch = Watch(self)
        return bool(self._watch and self._watch.step(data))

    def _inspect(self) -> bool:
        if self.phones and self.phones.active:  # They need its memory.
            return False
        if min(self.since(self._inspected_at), self.since(self.panel.woken_at)) >= _INSPECT_MS:
            self._inspected_at = self.board.ticks()
            if self._inspection is None:
                with Borrowing(self.board):  # so that its code goes when it is done
                    from .storage.inspection import inspect

                self._inspection = inspect(self.board.files)
            damage = next(self._inspection, None)
            if damage is None:
                self.jobs.remove(self._inspect)
                self._inspection = None
            elif damage and "fault.archive" not in self.notices:
                self.notices.append("fault.archive")
        return False

    def _catch_up(self) -> None:
        self._work_due = False
        try:
            self._work_due = self.live and self.live.idle_work() or self.seeds.idle_work()
        finally:  # on a full flash too, or the caches would outgrow the heap
            if not self._work_due:
                percent = 50 if self.in_menu else 100
                if self.memory:
                    self.memory.free_modules()
                    percent = self.memory.cache_percent()
                self.canvas.fonts.idle_work(percent)
                self.words.idle_work(percent)
                self.board.collect(not self.in_menu or self.phones is not None)

    def _idle_work(self) -> bool:
        """One piece of the work that would otherwise slow a press."""
        if self.failure:
            self.board.receive()  # unread bytes would block mpremote's Ctrl-C behind them
            return False
        try:
            if self._work_due:
                self._catch_up()
                return True
            for job in self.jobs[:]:
                if job():
                    return True
        except OSError:  # a full flash is reported by the press that needs it
            pass
        except Exception as error:
            self._restart(error)
            self._send(None)
        return False
