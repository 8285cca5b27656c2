"""Between the thread that runs the table and the threads that answer the pages."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, TypeVar

from oya_host.web.feed import Feed
from oya_host.web.pages.edition import Edition
from oya_host.web.room.news import News
from oya_host.web.room.room import Room

if TYPE_CHECKING:
    from oya_host.web.phones.invitation import Invitation

Job = Callable[[Room], None]
Answer = TypeVar("Answer")

_ANSWER_SECONDS = 30  # Reading many nights from a docked Pico is slow.


class Hub:
    def __init__(self, invitation: "Invitation | None" = None) -> None:
        """Without an invitation there are no phones."""
        self.invitation = invitation
        self.send: Callable[[Job], None] = lambda job: None  # to be done in the table's thread
        self.invite_again: Callable[[], None] = lambda: None  # after a change of network
        self.feed = Feed(Edition(None, "waiting", invitation))

    @property
    def news(self) -> News | None:
        return self.feed.source.news

    @property
    def trouble(self) -> str:
        return self.feed.source.trouble

    def publish(self, news: News | None, trouble: str) -> None:
        """With `trouble`, the last table known stays in sight under a warning."""
        shown = self.feed.source
        if (news, trouble, self.invitation) != (shown.news, shown.trouble, shown.invitation):
            self.feed.publish(Edition(news, trouble, self.invitation))

    def ask(self, question: Callable[[Room], Answer]) -> Answer:
        """Has it done in the table's thread. Raises TimeoutError if the table has gone away."""
        answer: Future[Answer] = Future()

        def job(room: Room) -> None:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(question(room))
                except BaseException:  # Whoever runs the table deals with it, as with a lost cable.
                    answer.set_exception(TimeoutError())
                    raise

        self.send(job)
        try:
            return answer.result(_ANSWER_SECONDS)
        finally:
            answer.cancel()

    def public(self) -> dict[str, Any]:
        """For programs. docs/developers/table.md describes the view."""
        news = self.news
        return {"trouble": self.trouble, "view": news.view if news else None}

    def stop(self) -> None:
        """The pages hear that the command is ending, so that none blames the Wi-Fi."""
        self.publish(self.news, "stopped")
        self.feed.close()
