"""The course of a night's play, which is the same in a record with secrets and in one without."""

from dataclasses import dataclass, field

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.night import NOTES, VERBS, Night

_PLAY = ("count", "share", "knocked-out", "rebuy", "add-on", "move", "correct")
# These make no step. Notes, shows and mucks may be in one record of a night and not in another, and
# the last three are covered by the step for the whole round.
_UNTOLD = (*NOTES, "shows", "muck", "round", "result", "void")


@dataclass
class Trace:
    steps: list[int] = field(default_factory=list)  # a hash of each round and each line between
    has_play: bool = False  # whether any step is more than setting up
    rounds_ended: int = 0
    _moves: list[str] = field(default_factory=list)  # of the round in play
    _paid: dict[int, int] = field(default_factory=dict)  # by the last round

    def note(self, entry: Entry, night: Night) -> None:
        """Call this with every entry, once the night has taken it."""
        verb, round_ = entry[0], night.round
        if verb in VERBS and verb not in _UNTOLD:
            # Only a record without secrets gives the cards of a bounty.
            self._add(entry[:2] if verb == "bounty" else entry)
            if verb in _PLAY:
                self.has_play = True
        elif verb not in _UNTOLD and round_:
            self._moves.append(repr(round_.public_entry(entry)).replace("feint", "hit"))
        if round_ is None or night.in_round:
            return
        paid = {player: change for player, change in enumerate(night.paid or []) if change}
        if self.rounds_ended < night.rounds:
            seen = [round_.board, *map(round_.seen, round_.order)]
            known = [[card for card in cards if card != UNKNOWN] for cards in seen]
            self._add((self._moves, known, paid))
            self.rounds_ended, self.has_play, self._moves = night.rounds, True, []
        elif paid != self._paid:  # A stated result has overruled the play.
            self._add(paid)
        self._paid = paid

    def is_start_of(self, other: "Trace") -> bool:
        return other.steps[: len(self.steps)] == self.steps

    def _add(self, step: object) -> None:
        self.steps.append(hash(repr(step)))
