"""One moment's news, drawn for each page that asks. What pages share is drawn only once."""

import threading
from typing import TYPE_CHECKING, Any

from oya_host.web.pages.common import Common
from oya_host.web.pages.own import Own
from oya_host.web.room.news import LAPTOP, TV, News, Screen

if TYPE_CHECKING:
    from oya_host.web.phones.invitation import Invitation


class Edition:
    def __init__(self, news: News | None, trouble: str, invitation: "Invitation | None") -> None:
        self.news, self.trouble, self.invitation = news, trouble, invitation
        self._drawing = threading.Lock()
        self._common: dict[str, Common] = {}  # by language
        self._states: dict[tuple[str, str], dict[str, Any]] = {}  # by tag and language

    def state(self, tag: str, language: str) -> dict[str, Any]:
        """The page's `parts` by their ids, its body's `classes`, and a few facts for its script."""
        news = self.news or News({})
        if tag not in news.screens and tag not in (LAPTOP, TV):
            tag = ""  # All strangers are shown the same.
        with self._drawing:
            if language not in self._common:
                self._common[language] = Common(news, self.trouble, language)
            if (tag, language) not in self._states:
                self._states[tag, language] = self._drawn(news, tag, self._common[language])
            return self._states[tag, language]

    def _drawn(self, news: News, tag: str, common: Common) -> dict[str, Any]:
        return Own(common, news.screens.get(tag, Screen()), tag, self.invitation).state()
