"""Between the device's line and the pages' requests: each gets its own part, and no more."""

import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from oya_host.web.feed import Feed
from oya_host.web.phones.invitation import Invitation
from oya_host.web.phones.view import state_of
from oya_host.web.watch.line import Table
from oya_host.web.watch.view import view_of

_WAIT_SECONDS = 2


class Hub:
    """Without an invitation there are no phones, and it serves the TV alone."""

    def __init__(self, invitation: Invitation | None = None) -> None:
        self.invitation = invitation
        self.send: Callable[[bytes], None] = lambda message: None  # to the device
        self.tv, self._phones = Feed(), Feed()
        self._drawing = threading.Lock()
        self.table: Table = {}
        self.trouble = ""
        self.publish(None, "waiting")

    def invite(self) -> None:
        if self.invitation:
            self.invitation.print()

    def publish(self, table: Table | None, trouble: str) -> None:
        if (table or {}, trouble) == (self.table, self.trouble):
            return
        self.table, self.trouble = table or {}, trouble
        felt = cache(partial(view_of, table, trouble, None))  # drawn once for each language
        self._phones.publish(table=self.table, felt=felt)
        self.view = view_of(table, trouble, self.invitation)
        self.tv.publish(**self.view)

    def is_seated(self, tag: str) -> bool:
        return tag in self.table.get("phones", ())

    def state(self, tag: str, language: str) -> dict[str, Any]:
        """As soon as it may differ from the one that the phone has."""
        news = self._phones.respond(_WAIT_SECONDS)
        with self._drawing:  # or every phone, woken at once, would draw it for itself
            felt: dict[str, Any] = news["felt"](language)
        return felt | state_of(news["table"], tag, language) | {"serial": news["serial"]}
