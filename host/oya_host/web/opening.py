"""Showing the host's own page: its address in the terminal, and the page in a browser."""

import secrets
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urljoin

import flask
from werkzeug import Response

from oya_host.web.address import Address
from oya_host.web.hub import Hub
from oya_host.web.server import serving


def show(
    site: flask.Flask, address: Address, hub: Hub, browser: bool, run: Callable[[], None]
) -> None:
    """Serve the page while `run` works in this thread, until Ctrl-C."""
    link = _one_time_link(site, address)
    with suppress(KeyboardInterrupt), serving(site, address.listener):
        if hub.invitation:  # first, because its code is tall enough to scroll other lines away
            hub.invitation.print()
        print(f"The page is at {address.url}  Ctrl-C stops it.", flush=True)
        if browser:  # a browser in the terminal does not return until it is closed
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        try:
            run()
        finally:
            hub.stop()


def _one_time_link(site: flask.Flask, address: Address) -> str:
    """Every account can read a browser's command line, so the secret must not be on it."""
    path = f"/open/{secrets.token_urlsafe(12)}"
    used = threading.Lock()

    @site.get(path)
    def open_once() -> Response:
        if not used.acquire(blocking=False):
            flask.abort(404)
        return flask.redirect(address.url)

    return urljoin(address.url, path)
