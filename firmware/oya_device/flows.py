"""Running flows. A flow is a generator that yields screens, and is sent what is pressed at them.

A flow that is opened with `aside` is run from here and not from inside its opener, so the Pico's
small stack is as deep in the fifth question of a menu as in the first.
"""

from collections.abc import Callable
from typing import Any

from oya_engine.games import Game

from .hal.board import Loading
from .ui.screen import Flow, Screen

_SCENE = 2  # flows: the outermost, and the game's or menu's own


class Flows:
    def __init__(
        self, outermost: Flow[None], loader: Loading, game: Callable[[], Game | None]
    ) -> None:
        self._stack: list[Any] = [outermost]
        self._loader, self._game = loader, game

    @property
    def is_aside(self) -> bool:
        return len(self._stack) > _SCENE

    def resume(self, event: Any, error: Exception | None = None) -> Screen:
        """Until a screen comes. Raises what even the outermost flow does not catch."""
        stack = self._stack
        while True:
            try:
                step = stack[-1].throw(error) if error else stack[-1].send(event)
                event = error = None
                if isinstance(step, Screen):
                    return step
                stack.append(None)
                if self.is_aside:
                    self._loader.begin_aside(step[0])
                stack[-1] = step[0](*step[1])
            except StopIteration as done:
                event, error = done.value, None
                self._close()
            except Exception as failure:  # KeyboardInterrupt passes, since mpremote gets in by it.
                error = failure
                self._close()
                if not stack:
                    raise
            step = None  # It would keep the code that it started from being freed.

    def _close(self) -> None:
        if self.is_aside:
            self._loader.end_aside(self._game())
        self._stack.pop()
