"""The night as the steps since a snapshot leave it, with a way back."""

from __future__ import annotations

from typing import Any

from oya_engine.data import Event, Outcome
from oya_engine.night import NOTES, Night

from .codec import Snapshot, Step, packed, unpacked

_STRIDE = 64  # steps between copies of the state, which keep an undo quick in a long round
_COPIES = 2
_INHERITED = ("tournament", "all-night")  # It joins a step that is about something else.


class Replay:
    def __init__(self, snapshot: Snapshot, steps: list[Step], night: Night | None = None) -> None:
        """Call `replay_to` next, unless `night` is given and is already as the steps leave it."""
        self._snapshot = snapshot
        self.steps = list(steps)
        if night:
            self.night = night
        self.events: list[Event] = []  # of the last step
        self._outcome: Outcome | None = None
        self._copies: list[tuple[int, Night]] = []  # the night after so many steps
        self._exposure: list[int] = []  # after each step, how many cards had been out

    @property
    def snapshot(self) -> list[Any]:
        return unpacked(self._snapshot)  # type: ignore[no-any-return]

    def replay_to(self, count: int) -> None:
        """Keep only the first `count` steps, and play them from the nearest copy of the night."""
        self._copies = [(done, night) for done, night in self._copies if done < count]
        if self._copies:
            done, night = self._copies[-1]
            self.night = clone(night, {})
        else:
            from oya_engine.snapshot import night_from

            done, self.night = 0, night_from(self.snapshot)
            if self.night.names:
                first_verbs = [entry[0] for step in self.steps[:1] for entry in step]
                self.night.find_rules("bomb-pot" in first_verbs)
        steps = self.steps[done:count]
        del self.steps[done:], self._exposure[done:]
        for step in steps:
            is_last = len(self.steps) + 1 == count
            self.play(step, [] if is_last else None)
            # After a long replay, a copy from near its end keeps the next few undos quick.
            if len(self.steps) == count - _STRIDE and len(self.steps) >= done + _STRIDE:
                self._copy()

    def without_last(self, count: int) -> Replay:
        replay = Replay(self._snapshot, self.steps, self.night)
        replay._copies, replay._exposure = self._copies, list(self._exposure)
        replay.replay_to(len(self.steps) - count)
        return replay

    def play(self, step: Step, events: list[Event] | None) -> None:
        """Events take time to make, so only a last step asks for them."""
        for entry in step:
            # What the journal added to a step by itself is not told as an event.
            added = entry[0] in NOTES or (events and (entry[0] == "result" or entry == _INHERITED))
            self.night.apply(entry, None if added else events)
        self.take(step, events or [])

    def take(self, step: Step, events: list[Event]) -> None:
        """Keep a step that the night has played. If it ended the round, its result joins it."""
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

    def forget(self) -> None:
        self._outcome, self._snapshot = None, packed(self._snapshot)

    def showed_cards(self, back: int) -> bool:
        """Whether the step so far `back` dealt or showed any card. The last step is 1 back."""
        exposure = self._exposure
        return exposure[-back] > (exposure[-back - 1] if len(exposure) > back else 0)

    def idle_work(self) -> bool:
        copied = 0
        if self._copies:
            copied, _ = self._copies[-1]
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
