"""The night as the steps since a snapshot leave it, with a way back."""

from __future__ import annotations

from typing import Any

from oya_engine.data import Event, Outcome
from oya_engine.night import NOTES, Night
from oya_engine.snapshot import night_from

from .codec import Step

_STRIDE = 64  # steps between copies of the state, which keep an undo quick in a long round
_COPIES = 2


class Replay:
    def __init__(self, snapshot: list[Any], steps: list[Step], night: Night | None = None) -> None:
        """Steps take effect with `replay_to`. A `night` equal to the snapshot needs none."""
        self.snapshot = snapshot
        self.steps = list(steps)
        if night:
            self.night = night
        self.events: list[Event] = []  # of the last step
        self._outcome: Outcome | None = None
        self._copies: list[tuple[int, Night]] = []
        self._exposure: list[int] = []  # after each step, how many cards had been out

    def replay_to(self, count: int) -> None:
        """Keep only the first `count` steps, and play them from the nearest copy of the night."""
        self._copies = [copy for copy in self._copies if copy[0] < count]
        if self._copies:
            done, self.night = self._copies[-1][0], clone(self._copies[-1][1], {})
        else:
            done, self.night = 0, night_from(self.snapshot)
            if self.night.names:
                self.night.spec.rules()  # Further in, the Pico's stack has no room to find them.
        steps = self.steps[done:count]
        del self.steps[done:], self._exposure[done:]
        for step in steps:
            self.play(step, [] if len(self.steps) + 1 == count else None)
            if len(self.steps) == count - _STRIDE >= done + _STRIDE:
                self._copy()

    def without_last(self, count: int) -> Replay:
        replay = Replay(self.snapshot, self.steps, self.night)
        replay._copies, replay._exposure = self._copies, list(self._exposure)
        replay.replay_to(len(self.steps) - count)
        return replay

    def play(self, step: Step, events: list[Event] | None) -> None:
        """Events take time to make, so only a last step asks for them."""
        for entry in step:
            added = entry[0] in NOTES or entry[0] == "result" and events  # by the journal itself
            self.night.apply(entry, None if added else events)
        self.take(step, events or [])

    def take(self, step: Step, events: list[Event]) -> None:
        """A step that the night has played. If it ended the round, its result joins it."""
        night, self.events, self._outcome = self.night, events, None
        if night.paid is not None and not night.result_recorded:
            step.append(night.result())
            night.apply(step[-1])
        self.steps.append(step)
        round_ = night.round
        if round_ is None:  # The game has changed, and no copy of its last round is worth keeping.
            self._copies = []
        exposed = round_.deck.dealt + len(round_.shown) if round_ and not round_.deck.real else 0
        self._exposure.append(exposed)

    def outcome(self) -> Outcome | None:
        self._outcome = self._outcome or self.night.outcome()
        return self._outcome

    def showed_cards(self, back: int) -> bool:
        """The last step is 1 back."""
        exposure = self._exposure
        return exposure[-back] > (exposure[-back - 1] if len(exposure) > back else 0)

    def idle_work(self) -> bool:
        copied = self._copies[-1][0] if self._copies else 0
        due = self.night.round is not None and len(self.steps) >= copied + _STRIDE
        if due:
            self._copy()
        return due

    def _copy(self) -> None:
        self._copies = self._copies[1 - _COPIES :] + [(len(self.steps), clone(self.night, {}))]


_ATOMS = (int, bool, str, bytes, type(None))


def clone(value: Any, done: dict[int, Any]) -> Any:
    """A deep copy in which shared lists stay shared. `done` holds the copies made so far."""
    kind = type(value)
    if kind in _ATOMS or isinstance(value, tuple):  # Nothing in a tuple is ever changed.
        return value
    copy = done.get(id(value))
    if copy is None:
        if kind is list:
            copy = [item if type(item) is int else clone(item, done) for item in value]
        elif kind is dict:
            copy = {key: clone(item, done) for key, item in value.items()}
        elif hasattr(value, "shared"):
            return value
        else:
            copy = object.__new__(kind)
            for name, item in value.__dict__.items():
                setattr(copy, name, clone(item, done))
        done[id(value)] = copy
    return copy
