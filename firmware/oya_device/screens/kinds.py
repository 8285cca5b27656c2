"""What the screens share. Types only: the device never imports this."""

from collections.abc import Callable
from typing import Any, Protocol

from oya_device.ui.interface import Ui
from oya_device.ui.screen import Flow, Row
from oya_engine.data import Outcome
from oya_table.data import Glance, HostVerb
from oya_table.text.keys import TextKey

# A menu's line is a choice of the host's, or a label and the screen that it opens. None keeps the
# number of a line that does not apply now.
Line = HostVerb | tuple[TextKey, Callable[[Ui], Flow[Any]]] | None
Page = Callable[[], list[Row]]  # It is worded only when it is shown.
Section = tuple[str, list[Row]]


class FamilyScreens(Protocol):
    """A file or folder of `screens.play`, named as the engine names the family."""

    def turn(self, ui: Ui, view: Glance) -> Flow[None]:
        """Ask for the next move of an open round, and submit it."""

    def private(self, ui: Ui, view: Glance, player: int) -> list[Row]:
        """A hand, from its owner's view."""

    def table(self, ui: Ui, view: Glance) -> list[Section]: ...

    def result(self, ui: Ui, view: Glance, outcome: Outcome) -> list[Page]: ...
