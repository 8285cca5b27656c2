"""The simulator's page. Requests only queue what was done; one thread runs the machine."""

import base64
import queue
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import flask

from oya_device.hal.pins import KEYS
from oya_device.presses import HOLD_MS
from oya_host.errors import OyaError
from oya_host.formats.setup.lettering import whole_name
from oya_host.sim.simulated import Simulated
from oya_host.web.feed import Feed
from oya_host.web.hub import Hub
from oya_host.web.routes import served
from oya_host.web.watch.page import laptop_site

if TYPE_CHECKING:
    from oya_host.sim.emulated import Emulated

Action = Callable[[], None]

_TICK_SECONDS = 0.02
_MOST_STEP_MS = 1000  # a computer that has slept does not make up the time
_MOST_PAUSE_MS = 1000  # the firmware takes any two presses this far apart as deliberate
_MOVES = ("down", "up", "tap", "hold")  # after a hold, the key is still down


class Simulator:
    def __init__(
        self, machine: "Simulated | Emulated", hub: Hub, root: str, chip: bool = False
    ) -> None:
        """`root` is the start of every path, as in `Address`."""
        self._machine, self._hub = machine, hub
        self._feed = Feed[dict[str, Any]]({})  # of the device itself, whose display can show a hand
        self._done: queue.SimpleQueue[Action] = queue.SimpleQueue()
        self.send: Callable[[Action], None] = self._done.put  # to be done in the machine's thread
        hub.send = lambda job: self.send(partial(machine.take, job))
        self._turned_at = _now()
        self._on, self._down = True, set[str]()
        self._last_key, self._last_at = "", 0.0  # of the last press, by the page's clock
        self._beeps: deque[tuple[int, int, int]] = deque(maxlen=8)  # when heard, hertz, length
        self._pitch, self._pitch_since = 0, 0
        self._publish()
        device = {"keys": KEYS, "hold_ms": HOLD_MS, "chip": chip}
        self.site = site = laptop_site(hub, root, machine.has_room, **device)
        site.add_url_rule(f"{root}/device", "device", lambda: served(self._feed, dict))
        site.add_url_rule(f"{root}/do", "do", self._receive, methods=["POST"])

    def run(self) -> None:
        try:
            self._run()
        finally:
            self._feed.close()

    def _run(self) -> None:
        while True:
            action = None
            has_work = self._machine.work() or self._machine.busy
            with suppress(queue.Empty):
                action = self._done.get(timeout=0.001 if has_work else _TICK_SECONDS)
            self.turn(action)

    def turn(self, action: Action | None = None, most_ms: int = _MOST_STEP_MS) -> None:
        """Brings the machine's time up to now, does what a page sent, and publishes the result."""
        now = _now()
        self._hear(self._machine.advance(min(now - self._turned_at, most_ms)))
        self._turned_at = now
        if action:
            action()
        self._publish()

    def _receive(self) -> tuple[str, int]:
        match flask.request.get_json():
            case {"key": str(key), "move": str(move), "at": int(at) | float(at)}:
                if key not in tuple(KEYS) or move not in _MOVES:
                    flask.abort(400)
                self.send(partial(self._move, key, move, at))
            case {"power": bool(on)}:
                self.send(partial(self._power, on))
            case {"name": str(typed)}:
                try:
                    self.send(partial(self._machine.type_in, whole_name(typed)))
                except OyaError as error:
                    return str(error), 422
            case {"release": True}:
                self.send(self._release)
            case _:
                flask.abort(400)
        return "", 204

    def _move(self, key: str, move: str, at: float) -> None:
        """The page has timed the finger, so a message that comes late changes no meaning."""
        if move != "up":
            if key == self._last_key:
                # Two deliberate presses may arrive together, and must not count as a doubled one.
                gap = at - self._last_at
                self._machine.pause(round(gap) if 0 <= gap < _MOST_PAUSE_MS else _MOST_PAUSE_MS)
            self._last_key, self._last_at = key, at
            self._set_key(key, True)
        if move == "hold":
            self._machine.hold()
        if move in ("tap", "up"):
            self._set_key(key, False)

    def _set_key(self, key: str, down: bool) -> None:
        if down != (key in self._down):
            self._down ^= {key}
            self._machine.set_key(key, down)

    def _release(self) -> None:
        for key in sorted(self._down):
            self._set_key(key, False)

    def _power(self, on: bool) -> None:
        self._on = on
        self._machine.power(on)

    def _hear(self, pitches: list[int]) -> None:
        """A beep is sent when it ends, so one shorter than a request is still heard."""
        ms = self._machine.ms
        for pitch in pitches:
            if pitch != self._pitch:
                if self._pitch:
                    self._beeps.append((_now(), self._pitch, ms - self._pitch_since))
                self._pitch, self._pitch_since = pitch, ms

    def _publish(self) -> None:
        machine, news = self._machine, self._machine.news
        trouble = "fault" if machine.has_failed else "" if news else "waiting"
        self._hub.publish(news, trouble if self._on else "off")
        device = {
            "picture": base64.b64encode(machine.oled.picture).decode(),
            "contrast": machine.oled.contrast,
            "text": machine.text,
            "language": "en" if not news or news.language == "en" else "ja",
            "led": machine.led,
            "on": self._on,
            "typing": bool(self._on and news and news.typing),
            "isRunOut": bool(self._on and news and news.stages),
            "busy": machine.busy,
            "beeps": list(self._beeps),
        }
        self._feed.publish(device)


def _now() -> int:
    return time.monotonic_ns() // 1_000_000
