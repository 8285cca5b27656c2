"""The page for a TV or laptop."""

from collections.abc import Callable, Iterable
from typing import Any

import flask
from werkzeug import Response

from oya_host.web.phones.adapters import Adapter
from oya_host.web.phones.hub import Hub
from oya_host.web.phones.invitation import prefer
from oya_host.web.server import local_site
from oya_host.web.watch.news import News
from oya_host.web.watch.sources import Trouble
from oya_host.web.watch.view import templates_in


def watch_site(hub: Hub, root: str, path: str = "/") -> flask.Flask:
    """For this computer alone, so its pages may also move the phones to another network."""
    site = local_site(root)
    site.add_url_rule(root + path, "watch", lambda: flask.render_template("watch.html"))
    site.add_url_rule(f"{root}/state", "state", hub.tv.respond)
    site.add_url_rule(f"{root}/table", "table", hub.public)

    def words() -> Any:
        return templates_in(hub.browser_language()).globals["words"]

    def other_adapters() -> list[Adapter]:
        return hub.invitation.other_adapters() if hub.invitation else []

    site.context_processor(lambda: {"words": words(), "other_adapters": other_adapters()})

    @site.post(f"{root}/network")
    def move_phones() -> Response:
        for adapter in other_adapters():
            if str(adapter.address) == flask.request.form["host"]:
                prefer(adapter)
                hub.invite_again()
        return flask.redirect(flask.request.referrer or f"{root}/", 303)

    @site.errorhandler(404)
    def wrong_address(_: Exception) -> Response:
        return Response(str(words()("phone.wrong_address")), 404, mimetype="text/plain")

    return site


def relay(source: Iterable[News | Trouble], hub: Hub, say: Callable[[str], None]) -> None:
    latest, said = None, ""
    for news in source:
        if isinstance(news, Trouble):
            kind, status = news.kind, f"Waiting: {news.advice}"
        else:
            latest, kind = news, ""
            status = "Running the table." if hub.invitation else "Watching the table."
        hub.publish(latest, kind)
        if status != said:
            say(said := status)
