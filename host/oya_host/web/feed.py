"""What a page shows, handed from the thread that learns it to the requests that wait for it."""

import threading
import time
from typing import Any

import flask


class Feed:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # Numbered from the clock, so a page left open from an earlier run is never up to date.
        self.state: dict[str, Any] = {"serial": time.time_ns() // 1000}

    def publish(self, **news: Any) -> None:
        with self._changed:
            if self.state | news != self.state:
                self.state = self.state | news | {"serial": self.state["serial"] + 1}
                self._changed.notify_all()

    def respond(self, seconds: float = 1) -> dict[str, Any]:
        """As soon as the state differs from the one that the page has, or after `seconds`."""
        known = flask.request.args.get("after", type=int)
        with self._changed:
            self._changed.wait_for(lambda: self.state["serial"] != known, seconds)
            return self.state
