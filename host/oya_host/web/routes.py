"""The table's page and its requests, which are the same on this computer and on a phone."""

import json
from collections.abc import Callable
from typing import Any, Literal

import flask

from oya_host.errors import OyaError
from oya_host.web.feed import Feed, Source, State
from oya_host.web.forms.drawing import drawn
from oya_host.web.forms.filling import fill
from oya_host.web.hub import Hub
from oya_host.web.learn.drawing import learn_html
from oya_host.web.learn.place import place_from
from oya_host.web.pages.wording import templates_in, words_in
from oya_host.web.requests import Malformed, filling_from, job_for, tool_from
from oya_host.web.room.news import TV, News
from oya_host.web.room.room import Room
from oya_host.web.tools.using import use

# A request to the static site has this in its environment. There is one thread, so it cannot wait.
IN_BROWSER = "oya.in_browser"
_PAPER_TYPES = {"html": "text/html", "txt": "text/plain", "png": "image/png"}
# A report has its styles and its graphs inside it, and no script.
_PAPER_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)


def browser_language(hub: Hub) -> str:
    return _in_devices_script(
        flask.request.accept_languages.best_match(("en", "ja"), "en"), hub.news
    )


def _in_devices_script(language: str, news: News | None) -> str:
    """A browser's Japanese is in kana while the device's is."""
    if language == "en":
        return language
    return "kana" if news and news.language == "kana" else "ja"


def page_of(hub: Hub, **parts: Any) -> str:
    """See templates/page.html for the `parts`. Without any it is a spectator's."""
    usual = {"feed": "public", "token": "", "invites": bool(hub.invitation)}
    usual["in_browser"] = IN_BROWSER in flask.request.environ
    return templates_in(browser_language(hub)).get_template("page.html").render(usual | parts)


def state_of(hub: Hub, tag: str = TV) -> flask.Response:
    language = browser_language(hub)
    return served(
        hub.feed, lambda edition: edition.state(tag, _in_devices_script(language, edition.news))
    )


def served(feed: Feed[Source], draw: Callable[[Source], State]) -> flask.Response:
    """The state as JSON. With `?follow` the response stays open, and has a line for each change."""
    if "follow" not in flask.request.args:
        return flask.jsonify(draw(feed.source))
    changes = feed.follow(draw, waits=IN_BROWSER not in flask.request.environ)
    return flask.Response(map(_line, changes), mimetype="application/x-ndjson")


def _line(change: State | None) -> str:
    return "" if change is None else json.dumps(change, ensure_ascii=False) + "\n"


def add_acting(site: flask.Flask, root: str, hub: Hub, tag_of: Callable[[], str]) -> None:
    """What a page can do. `tag_of` gives the tag of the browser that is asking."""

    @site.errorhandler(Malformed)
    def malformed(_: Exception) -> tuple[str, int]:
        return "", 400

    @site.errorhandler(TimeoutError)
    def gone(_: Exception) -> flask.Response:
        return _text(words_in(browser_language(hub))(f"tv.{hub.trouble or 'silent'}"), 503)

    def check_running() -> None:
        if hub.trouble:
            raise TimeoutError

    @site.post(f"{root}/act")
    def act() -> tuple[str, int]:
        job = job_for(tag_of(), flask.request.get_json())
        check_running()
        hub.send(job)
        return "", 204

    @site.post(f"{root}/form")
    def form() -> dict[str, Any]:
        tag, filling = _host(hub, tag_of()), filling_from(flask.request.get_json())
        check_running()
        language = browser_language(hub)
        return drawn(hub.ask(lambda room: fill(room, tag, filling, language)), language)

    @site.post(f"{root}/tool")
    def tool() -> dict[str, str]:
        tag, (name, asked) = _host(hub, tag_of()), tool_from(flask.request.get_json())
        check_running()
        language = browser_language(hub)
        return hub.ask(lambda room: use(room, tag, name, asked, language))

    @site.post(f"{root}/learn")
    def learn() -> dict[str, str]:
        place, public = place_from(flask.request.get_json()), hub.news.view if hub.news else {}
        return {"html": learn_html(place, public, browser_language(hub))}

    def saved_nights() -> dict[str, bytes]:
        _host(hub, tag_of())
        check_running()
        return hub.ask(_copy_of_the_nights)

    @site.get(f"{root}/report.<any(html, txt, png):kind>")
    def report(kind: Literal["html", "txt", "png"]) -> flask.Response:
        from oya_host.web import papers

        saved = saved_nights()
        number = hub.news.view.get("night", 0) if hub.news else 0
        return _paper(lambda language: papers.report(saved, number, language, kind), kind, hub)

    @site.get(f"{root}/season")
    def season() -> flask.Response:
        from oya_host.web import papers

        saved = saved_nights()
        return _paper(lambda language: papers.season(saved, language), "html", hub)


def _host(hub: Hub, tag: str) -> str:
    screen = hub.news.screens.get(tag) if hub.news else None
    if not (screen and screen.hosting):
        flask.abort(403)
    return tag


def _copy_of_the_nights(room: Room) -> dict[str, bytes]:
    from oya_host.web import papers

    return papers.copy_of(room.table.sitting.files)


def _paper(write: Callable[[str], bytes | str], kind: str, hub: Hub) -> flask.Response:
    language = browser_language(hub)
    try:
        response = flask.Response(write(language), mimetype=_PAPER_TYPES[kind])
    except OyaError:
        return _text(words_in(language)("host.no_paper"), 409)
    response.headers["Content-Security-Policy"] = _PAPER_POLICY
    return response


def _text(message: str, status: int) -> flask.Response:
    return flask.Response(message, status, mimetype="text/plain")
