"""What the browser's worker runs in place of a server. `static/worker.js` is its other half."""

import marshal
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from werkzeug.test import Client

from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_host.sim.page import Simulator
from oya_host.sim.simulated import Simulated
from oya_host.web.feed import changes
from oya_host.web.hub import Hub
from oya_host.web.routes import IN_BROWSER
from oya_host.words import COMPILED_TEMPLATES

_WORK_SECONDS = 0.01  # A browser pauses between ticks, so each does several short pieces of work.
_MOST_REQUEST_MS = 600_000  # A tournament's clock has to run on while a long report is drawn.


def load_templates(path: str) -> None:
    """Those that `compiling` saved."""
    COMPILED_TEMPLATES.update(marshal.loads(Path(path).read_bytes()))


class Worker:
    """Nothing leaves it but through `news`, which also says what has to be stored first."""

    def __init__(self, stored: Mapping[str, bytes]) -> None:
        self._stored = {path: bytes(content) for path, content in stored.items()}
        self._replies: list[dict[str, Any]] = []
        self._bodies: dict[int, Iterator[bytes]] = {}  # still to be sent, by the request's number
        self._start(self._stored)

    def _start(self, contents: Mapping[str, bytes]) -> None:
        self._files, self._hub = MemoryFiles(contents), Hub()
        self._machine = Simulated(self._files)
        self._simulator = Simulator(self._machine, self._hub, "")
        self._simulator.send = self._simulator.turn
        self._client = Client(self._simulator.site)

    def tick(self) -> bool:
        """Lets time pass. True if there is more to do at once."""
        until = time.monotonic() + _WORK_SECONDS
        has_work = self._machine.work()
        while has_work and time.monotonic() < until:
            has_work = self._machine.work()
        self._simulator.turn()
        return has_work

    def ask(self, number: int, request: Mapping[str, Any]) -> None:
        """Takes a page's request to the simulator's own routes."""
        self._simulator.turn()
        response = self._client.open(
            request["path"],
            method=request["method"],
            headers=dict(request["headers"]),
            data=bytes(request["body"]),
            environ_overrides={IN_BROWSER: True},
            follow_redirects=True,
        )
        head = {
            "status": response.status_code,
            "headers": dict(response.headers),
            "path": response.request.full_path.removesuffix("?"),
        }
        self._replies.append({"number": number, "head": head})
        self._bodies[number] = response.iter_encoded()
        self._simulator.turn(most_ms=_MOST_REQUEST_MS)

    def drop(self, number: int) -> None:
        """Nobody is waiting for the rest of that response."""
        self._bodies.pop(number, None)

    def news(self) -> dict[str, Any]:
        """The `files` that have changed, with None for one that is gone, and the `replies`."""
        for number in list(self._bodies):
            self._read_on(number)
        files = changes(self._stored, self._files.contents)
        replies, self._replies = self._replies, []
        self._stored = dict(self._files.contents)
        return {"files": files, "replies": replies, "night": self._night()}

    def _read_on(self, number: int) -> None:
        for piece in self._bodies[number]:
            if not piece:  # A response that stays open has no more for now.
                return
            self._replies.append({"number": number, "piece": piece})
        self._end(number)

    def _end(self, number: int) -> None:
        self._replies.append({"number": number, "isLast": True})
        self.drop(number)

    def _night(self) -> dict[str, Any]:
        """`ending` names a night that is over, and is empty while it goes on."""
        view = self._hub.public()["view"] or {}
        ending = f"{view['night']} {view['round']} {view['totals']}" if view.get("ended") else ""
        clock = view.get("clock")
        return {"ending": ending, "isTimed": bool(clock and not clock["paused"] and not ending)}

    def backup(self) -> bytes:
        """The zip that `oya backup` writes, or nothing if nothing has been saved."""
        from oya_host.site.backups import zip_of

        return zip_of(self._files.contents)

    def check_backup(self, archive: bytes) -> dict[str, Any]:
        """The `refusal`, or else the `warnings`. Each is a line of site.txt, and its details."""
        from oya_host.site.backups import Restore

        try:
            restore = Restore(archive, self._files.contents)
        except OyaError:
            return {"refusal": ["not_a_backup"]}
        if not restore.fits():
            return {"refusal": ["too_large"]}
        return {"warnings": restore.warnings(), "losesPlay": bool(restore.at_stake)}

    def restore(self, archive: bytes) -> None:
        """The browser stores the change in one transaction, so no order has to be kept."""
        from oya_host.site.backups import Restore

        self._start(Restore(archive, self._files.contents).files)
        for number in list(self._bodies):
            self._end(number)
