"""Making room beside phones, whose code takes the heap that a menu would need.

Most menus have no use for the game's rules, so those are freed, and the journal brings them back.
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
# The menu lines that need the real round: always, and while it is open.
_UNDOING = ("menu.undo", "menu.redo", "menu.reopen")
_PLAYING = (
    "menu.people", "menu.sit_out", "menu.leave", "menu.slips", "menu.drop", "menu.void",
    "menu.catch_up", "menu.table",
)  # fmt: skip


class Room:
    def __init__(self, app: App, update_phones: Callable[[], bool]) -> None:
        self._app, self._update_phones = app, update_phones
        self.needs_replay = False  # The round has been set aside since the game's last screen.

    @property
    def round_is_aside(self) -> bool:
        """And phones would miss it, which they do not once the night has ended."""
        return self._lacks_rules and not self._app.night.ended

    @property
    def _lacks_rules(self) -> bool:
        return bool(self.needs_replay and self._app.live and self._app.night.other_revision)

    def before_line(self, line: object) -> None:
        """Call with the key of a menu's line before it runs."""
        if line in _UNDOING or line in _PLAYING and self._app.night.in_round:
            self.bring_round_back()
        else:
            self.set_round_aside()

    def set_round_aside(self) -> None:
        """Only its players and stacks stay, as in a round of other rules."""
        app = self._app
        if not (app.live and app.night.round):
            return
        night, full = app.night, app.night.round
        # The plain games are small, and the standings need free chips' rules.
        if night.other_revision or night.spec.family == "plain":
            return
        while self._update_phones():  # They keep this picture until the round is back.
            pass
        bare = Round(full.spec, full.settings, full.order, full.opening, full.carry, full.deck)
        bare.stacks = full.stacks
        bare.wait(full.phase)
        night.round, night.other_revision, self.needs_replay = bare, True, True
        old = app.journal.replay
        app.journal.replay = Replay(old.snapshot, old.steps, night)
        app.journal.replay.events = old.events
        self.tidy()

    def bring_round_back(self) -> None:
        if self._lacks_rules:
            self._app.journal.reload()
            self._app.table.forget()

    def tidy(self) -> int:
        """After each press. Returns the percent of their glyphs and words that may stay cached."""
        app, aside = self._app, self._lacks_rules
        playing = app.in_game and not app.is_aside and app.night.in_round
        turn = app.table.view()["turn"] if playing else None
        thinking = turn is not None and app.night.computers[turn] > 0
        spare = _SPARE + _BOTS * (not thinking) + _RULES * aside
        kept = [name for name in sys.modules if not name.startswith(spare)]
        if len(kept) < len(sys.modules):
            app.board.unload(kept)
        if app.is_aside:
            app.table.forget()
        return 50 if aside or playing and not thinking else 0
