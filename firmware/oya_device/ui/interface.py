"""All that a screen may ask of the device. Types only: the device never imports this."""

from collections.abc import Callable
from typing import Any, Protocol

from oya_table.data import Move, Receipt, Role
from oya_table.table import Table
from oya_table.text.keys import TextKey

from .canvas import Canvas
from .panel import Panel
from .screen import Flow, Screen
from .words import ScreenWords


class Ui(Protocol):
    table: Table
    words: ScreenWords
    canvas: Canvas
    panel: Panel
    screen: Screen  # the one that is showing
    prefs: dict[str, Any]
    # Set by a computer that runs the table. It gives one more line for the menu, if it has one.
    extra_line: Callable[[], "tuple[TextKey, Callable[[Ui], Flow[Any]]] | None"]

    def text(self, key: TextKey, *details: object) -> str: ...

    def text_in(self, area: str, name: object, *details: object) -> str: ...

    def submit(self, role: Role, choice: Move, looks: bool = False) -> Receipt:
        """A choice made on the keypad. With `looks`, that seat's hand is shown afterwards."""

    def prefer(self, name: str, value: Any) -> None: ...

    def beep(self, hertz: int, milliseconds: int) -> None: ...

    def ignore_double(self, key: str) -> None:
        """For a key that would mean something else, and for someone else, if it came twice.

        A screen need not ask for this after a key that changes the table.
        """

    def ignore_tapping(self, key: str) -> None:
        """For a key that was being tapped to hurry something that has now ended."""
