"""Keeping one phone, or a stranger with the address, from slowing the table."""

import threading
import time
from collections import Counter

import flask

A_SECOND, AT_ONCE = 30, 90  # requests from one seat, or from one address that has none
MOST_WAITING, MOST_UNSEATED_WAITING = 6, 40  # for news: from one seat, and from all the rest
_MOST_KNOWN = 1000


class Limits:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spent_until: dict[str, float] = {}
        self._waiting = Counter[str]()

    def count(self, who: str) -> None:
        with self._lock:
            now = time.monotonic()
            if len(self._spent_until) > _MOST_KNOWN:
                self._spent_until.clear()
            until = max(now, self._spent_until.get(who, now)) + 1 / A_SECOND
            if until - now > AT_ONCE / A_SECOND:
                flask.abort(429)
            self._spent_until[who] = until

    def following(self, seat: str, response: flask.Response) -> flask.Response:
        """One that stays open holds a thread until it is closed. Strangers have an empty `seat`."""
        if response.is_streamed:
            self._add_follower(seat, 1)
            response.call_on_close(lambda: self._add_follower(seat, -1))
        return response

    def _add_follower(self, seat: str, change: int) -> None:
        with self._lock:
            if self._waiting[seat] + change > (MOST_WAITING if seat else MOST_UNSEATED_WAITING):
                flask.abort(429)
            self._waiting[seat] += change
