"""What pages show, handed from the thread that learns it to the requests that follow it."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

Source = TypeVar("Source")
State = dict[str, Any]

_QUIET_SECONDS = 2  # after which a page is told that there is no news, so that it can trust that


class Feed(Generic[Source]):
    def __init__(self, source: Source) -> None:
        self._changed = threading.Condition()
        self.source = source
        self._is_closed = False

    def publish(self, source: Source) -> None:
        with self._changed:
            if source != self.source:
                self.source = source
                self._changed.notify_all()

    def close(self) -> None:
        """Whoever follows it is given the last state, and no more."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def follow(self, draw: Callable[[Source], State], waits: bool) -> Iterator[State | None]:
        """One page's whole state, and then whatever changes in it. Silence gives an empty change.

        Only a change to its own state tells a page anything, so none can notice another's secret.
        While there is nothing to tell, it either `waits` or gives None.
        """
        told: State = {}
        due_at = 0.0
        while True:
            source, is_last = self.source, self._is_closed
            state = draw(source)
            if state != told or time.monotonic() >= due_at:
                yield changes(told, state)
                told, due_at = state, time.monotonic() + _QUIET_SECONDS
            if is_last:
                return
            if waits:
                self._wait_for_other_than(source, due_at - time.monotonic())
            else:
                yield None

    def _wait_for_other_than(self, source: Source, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.source is not source or self._is_closed, seconds)


def changes(before: State, after: State) -> State:
    """A JSON merge patch (RFC 7386), in which None takes a key away."""
    patch: State = dict.fromkeys(before.keys() - after.keys())
    for key, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(key), dict):
            if value != before[key]:
                patch[key] = changes(before[key], value)
        elif key not in before or value != before[key]:
            patch[key] = value
    return patch
