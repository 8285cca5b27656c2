"""Freeing code. The Pico cannot hold all of Oya at once, and no other module has to know that.

Code is loaded by plain imports, inside functions where it is not always needed. It is freed here,
and a later import simply loads it again. The rule is that code stays for as long as the screen
that loaded it. The one exception is a game's screens, which wait under a menu while there is room.
"""

import gc
import sys
from collections.abc import Callable

from oya_engine.games import Game

from .screens import routes

_CONVERSATION = "oya_table.hosting.conversation"
_OFFERS = "oya_table.hosting.offers"  # Every menu and result needs it, but no open question does.
# The night and the table hold objects of these, or they are packages that every scene uses.
_LASTING = (
    "oya_device.link", "oya_device.screens", "oya_device.screens.play", "oya_device.ui",
    "oya_engine", "oya_engine.games", "oya_engine.ranking", "oya_engine.ranking.high",
    "oya_engine.accounts", "oya_engine.accounts.tournament",
    "oya_engine.accounts.terms", "oya_table", "oya_table.hosting", "oya_table.clock",
    _OFFERS, "oya_table.telling", "oya_engine.games.recipes",
    "oya_engine.games.recipes.game", "oya_engine.games.recipes.recipe",
)  # fmt: skip
# These are used once or seldom, whatever the scene.
_PASSING = (
    "adafruit_", "oya_device.hal.driver", "oya_device.hal.scanner", "oya_engine.games.specs",
    "oya_engine.table_changes", "oya_engine.schedule_changes", "oya_engine.accounts.entries",
    "oya_table.storage.shelf", "oya_table.storage.inspection", "oya_table.storage.rescue",
    "oya_table.migration.", "oya_table.hosting.forms", "oya_device.ui.short_names", "rp2",
    "oya_engine.games.recipes.named", "oya_engine.games.recipes.reading",
    "oya_engine.games.recipes.spec", "oya_engine.games.recipes.changes",
    "oya_bots.by_start", "oya_bots.throws",
)  # fmt: skip
# Nearly every line of a menu leads to these, so they are loaded while the host reads it.
_AFTER_A_MENU = ("oya_device.screens.asking", _CONVERSATION)
_ASKING = (
    "oya_device.screens.asking", "oya_device.screens.questions", "oya_table.hosting.",
    "oya_engine.first_dealer", "oya_engine.snapshot", "oya_engine.accounts.results",
)  # fmt: skip

_FOR_A_PERSON = (
    "oya_device.screens.play.poker", "oya_device.screens.play.between", "oya_table.text.wild",
    "oya_device.screens.play.timing", "oya_table.levels", _OFFERS,
)  # fmt: skip
_OF_ANY_RECIPE = (
    "oya_engine.games.recipes", "oya_engine.ranking.any_high", "oya_engine.ranking.two_own",
    "oya_engine.ranking.omaha",
)  # fmt: skip

_SHORT_OF_ROOM = 40 * 1024  # With less free than this, nothing is kept only for speed.
_NEARLY_FULL = 32 * 1024  # With less, that goes even in the middle of a press.
_AMPLE_ROOM = 48 * 1024  # With this much free, more of it is spent on speed.
_CROWDED = 54 * 1024  # With less free, the computers or a menu would fill the heap with gaps.
_ROOM_FOR_BOTH = 60 * 1024  # for a game's screens, and for the most that a menu can open over them
_SMALL_GAPS, _SMALL_GAPS_IF_AMPLE = 300, 650  # of 16 bytes, which is what one float takes
_KEPT_WHOLE = 10 * 1024  # at the top of the heap, for the next large piece that is needed
_LEAST_GARBAGE = 4 * 1024  # between two collections, which would otherwise take all the time


def before_import() -> None:
    if Loader.running:
        Loader.running.make_room()


class Loader:
    """Make it once the app has been imported. All that is loaded by then stays."""

    running: "Loader | None" = None

    def __init__(self) -> None:
        Loader.running = self
        self._core = set(list(sys.modules) + list(_LASTING))
        self._scene = ""
        self._game: Game | None = None
        self._under_menu: list[str] | None = None  # the scene's modules, while a menu is open
        self._before_asides: list[list[str]] = []
        self._forget_caches: Callable[[], None] = lambda: None
        self._was_a_computers = False
        self._room = 0  # the free heap when it was last measured
        self._is_crowded = False
        self.tidy()

    def make_room(self) -> None:
        """Loading a module makes many small pieces of garbage between the parts that last.

        Straight after a collection these go into gaps that are there already, and make no more.
        That takes time, which is well spent only in a crowded heap.
        """
        if not self._is_crowded:
            return
        if self._room - gc.mem_free() < _LEAST_GARBAGE:  # type: ignore[attr-defined]
            return
        if self._room < _NEARLY_FULL:
            self._forget_caches()
            _free(lambda name: name == _OFFERS and _has_loaded(name))
        gc.collect()
        self._room = gc.mem_free()  # type: ignore[attr-defined]
        self._plan_collection(self._was_a_computers or self._is_in_a_menu())

    def when_short(self, forget_caches: Callable[[], None]) -> None:
        self._forget_caches = forget_caches

    def begin_scene(self, scene: str, game: Game | None) -> None:
        kept = self._under_menu if scene == self._scene else None
        self._scene, self._game, self._under_menu, self._before_asides = scene, game, None, []
        self._keep_only(kept or [])
        self._plan_collection(may_load_much=True)

    def begin_turn(self, is_a_computers: bool) -> None:
        """A person's screens and a computer's thinking take turns, if there is no room for both."""
        if self._is_crowded and _CONVERSATION in sys.modules:
            # Or what the round needs would lie above it, and split the top of the heap for good.
            self._free_what_asked()
        if is_a_computers == self._was_a_computers:
            return
        self._was_a_computers = is_a_computers
        gc.collect()
        if gc.mem_free() < _CROWDED:  # type: ignore[attr-defined]
            _free(_is_for_a_person if is_a_computers else _is_for_a_computer)
            _free(lambda name: name.startswith(_PASSING))
            self._free_what_asked()
            self._forget_caches()
            gc.collect()

    def begin_menu(self, game: Game | None) -> None:
        self._game, self._before_asides = game, []
        if self._under_menu is None:
            self._put_computers_aside()
            self._under_menu = list(sys.modules)

    def begin_aside(self, start: object) -> None:
        # Only before a menu's first aside is it certain that nothing uses the scene's modules.
        if self._under_menu and not self._before_asides and self._room < _ROOM_FOR_BOTH:
            waiting, self._under_menu = self._under_menu, []
            self._keep_only([name for name in sys.modules if name not in waiting])
            self._forget_caches()
        if self._under_menu is not None and not self._before_asides and start is not routes.choice:
            self._free_what_asked()
        if not self._before_asides:
            self._put_computers_aside()
        if self._room < _NEARLY_FULL:
            _free(lambda name: name.startswith(_PASSING) or name == _OFFERS)
        self._before_asides.append(list(sys.modules))
        self._plan_collection(may_load_much=True)

    def end_aside(self, game: Game | None) -> None:
        self._game = game
        self._keep_only(self._before_asides.pop())

    def tidy(self) -> None:
        if not self._before_asides or self._room < _SHORT_OF_ROOM:
            _free(lambda name: name.startswith(_PASSING))
        if self._room < _SHORT_OF_ROOM and not self._before_asides:
            self._free_what_asked()
        elif self._under_menu is not None and not self._before_asides:
            for name in _AFTER_A_MENU:
                __import__(name)
        gc.collect()
        self._room = gc.mem_free()  # type: ignore[attr-defined]
        self._is_crowded = self._room < _CROWDED
        if self._room < _SHORT_OF_ROOM:
            self._forget_caches()
        # MicroPython seeks room from the lowest gap upwards. With the small gaps between the code
        # filled, it no longer passes over all of that for each string or list that a press makes.
        is_ample = self._room >= (_ROOM_FOR_BOTH if _makes_much(self._game) else _AMPLE_ROOM)
        for filler in range(_SMALL_GAPS_IF_AMPLE if is_ample else _SMALL_GAPS):
            float(filler)
        self._plan_collection(self._is_in_a_menu())

    def _is_in_a_menu(self) -> bool:
        return self._under_menu is not None or bool(self._before_asides)

    def _put_computers_aside(self) -> None:
        """They wait for as long as a menu or an aside is open."""
        if self._was_a_computers and self._is_crowded:
            _free(_is_for_thinking)

    def _free_what_asked(self) -> None:
        """With no question open, nothing uses the code that asks, or that dealt the round."""
        _free(lambda name: name.startswith(_ASKING) and name not in self._core)

    def _plan_collection(self, may_load_much: bool) -> None:
        """It has to come before garbage reaches the top of the heap and breaks that up."""
        garbage = self._room - _KEPT_WHOLE
        if may_load_much:
            garbage //= 2
        gc.threshold(max(_LEAST_GARBAGE, garbage))  # type: ignore[attr-defined]

    def _keep_only(self, names: list[str]) -> None:
        """Beside these, what lasts stays, and so do the rules that tonight's round is played by."""
        kept, core = set(names), self._core
        rules = _rules_of(self._game)
        _free(lambda name: not (name in core or name in kept or name.startswith(rules)))


def _rules_of(game: Game | None) -> tuple[str, ...]:
    """How the names of its modules begin."""
    if not (game and game.family):
        return ()
    rankings = ["oya_engine.ranking." + path.split(".")[0] for path in game.ranked_by]
    rankings.append("oya_engine.ranking.low")  # Omaha's rankings are built on it.
    if game.recipe:  # Its rankings are put together from several.
        rankings += list(_OF_ANY_RECIPE)
    return tuple(rankings + ["oya_engine.games." + game.family])


def _makes_much(game: Game | None) -> bool:
    """Whether a press makes so much garbage that many fillers would bring on a collection."""
    return bool(game and (game.recipe or game.family == "melding"))


def _is_for_thinking(name: str) -> bool:
    return name.startswith("oya_bots.") and name != "oya_bots.seat"


def _is_for_a_computer(name: str) -> bool:
    return _is_for_thinking(name) or name == "oya_device.screens.play.computers"


def _is_for_a_person(name: str) -> bool:
    return name.startswith(_FOR_A_PERSON)


def _has_loaded(name: str) -> bool:
    """A module is listed from the start of its import, but joins its package only at the end."""
    package, _, module = name.rpartition(".")
    return hasattr(sys.modules.get(package), module)


def _free(is_spare: Callable[[str], bool]) -> None:
    for name in [name for name in sys.modules if is_spare(name)]:
        if _has_loaded(name):
            package, _, module = name.rpartition(".")
            delattr(sys.modules[package], module)
        del sys.modules[name]
