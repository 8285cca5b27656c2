"""What the screens share. Types only: the device never imports this."""

from collections.abc import Callable
from typing import Any, Protocol

from oya_device.app import App
from oya_device.text.keys import TextKey
from oya_device.ui.screen import Flow, Row, Screen
from oya_engine.data import Outcome, View
from oya_engine.night import Night

Item = tuple[TextKey, Callable[[App], Flow[Any]], object]  # a menu's line, and whether it applies
# What names a module, and the menu's lines that need it. No lines stands for all of them.
Preload = tuple[Callable[[], object], tuple[int, ...]]
Page = Callable[[], list[Row]]  # worded only when it is shown
ScreenOf = Callable[[App, Night, View, Row], Screen | None]  # a turn's, under a given top line
Section = tuple[str, list[Row]]


class FamilyScreens(Protocol):
    """A module of `screens.play`, named as the engine names the family."""

    def turn(self, app: App, view: View) -> Flow[None]:
        """Ask for the next move of an open round, and submit it."""

    def private(self, app: App, view: View, player: int) -> list[Row]:
        """A hand, from its owner's view."""

    def table(self, app: App, view: View) -> list[Section]: ...
    def result(self, app: App, view: View, outcome: Outcome) -> list[Page]: ...
