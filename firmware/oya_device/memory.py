"""Saving memory beside phones, whose code takes the heap that a menu would need.

Most menus have no use for the game's rules. So the round is stripped to its players and stacks,
the rules are freed, and a replay of the journal brings them back whenever they are wanted.
"""

import sys
from collections.abc import Callable

from oya_engine.round import Round

from .app import App
from .storage.replay import Replay

# Modules that can be freed, by the start of their names. Each is imported again when it is used.
_SPARE = ("oya_engine.games.specs", "oya_engine.table_changes", "oya_engine.accounts.entries")
_BOTS = ("oya_bots.",)
_RULES = ("oya_engine.games.", "oya_engine.ranking", "oya_engine.pots")
# The menu lines that need the whole round: always, and while it is open.
_UNDOING = ("menu.undo", "menu.redo", "menu.reopen")
_PLAYING = (
    "menu.people", "menu.sit_out", "menu.leave", "menu.slips", "menu.drop", "menu.void",
    "menu.catch_up", "menu.table",
)  # fmt: skip


class Memory:
    def __init__(self, app: App, update_watch_line: Callable[[], bool]) -> None:
        self._app, self._update_watch_line = app, update_watch_line
        self._bare: Round | None = None
        self._screen_needs_round = True

    @property
    def is_stripped(self) -> bool:
        return bool(self._bare and self._app.live and self._app.night.round is self._bare)

    def before_line(self, key: object) -> None:
        """Call with the key of a menu's line, before it runs."""
        self.before_screen(key in _UNDOING or key in _PLAYING and self._app.night.in_round)

    def before_screen(self, needs_round: bool) -> None:
        self._screen_needs_round = needs_round
        (self.restore_round if needs_round else self.strip_round)()

    def before_game(self) -> bool:
        """True if the round was stripped meanwhile, so that the game has to be loaded afresh."""
        stripped, self._bare, self._screen_needs_round = self._bare, None, True
        return stripped is not None

    def strip_round(self) -> None:
        """Unless the screen needs it whole. It then counts as a round of other rules."""
        app = self._app
        if self._screen_needs_round or not (app.live and app.night.round):
            return
        night, whole = app.night, app.night.round
        # The plain games are small, and the standings need free chips' rules.
        if night.other_revision or night.spec.family == "plain":
            return
        while self._update_watch_line():  # or else it would have the round restored at once
            pass
        bare = Round(
            whole.spec, whole.settings, whole.order, whole.opening, whole.carry, whole.deck
        )
        bare.stacks = whole.stacks
        bare.wait(whole.phase)
        night.round, night.other_revision, self._bare = bare, True, bare
        old = app.journal.replay
        app.journal.replay = Replay(old.snapshot, old.steps, night)
        app.journal.replay.events = old.events
        self.free_modules()

    def restore_round(self) -> None:
        """Into the same night, which an open screen may be holding."""
        if self.is_stripped:
            journal, night = self._app.journal, self._app.night
            replay = Replay(journal.replay.snapshot, journal.steps)
            replay.rewind(len(replay.steps))  # Should memory run out here, nothing has changed.
            night.round, night.other_revision = replay.night.round, False
            replay.night, journal.replay = night, replay
            self._app.table.forget()

    def free_modules(self) -> None:
        spare = _SPARE + _BOTS * (not self._computer_is_on_turn()) + _RULES * self.is_stripped
        kept = [name for name in sys.modules if not name.startswith(spare)]
        if len(kept) < len(sys.modules):
            self._app.board.unload(kept)
        if self._app.is_aside:
            self._app.table.forget()

    def cache_percent(self) -> int:
        """How much of the cached glyphs and words may stay. A person's turn has to be quick."""
        has_room = self.is_stripped or self._shows_a_turn() and not self._computer_is_on_turn()
        return 50 if has_room else 0

    def _shows_a_turn(self) -> bool:
        app = self._app
        return app.in_game and not app.is_aside and app.night.in_round

    def _computer_is_on_turn(self) -> bool:
        turn = self._app.table.view()["turn"] if self._shows_a_turn() else None
        return turn is not None and self._app.night.computers[turn] > 0
