"""All that listens beyond this computer: the phones' page and the public table."""

import hashlib
import secrets
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import flask
from werkzeug import Response

from oya_engine.seating import SEATS
from oya_host.errors import OyaError
from oya_host.web.application import local_site
from oya_host.web.hub import Hub
from oya_host.web.phones.invitation import OUTSIDE_LINE, Invitation
from oya_host.web.phones.limits import MOST_UNSEATED_WAITING, MOST_WAITING, Limits
from oya_host.web.routes import add_acting, page_of, state_of
from oya_host.web.server import serving

_COOKIE, _COOKIE_SECONDS = "oya-phone", 7 * 24 * 3600
_HEADER = (
    "X-Oya-Phone"  # in which a page sends its first token, in case its cookie is blocked or lost
)
_THREADS = (SEATS + 2) * MOST_WAITING + MOST_UNSEATED_WAITING + 8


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
                hub.publish(hub.news, hub.trouble)

        invite()
        hub.invite_again = invite
        yield hub


def phone_site(hub: Hub) -> flask.Flask:
    assert hub.invitation
    root, limits = hub.invitation.address.root, Limits()
    site = local_site(root, hub.invitation.address.host)

    def role() -> str:
        """The tag of a browser that has one. All others share their limits."""
        screen = hub.news.screens.get(_tag()) if hub.news else None
        has_role = screen and (screen.hand or screen.hosting or screen.people is not None)
        return _tag() if has_role else ""

    def known_tag() -> str:
        return _tag() or flask.abort(403)

    @site.before_request
    def admit() -> None:
        limits.count(role() or str(flask.request.remote_addr))
        if not secrets.compare_digest(flask.request.path.split("/")[1].encode(), root[1:].encode()):
            flask.abort(404)

    @site.get(f"{root}/")
    def page() -> Response:
        request = flask.request
        if " Line/" in request.user_agent.string and not request.query_string:
            return flask.redirect(f"{root}/{OUTSIDE_LINE}")
        kept = request.cookies.get(_COOKIE)
        token = kept or secrets.token_urlsafe(24)
        response = flask.make_response(
            page_of(hub, acts=True, feed="state", token="" if kept else token)
        )
        response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    @site.get(f"{root}/state")
    def state() -> Response:
        return limits.following(role(), state_of(hub, _tag()))

    @site.get(f"{root}/tv")
    def tv() -> str:
        return page_of(hub)

    @site.get(f"{root}/public")
    def public() -> Response:
        return limits.following("", state_of(hub))

    add_acting(site, root, hub, known_tag)
    return site


def _tag() -> str:
    """What the table knows a browser by. The token itself never leaves this computer."""
    token = flask.request.headers.get(_HEADER) or flask.request.cookies.get(_COOKIE)
    return hashlib.sha256(token.encode()).hexdigest()[:16] if token else ""
