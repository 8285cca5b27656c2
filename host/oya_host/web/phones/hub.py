"""Between the table and the pages' requests: each gets its own part, and no more."""

import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import flask

from oya_host.web.feed import Feed
from oya_host.web.phones.guests import Knock, Tap
from oya_host.web.phones.invitation import Invitation
from oya_host.web.phones.view import state_of
from oya_host.web.watch.news import News
from oya_host.web.watch.view import view_of

_WAIT_SECONDS = 2


class Hub:
    """Without an invitation there are no phones, and it serves the TV alone."""

    def __init__(self, invitation: Invitation | None = None) -> None:
        self.invitation = invitation
        self.send: Callable[[Tap | Knock], None] = lambda request: None  # to the table
        self.invite_again: Callable[[], None] = lambda: None  # after a change of network
        self.tv, self._phones = Feed(), Feed()
        self._drawing = threading.Lock()
        self.news: News | None = None
        self.trouble = ""
        self._shown_invitation = invitation
        self.publish(None, "waiting")

    def publish(self, news: News | None, trouble: str) -> None:
        if (news, trouble, self.invitation) == (self.news, self.trouble, self._shown_invitation):
            return
        self.news, self.trouble, self._shown_invitation = news, trouble, self.invitation
        felt = cache(partial(view_of, news, trouble, None))  # It is drawn once for each language.
        self._phones.publish(news=news, felt=felt)
        self.view = view_of(news, trouble, self._shown_invitation)
        self.tv.publish(**self.view)

    def public(self) -> dict[str, Any]:
        """For programs. docs/table.md describes the view."""
        news = self.news
        return {"trouble": self.trouble, "view": news.view if news else None}

    def browser_language(self) -> str:
        """That of the browser that is asking; but its Japanese is in kana while the device's is."""
        language = flask.request.accept_languages.best_match(("en", "ja"), "en")
        is_kana = language == "ja" and self.news and self.news.language == "kana"
        return "kana" if is_kana else language

    def is_seated(self, tag: str) -> bool:
        return self.news is not None and tag in self.news.hands

    def state(self, tag: str, language: str) -> dict[str, Any]:
        """As soon as it may differ from the one that the phone has."""
        latest = self._phones.respond(_WAIT_SECONDS)
        with self._drawing:  # Or else every phone, woken at once, would draw it for itself.
            felt: dict[str, Any] = latest["felt"](language)
        return felt | state_of(latest["news"], tag, language) | {"serial": latest["serial"]}
