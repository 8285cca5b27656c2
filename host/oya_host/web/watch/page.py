"""The page for a TV or laptop."""

from collections.abc import Callable, Iterable

import flask

from oya_host.web.feed import Feed
from oya_host.web.phones.hub import Hub
from oya_host.web.server import local_site
from oya_host.web.watch.line import Table
from oya_host.web.watch.sources import Trouble


def watch_site(feed: Feed, path: str = "/") -> flask.Flask:
    site = local_site()
    site.add_url_rule(path, "watch", lambda: flask.render_template("watch.html"))
    site.add_url_rule("/state", "state", feed.respond)
    return site


def relay(source: Iterable[Table | Trouble], hub: Hub, say: Callable[[str], None]) -> None:
    table, said = None, ""
    for news in source:
        if isinstance(news, Trouble):
            kind, status = news.kind, f"Waiting: {news.advice}"
        else:
            table, kind, status = news, "", "Watching the table."
        hub.publish(table, kind)
        if status != said:
            say(said := status)
