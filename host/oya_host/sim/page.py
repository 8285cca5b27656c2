"""The simulator's page. Requests only queue what was done; one thread runs the machine."""

import base64
import queue
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import flask

from oya_device.hal.pins import KEYS
from oya_host.errors import OyaError
from oya_host.formats.setup.lettering import drawable
from oya_host.sim.simulated import Simulated
from oya_host.web.feed import Feed
from oya_host.web.phones.hub import Hub
from oya_host.web.watch.line import HELLO, message
from oya_host.web.watch.page import watch_site

if TYPE_CHECKING:
    from oya_host.sim.emulated import Emulated

_TICK_SECONDS = 0.02
_MOST_STEP_MS = 1000  # a computer that has slept does not make up the time


class Simulator:
    def __init__(self, machine: "Simulated | Emulated", hub: Hub, chip: bool = False) -> None:
        self._machine, self._hub = machine, hub
        self._feed = Feed()  # The display can show a hand, so a TV follows the hub's instead.
        self._done: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        phones = bool(hub.invitation)
        if phones:
            machine.request = HELLO
            hub.send = lambda message: self._done.put(partial(machine.send, message))
        self._on, self._down = True, set[str]()
        self._beeps: deque[tuple[int, int, int]] = deque(maxlen=8)  # when heard, hertz, length
        self._pitch, self._pitch_since = 0, 0
        self._publish()
        self.site = site = watch_site(hub.tv, "/watch")
        page = partial(flask.render_template, "sim.html", keys=KEYS, chip=chip, phones=phones)
        site.add_url_rule("/", "page", page)
        site.add_url_rule("/device", "device", self._feed.respond)
        site.add_url_rule("/do", "do", self._receive, methods=["POST"])

    def run(self) -> None:
        then = _now()
        while True:
            action = None
            with suppress(queue.Empty):
                action = self._done.get(timeout=0.001 if self._machine.busy else _TICK_SECONDS)
            now = _now()
            self._hear(self._machine.advance(min(now - then, _MOST_STEP_MS)))
            then = now
            if action:
                action()
            self._publish()

    def _receive(self) -> tuple[str, int]:
        match flask.request.get_json():
            case {"key": str(key), "down": bool(down)} if key in tuple(KEYS):
                self._done.put(partial(self._set_key, key, down))
            case {"power": bool(on)}:
                self._done.put(partial(self._power, on))
            case {"name": str(typed)}:
                try:
                    self._done.put(partial(self._machine.send, message("type", drawable(typed))))
                except OyaError as error:
                    return str(error), 422
            case {"release": True}:
                self._done.put(self._release)
            case _:
                flask.abort(400)
        return "", 204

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
        machine = self._machine
        trouble = "off" if not self._on else "" if machine.table else "waiting"
        self._hub.publish(machine.table, trouble)
        self._feed.publish(
            **self._hub.view,
            picture=base64.b64encode(machine.oled.picture).decode(),
            contrast=machine.oled.contrast,
            text=machine.text,
            led=machine.led,
            on=self._on,
            typing=self._on and "typing" in (machine.table or {}),
            busy=machine.busy,
            beeps=list(self._beeps),
        )


def _now() -> int:
    return time.monotonic_ns() // 1_000_000
