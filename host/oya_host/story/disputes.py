"""Rounds whose stated `result` is not what the rules pay. It stands, so every face must say so."""

from dataclasses import dataclass
from itertools import zip_longest

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_host.words import FullWords


def overrules(stated: list[int], computed: list[int]) -> bool:
    """Whether they differ. Both are by player, and may leave out those who joined later."""
    return any(one != other for one, other in zip_longest(stated, computed, fillvalue=0))


@dataclass(frozen=True)
class Dispute:
    round: int
    names: list[str]  # by player, as are the two lists of changes
    stated: list[int]
    computed: list[int]
    players: list[int]  # who was dealt in

    def told(self, words: FullWords) -> str:
        stated, computed = self._listed(self.stated, words), self._listed(self.computed, words)
        return words("page.overruled", self.round, stated, computed)

    def _listed(self, changes: list[int], words: FullWords) -> str:
        named = zip(self.names, changes, strict=False)
        parts = [f"{name} {words.figure(change, '+')}" for name, change in named if change]
        return ", ".join(parts) or "0"


class Disputes:
    def __init__(self) -> None:
        self.found: list[Dispute] = []
        self._paid: list[int] | None = None  # by the last round, before the entry being noted

    def note(self, entry: Entry, night: Night) -> None:
        """Call this with every entry, once the night has taken it."""
        if entry[0] == "result" and self._paid is not None:
            stated = entry[1]
            if overrules(stated, self._paid):
                assert night.round
                names, players = list(night.names), night.round.order
                self.found.append(Dispute(night.rounds, names, stated, self._paid, players))
        self._paid = night.paid
