"""Freeing code. The Pico cannot hold all of Oya at once, and no other module has to know that.

Code is loaded by plain imports, inside functions where it is not always needed. This frees it at
three moments: when the scene changes between a game and a menu, when something that was opened
over a screen is closed, and in a pause. A later import simply loads it again.
"""

import gc
import sys
from collections.abc import Callable

# The night and the table hold objects of these, or they are packages that every scene uses.
_LASTING = (
    "oya_device.link", "oya_device.screens", "oya_device.screens.play", "oya_device.ui",
    "oya_engine", "oya_engine.games", "oya_engine.ranking", "oya_engine.ranking.high",
    "oya_engine.accounts", "oya_engine.accounts.tournament", "oya_engine.accounts.terms",
    "oya_table", "oya_table.hosting", "oya_table.clock", "oya_table.pace", "oya_table.bots",
    "oya_bots", "oya_bots.seat", "oya_device.ui.dialogs", "oya_table.hosting.offers",
    "oya_table.telling",
)  # fmt: skip
# These are used once or seldom, whatever the scene.
_PASSING = (
    "adafruit_", "oya_device.hal.driver", "oya_device.hal.scanner", "oya_engine.games.specs",
    "oya_engine.table_changes", "oya_engine.schedule_changes", "oya_engine.accounts.entries",
    "oya_table.storage.shelf", "oya_table.storage.inspection", "oya_table.storage.rescue",
    "oya_table.migration.",
)  # fmt: skip
_KEPT_WHOLE = 8192  # at the top of the heap, for the next large piece that is needed


class Loader:
    """Make it once the app has been imported. All that is loaded by then stays."""

    def __init__(self) -> None:
        self._core = set(list(sys.modules) + list(_LASTING))
        self._before_asides: list[list[str]] = []
        self.tidy()

    def begin_scene(self, family: str) -> None:
        self._before_asides = []
        self._keep_only([], family)

    def begin_aside(self) -> None:
        self._before_asides.append(list(sys.modules))

    def end_aside(self, family: str) -> None:
        self._keep_only(self._before_asides.pop(), family)

    def tidy(self) -> None:
        if not self._before_asides:
            _free(lambda name: name.startswith(_PASSING))
        gc.collect()
        # The next collection comes before garbage reaches the top of the heap and breaks that up.
        # Half of the room is left for code that may be loaded meanwhile.
        room = (gc.mem_free() - _KEPT_WHOLE) // 2  # type: ignore[attr-defined]
        gc.threshold(max(_KEPT_WHOLE, room))  # type: ignore[attr-defined]

    def _keep_only(self, names: list[str], family: str) -> None:
        """Beside these, what lasts stays, and so do the rules that tonight's round is played by."""
        kept, core = set(names), self._core
        rules = "oya_engine.games." + (family or "-")
        _free(lambda name: not (name in core or name in kept or name.startswith(rules)))


def _free(is_spare: Callable[[str], bool]) -> None:
    for name in [name for name in sys.modules if is_spare(name)]:
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
        del sys.modules[name]
