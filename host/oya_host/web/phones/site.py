"""All that listens beyond this computer: the phones' page and the public table."""

import hashlib
import secrets
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import flask

from oya_engine.seating import SEATS
from oya_host.errors import OyaError
from oya_host.formats.setup.lettering import drawable
from oya_host.web.phones.guests import Knock, Tap
from oya_host.web.phones.hub import Hub
from oya_host.web.phones.invitation import Invitation
from oya_host.web.phones.limits import MOST_UNSEATED_WAITING, MOST_WAITING, Limits
from oya_host.web.server import local_site, serving
from oya_host.web.watch.view import templates_in

_COOKIE, _COOKIE_SECONDS = "oya-phone", 7 * 24 * 3600
_THREADS = SEATS * MOST_WAITING + MOST_UNSEATED_WAITING + 8
_MOST_DETAILS, _MOST_CARDS, _LARGEST = 3, 13, 10**9


@contextmanager
def phones_served(wanted: bool, address: str | None) -> Iterator[Hub]:
    if not wanted:
        if address:
            raise OyaError("--listen is for the phones' page; add --phones")
        yield Hub()
        return
    hub, moving = Hub(), threading.Lock()
    with ExitStack() as server:

        def invite() -> None:
            """Only one network is listened to at a time: another may be an office's VPN."""
            with moving:
                hub.invitation = Invitation(address)
                server.close()
                listener = hub.invitation.address.listener
                server.enter_context(serving(phone_site(hub), listener, _THREADS))

        invite()
        hub.publish(None, "waiting")
        hub.invite_again = invite
        yield hub


def phone_site(hub: Hub) -> flask.Flask:
    assert hub.invitation
    root, limits = hub.invitation.address.root, Limits()
    site = local_site(root, hub.invitation.address.host)

    def seat() -> str:
        return _tag() if hub.is_seated(_tag()) else ""

    @site.before_request
    def admit() -> None:
        limits.count(seat() or str(flask.request.remote_addr))
        if not secrets.compare_digest(flask.request.path.split("/")[1].encode(), root[1:].encode()):
            flask.abort(404)

    @site.get(f"{root}/")
    def page() -> flask.Response:
        response = flask.make_response(
            templates_in(hub.browser_language()).get_template("phone.html").render()
        )
        token = flask.request.cookies.get(_COOKIE) or secrets.token_urlsafe(24)
        response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    @site.get(f"{root}/hand")
    def hand() -> dict[str, Any]:
        with limits.waiting(seat()):
            return hub.state(_tag(), hub.browser_language())

    @site.post(f"{root}/do")
    def do() -> tuple[str, int]:
        return _relay(hub, flask.request.get_json())

    @site.get(f"{root}/tv")
    def tv() -> str:
        return flask.render_template("watch.html")

    @site.get(f"{root}/state")
    def state() -> dict[str, Any]:
        with limits.waiting(""):
            return hub.tv.respond()

    return site


def _tag() -> str:
    """What the table knows a phone by. The cookie itself never leaves this computer."""
    token = flask.request.cookies.get(_COOKIE)
    return hashlib.sha256(token.encode()).hexdigest()[:16] if token else ""


def _relay(hub: Hub, request: object) -> tuple[str, int]:
    """Only what is well formed and in time is worth the table's attention. It checks the rest."""
    tag = _tag()
    words: Any = templates_in(hub.browser_language()).globals["words"]
    if not tag:
        return words("phone.no_cookie"), 403
    news = hub.news
    if hub.trouble or not news:
        return words(f"tv.{hub.trouble or 'waiting'}"), 503
    match request:
        case {"choice": [str(verb), *details], "version": int(version)} if _fits(verb, details):
            if not hub.is_seated(tag):
                return words("phone.not-seated"), 403
            if version != news.view["version"]:
                return words("phone.out-of-date"), 409
            hub.send(Tap(tag, [verb, *details], version))
        case {"name": str(typed), "player": None | int() as player} if _is_small(player or 0):
            seated = hub.is_seated(tag) and not news.view["ended"]
            if seated or tag in news.asking or isinstance(player, bool):
                return "", 409
            try:
                name = drawable(typed) if typed.strip() or player is None else ""
            except OyaError:
                return words("phone.bad_name"), 422
            hub.send(Knock(tag, name, player))
        case _:
            flask.abort(400)
    return "", 204


def _is_small(detail: object) -> bool:
    return isinstance(detail, int) and abs(detail) < _LARGEST


def _fits(verb: str, details: list[Any]) -> bool:
    lists = [detail if isinstance(detail, list) else [detail] for detail in details]
    short = len(details) <= _MOST_DETAILS and sum(map(len, lists)) <= _MOST_CARDS
    named = verb.isascii() and verb.isprintable() and len(verb) < 12
    return named and short and all(_is_small(item) for items in lists for item in items)
