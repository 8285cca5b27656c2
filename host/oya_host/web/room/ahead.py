"""Checking or folding that a player has chosen before their turn comes."""

from contextlib import suppress

from oya_host.web.room.news import Ahead
from oya_table.data import AnyVerb
from oya_table.storage.secrecy import move_in
from oya_table.table import Table

_DOCUMENT = "ahead"
_VERBS: dict[Ahead, tuple[AnyVerb, ...]] = {"check": ("check",), "check-fold": ("check", "fold")}


class ChosenAhead:
    """A choice lasts for one betting round, and any undo drops it. It outlasts a restart."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._chosen: dict[int, Ahead] = {}
        self._betting_round: object = None
        self._steps = 0
        self._is_saved = False

    def restore(self) -> None:
        """The choices that were saved in this betting round, of those who have not moved since."""
        self.follow()
        betting_round, steps, chosen = self._table.documents.load(_DOCUMENT, [None, 0, []])
        self._is_saved = betting_round is not None
        if self._is_saved and betting_round == self._betting_round and steps <= self._steps:
            moves = map(move_in, self._table.sitting.journal.steps[steps:])
            have_moved = [move[1] for move in moves if move]
            self._chosen = {player: ahead for player, ahead in chosen if player not in have_moved}

    def of(self, player: int) -> Ahead | None:
        """None unless the player is waiting for a turn to bet."""
        view = self._table.glance()
        is_betting = view["in_round"] and view["phase"] == "bet" and view["turn"] != player
        if not (is_betting and player in view.get("live", ()) and view["totals"][player] > 0):
            return None
        return self._chosen.get(player, "")

    def choose(self, player: int, ahead: Ahead) -> None:
        if self.of(player) is not None:
            chosen = self._chosen | {player: ahead}
            saved = [self._betting_round, self._steps, list(chosen.items())]
            self._table.documents.save(_DOCUMENT, saved)
            self._chosen, self._is_saved = chosen, True

    def follow(self) -> None:
        table = self._table
        betting_round, steps = None, 0
        if table.in_round:
            view, steps = table.glance(), len(table.sitting.journal.steps)
            betting_round = [*table.night_key, view["round"], view.get("street"), view["phase"]]
        if betting_round != self._betting_round or steps < self._steps:
            self._chosen = {}
        # A restart must not bring back what an undo has dropped.
        if self._is_saved and steps < self._steps:
            with suppress(OSError):
                table.documents.remove(_DOCUMENT)
                self._is_saved = False
        self._betting_round, self._steps = betting_round, steps

    def due(self) -> tuple[int, AnyVerb] | None:
        """The player whose turn it is, and their move. A check lapses once someone has bet."""
        turn = self._table.glance()["turn"] if self._chosen else None
        if turn is None or not (ahead := self._chosen.pop(turn, "")):
            return None
        offered = self._table.moves(turn)
        return next(((turn, verb) for verb in _VERBS[ahead] if verb in offered), None)
