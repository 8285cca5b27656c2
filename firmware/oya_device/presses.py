"""Turning the keypad's contacts into what a flow is sent: keys, and the holding of `#`.

The events are yielded, and the app sends each before it asks for the next. None of this is then on
the Pico's small stack while a move is played.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from .hal.keypad import Doubles, Keypad
from .ui.screen import HELD, RELEASED, Screen

if TYPE_CHECKING:
    from .app import App

HOLD_MS = 300
_CLICK_HZ = 2000


class Presses:
    def __init__(self, app: App) -> None:
        self._app = app
        self.keypad, self.doubles = Keypad(), Doubles()
        self.pressed_at = app.board.ticks()
        self._moments: list[int] = []  # of the presses that the table has yet to hear of
        self._held_since: int | None = None
        self._holding = False
        self._wants_tap = False  # The `#` that is down acts when it comes up, unless it is held.

    @property
    def is_timing_a_hold(self) -> bool:
        return self._held_since is not None

    def tell_moments(self) -> None:
        """An ignored press joins the next that acts. A seeded script's cards depend on that."""
        while self._moments:
            self._app.table.note_press(self._moments.pop(0))

    def discard(self) -> str:
        """Nothing that has gone down so far counts as a press. Returns the keys that are down."""
        while (contacts := self._app.board.keys()) is not None:
            self.keypad.update(contacts)
        self._held_since, self._holding, self._wants_tap = None, False, False
        return self.keypad.down()

    def next_events(self) -> Iterator[str] | None:
        """None if nothing has happened."""
        app = self._app
        contacts = app.board.keys()
        if contacts is not None:
            return self._contacts_changed(contacts)
        if self._held_since is None or app.panel.since(self._held_since) < HOLD_MS:
            return None
        return self._begin_hold()

    def _begin_hold(self) -> Iterator[str]:
        app = self._app
        self._held_since, self._holding = None, True
        if self._wants_tap:
            app.draw(Screen(app.screen.rows, app.text("ui.tap") if app.screen.keys else ""))
        else:
            yield HELD

    def _contacts_changed(self, contacts: int) -> Iterator[str]:
        app = self._app
        for key in self.keypad.update(contacts):
            self._moments.append(app.board.jitter())
            self.pressed_at = app.board.ticks()
            if app.panel.wake() and self.doubles.is_meant(key, self.pressed_at):
                app.beep(_CLICK_HZ, 1)
                yield from self._press(key)
        was_down = self._holding or self.is_timing_a_hold
        if was_down and "#" not in self.keypad.down() and (yield from self._end_hold()):
            yield RELEASED

    def _press(self, key: str) -> Iterator[str]:
        app = self._app
        yield from self._end_hold()
        screen = app.screen
        starts_a_look = key == "#" and screen.hold
        self._wants_tap = key == "#" and not (screen.hold or screen.at_once) and self._may_look()
        if not self._wants_tap:
            yield from self._key(key)
        if self._wants_tap or starts_a_look and app.screen.hold:
            self._held_since = app.panel.woken_at

    def _may_look(self) -> bool:
        """Whether someone might hold `#` to see cards, and must not confirm or deal by it."""
        table = self._app.table
        if not (self._app.scenes.in_game and table.in_round):
            return self._app.scenes.in_game
        view = table.glance()
        return not view["real"] and any(view["hands"])

    def _end_hold(self) -> Generator[str, None, bool]:
        """True if the screen had been sent HELD."""
        held, wanted_tap = self._holding, self._wants_tap
        self._held_since, self._holding, self._wants_tap = None, False, False
        if wanted_tap and held:
            self._app.draw(self._app.screen)
        elif wanted_tap:
            yield from self._key("#")
        return held and not wanted_tap

    def _key(self, key: str) -> Iterator[str]:
        app = self._app
        version = app.table.version
        yield key
        if app.table.version != version:  # It has passed the turn, dealt a card or the like.
            app.ignore_double(key)
