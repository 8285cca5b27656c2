"""The pages that only this computer can open."""

from typing import TYPE_CHECKING

import flask
from werkzeug import Response

from oya_host.web.application import local_site
from oya_host.web.hub import Hub
from oya_host.web.pages.wording import words_in
from oya_host.web.room.news import LAPTOP
from oya_host.web.routes import add_acting, browser_language, page_of, state_of

if TYPE_CHECKING:
    from oya_host.web.phones.adapters import Adapter


def laptop_site(hub: Hub, root: str, hosts: bool, **device: object) -> flask.Flask:
    """One that `hosts` runs the evening, and any other only watches. `device` is a simulator's."""
    site = local_site(root)

    def other_adapters() -> list["Adapter"]:
        return hub.invitation.other_adapters() if hub.invitation else []

    @site.get(f"{root}/watch")
    def watch() -> str:
        return page_of(hub, is_local=True, other_adapters=other_adapters())

    @site.get(f"{root}/")
    def page() -> str:
        role = {"acts": True, "feed": "state"} if hosts else {}
        return page_of(hub, is_local=True, other_adapters=other_adapters(), device=device, **role)

    site.add_url_rule(f"{root}/public", "public", lambda: state_of(hub))
    site.add_url_rule(f"{root}/table", "table", hub.public)
    if hosts:
        site.add_url_rule(f"{root}/state", "state", lambda: state_of(hub, LAPTOP))
        add_acting(site, root, hub, lambda: LAPTOP)

    @site.post(f"{root}/network")
    def move_phones() -> Response:
        for adapter in other_adapters():
            if hub.invitation and str(adapter.address) == flask.request.form["host"]:
                hub.invitation.prefer(adapter)
                hub.invite_again()
        return flask.redirect(flask.request.referrer or f"{root}/", 303)

    @site.errorhandler(404)
    def wrong_address(_: Exception) -> Response:
        message = words_in(browser_language(hub))("phone.wrong_address")
        return Response(message, 404, mimetype="text/plain")

    return site
