"""Loading screens when they are wanted, and freeing them after."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from oya_device.modules import Borrowing
from oya_device.ui.screen import Flow, T, detached

if TYPE_CHECKING:
    from oya_device.app import App


class MenuWanted(Exception):
    """Leaves the game's screens altogether, so that a menu can have their memory.

    Beside phones it gets that of the rules too, unless it `needs_round`.
    """

    def __init__(self, start: Callable[[App], Flow[Any]], needs_round: bool = False) -> None:
        self.start, self.needs_round = start, needs_round


class TableChanged(Exception):
    """Ends whatever is on the screen, because another face has changed the table under it."""


def lazy(package: str) -> Callable[[str], Any]:
    """A package's `__getattr__`, which imports a module of it when that is first named."""

    def load(name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return __import__(package + "." + name, None, None, ("__name__",))

    return load


def visit(app: App, start: Callable[[App], Flow[T]]) -> Flow[T]:
    """Start a flow and run it, both on a fresh stack. Then free the modules that it loaded."""

    def visiting() -> Flow[T]:
        with Borrowing(app.board, app.core_modules):
            return (yield from start(app))

    return detached(visiting())
