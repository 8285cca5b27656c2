"""The Pico's end of the cable. docs/developers/dock.md describes the messages.

A computer may read the saved files at any time. One that has docked the Pico runs the table
itself, and also uses its keys, display and buzzer and writes its files.

MicroPython takes a pulled cable for a pause, and a write to a full USB buffer then never returns.
So every reply ends in a token, and a request is answered only if it repeats the last token. That
proves that the last reply has been read, so the buffer of 256 bytes can never fill.
"""

from __future__ import annotations

import struct
from binascii import a2b_base64, crc32
from typing import TYPE_CHECKING, Any

from oya_table.storage.codec import pack, unpack
from oya_table.storage.layout import DATA_FOLDERS

from .screens import routes

if TYPE_CHECKING:
    from .app import App

VERSION = 2  # of the messages
PREFIX = b"#@"  # It makes a request a comment, should it reach MicroPython's prompt.
HELLO = b"#@?"  # It is answered with the token alone.
FIRST_TOKEN, TOKENS = 0xF8, 8  # No text has these bytes.
PIECE = 192  # bytes of a file in one reply, which has at most 12 more
STRIP = 16  # bytes of a picture, which are sent together or not at all
MOST_HELLOS = 20  # for each token. The buffer holds a reply with this many before it and after it.
DONE, FAILED, NOT_DOCKED = 0, 1, 2
SILENCE_MS = 3000  # after which a docked Pico plays on alone
_STALLED_MS = 600  # after which it stops any note, and hides a hand whose key has come up
_LONGEST_REQUEST, _LONGEST_WHEN_DOCKED = 200, 24_000
_MOST_CHANGES = 24  # of the contacts, in one reply
_INVALID = 22  # EINVAL


class Link:
    def __init__(self, app: App) -> None:
        self._app, self._board = app, app.board
        self._heard = b""  # the start of a request
        self._token, self._hellos = 0, 0
        self._dock = 0  # a random number that the computer has to give; 0 while there is none
        self._heard_at = self._polled_at = 0
        self._contacts: list[int] = []  # changes that the computer has yet to collect
        self._is_outdated = False  # Keys were collected, and their screen may be yet to come.
        self._clock: list[Any] | None = None  # as the computer last had it

    @property
    def is_docked(self) -> bool:
        return self._dock != 0

    def step(self, data: bytes) -> bool:
        """Take what has arrived. True if anything had."""
        if self.is_docked:
            self._mind_the_dock()
            if not self.is_docked:
                # Opening a night takes most of the Pico's stack, so no helper may come between.
                self._app.start()
                take_over_clock(self._app, self._clock, self._app.panel.since(self._polled_at))
        if not data:
            return False
        lines = (self._heard + data).split(b"\r")
        self._heard = lines.pop()
        if len(self._heard) > (_LONGEST_WHEN_DOCKED if self.is_docked else _LONGEST_REQUEST):
            self._heard = b""
        for line in lines:
            if line == HELLO and self._hellos < MOST_HELLOS:
                self._hellos += 1
                self._board.send(bytes([FIRST_TOKEN + self._token]))
            elif (request := _request_in(line)) and request[0] == self._token:
                self._reply(self._outcome(request[1], request[2], request[3:]))
        return True

    def _mind_the_dock(self) -> None:
        app = self._app
        while (contacts := self._board.keys()) is not None:
            self._contacts.append(contacts)
        silence = app.panel.since(self._heard_at)
        if silence >= _STALLED_MS:
            self._board.tone(0)
            if self._contacts or self._is_outdated:
                app.panel.display.light(0)
        if silence >= SILENCE_MS:
            self._undock()

    def _undock(self) -> None:
        app, self._dock = self._app, 0
        for contacts in self._contacts:
            app.presses.keypad.update(contacts)
        self._board.tone(0)
        app.canvas.flood(0)
        app.panel.wake()

    def _reply(self, outcome: list[Any]) -> None:
        body = bytes(pack(outcome, bytearray()))
        self._token, self._hellos = (self._token + 1) % TOKENS, 0
        frame = struct.pack("<BI", len(body), crc32(body))
        self._board.send(frame + body + bytes([FIRST_TOKEN + self._token]))

    def _outcome(self, dock: int, verb: str, details: list[Any]) -> list[Any]:
        if dock and dock != self._dock:  # This computer has slept, or another has docked since.
            return [NOT_DOCKED, None]
        try:
            if dock:
                self._heard_at = self._board.ticks()
                return [DONE, self._for_the_dock(verb, details)]
            return [DONE, self._for_anyone(verb, details)]
        except OSError as error:
            return [FAILED, error.args[0]]

    def _for_anyone(self, verb: str, details: list[Any]) -> Any:
        files = self._board.files
        if verb == "read":
            return files.read(details[0], details[1], PIECE)
        if verb == "names":
            return "/".join(files.names(details[0])).encode()[details[1] : details[1] + PIECE]
        if verb == "free":
            return files.free_blocks()
        if verb == "status":
            return self._status()
        if verb == "type":  # The simulator's page lends its keyboard to an emulated Pico.
            return self._app.type_in(details[0])
        if verb == "dock":
            return self._begin_dock()
        raise OSError(_INVALID)

    def _status(self) -> list[Any]:
        app = self._app
        has_failed = app.scenes.failure is not None
        clock = None if has_failed or self.is_docked else app.table.clock
        place = clock.handed_over() if clock else None
        language = app.words.language
        return [VERSION, app.table.saves, language, has_failed, app.screen.typing, place]

    def _begin_dock(self) -> list[Any]:
        """Returns the dock's number, the clock's place, and how long ago it stood there."""
        if not self.is_docked:
            self._clock, self._polled_at = self._status()[-1], self._board.ticks()
        noise = crc32(self._board.entropy(32), self._board.ticks())
        self._dock, self._heard_at, self._contacts = noise % 0xFFFFFFF + 1, self._board.ticks(), []
        return [self._dock, self._clock, self._app.panel.since(self._polled_at)]

    def _for_the_dock(self, verb: str, details: list[Any]) -> Any:
        files = self._board.files
        if verb == "poll":
            return self._poll(*details)
        if verb == "show":
            return self._show(*details)
        if verb == "supply":
            return self._check_hardware(details[0])
        if verb == "write":
            return files.write(_data_path(details[0]), details[1], details[2])
        if verb == "rename":
            return files.rename(_data_path(details[0]), _data_path(details[1]))
        if verb == "remove":
            return files.remove(_data_path(details[0]))
        return self._for_anyone(verb, details)

    def _poll(self, hertz: int, contrast: int, clock: list[Any] | None) -> list[int]:
        """Returns the changes of the contacts since the last poll."""
        self._board.tone(hertz)
        self._clock, self._polled_at = clock, self._board.ticks()
        changes, self._contacts = self._contacts[:_MOST_CHANGES], self._contacts[_MOST_CHANGES:]
        self._is_outdated = bool(changes)
        if not changes:  # A hand that a stall has hidden stays dark until it has been closed.
            self._app.panel.display.light(contrast)
        return changes

    def _show(self, edges: bytes, deflated: bytes, clock: list[Any] | None) -> None:
        """Only the spans of the picture that have changed come.

        `edges` has the start and the end of each span, counted in strips. The clock comes too, so
        that a pause which has been shown outlasts the cable.
        """
        self._clock, self._polled_at = clock, self._board.ticks()
        frame, changed, taken = self._app.canvas.frame, self._board.inflate(deflated), 0
        for at in range(0, len(edges), 2):
            start, end = STRIP * edges[at], STRIP * edges[at + 1]
            frame[start:end] = changed[taken : taken + end - start]
            taken += end - start
        self._app.panel.display.show()

    def _check_hardware(self, kind: str) -> int:
        """Mend the display, as the panel does when it is alone. Returns the supply's millivolts."""
        panel = self._app.panel
        if panel.display.connected and kind == panel.kind:
            panel.display.check()
        else:
            panel.kind = kind
            panel.display.connect(kind)
            self._board.loader.tidy()
        return self._board.supply_millivolts()


def take_over_clock(app: App, place: list[Any] | None, passed: int) -> None:
    """Let a table that has just started go on from where the other end had the clock."""
    if place and not app.scenes.failure and (clock := app.table.clock):
        clock.take_over(place, passed)
        if not app.table.is_open:  # A clock with no night stays on the screen.
            app.scenes.errand = routes.clock
        app.interrupt()


def _request_in(line: bytes) -> list[Any] | None:
    """Its token, its dock's number or 0, its verb and its details. None unless it is whole."""
    try:
        data = a2b_base64(line[len(PREFIX) :]) if line.startswith(PREFIX) else b""
    except ValueError:
        return None
    if len(data) < 5 or struct.unpack_from("<I", data)[0] != crc32(data[4:]):
        return None
    request: list[Any] = unpack(data, 4)[0]
    return request


def _data_path(path: str) -> str:
    """A docked computer may change the saved data, and not the code."""
    parts = path.split("/")
    if len(parts) != 2 or parts[0] not in DATA_FOLDERS or not parts[1].strip("."):
        raise OSError(_INVALID)
    return path
