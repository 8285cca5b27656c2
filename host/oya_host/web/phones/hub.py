"""Between the device's line and the pages' requests: each gets its own part, and no more."""

import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import flask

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
        self.invite_again: Callable[[], None] = lambda: None  # after a change of network
        self.tv, self._phones = Feed(), Feed()
        self._drawing = threading.Lock()
        self.table: Table = {}
        self.trouble = ""
        self._shown_invitation = invitation
        self.publish(None, "waiting")

    def publish(self, table: Table | None, trouble: str) -> None:
        news = (table or {}, trouble, self.invitation)
        if news == (self.table, self.trouble, self._shown_invitation):
            return
        self.table, self.trouble, self._shown_invitation = news
        felt = cache(partial(view_of, table, trouble, None))  # drawn once for each language
        self._phones.publish(table=self.table, felt=felt)
        self.view = view_of(table, trouble, self._shown_invitation)
        self.tv.publish(**self.view)

    def browser_language(self) -> str:
        """That of the browser that is asking; but its Japanese is in kana while the device's is."""
        language = flask.request.accept_languages.best_match(("en", "ja"), "en")
        return "kana" if (language, self.table.get("language")) == ("ja", "kana") else language

    def is_seated(self, tag: str) -> bool:
        return tag in self.table.get("phones", ())

    def state(self, tag: str, language: str) -> dict[str, Any]:
        """As soon as it may differ from the one that the phone has."""
        news = self._phones.respond(_WAIT_SECONDS)
        with self._drawing:  # or every phone, woken at once, would draw it for itself
            felt: dict[str, Any] = news["felt"](language)
        return felt | state_of(news["table"], tag, language) | {"serial": news["serial"]}
