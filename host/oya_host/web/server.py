"""Serving a page: to this computer alone unless told otherwise, and never to another site."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import flask
from waitress import wasyncore
from waitress.server import create_server

from oya_host.errors import OyaError

_LOOPBACK = "127.0.0.1"
_THREADS = 16  # every open tab keeps one waiting for news
_MOST_BODY, _MOST_HEADERS = 1024, 16384  # bytes
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def local_site(host: str = _LOOPBACK, prefix: str = "") -> flask.Flask:
    site = flask.Flask("oya_host.web", static_url_path=f"{prefix}/static")
    site.config["MAX_CONTENT_LENGTH"] = _MOST_BODY
    site.config["TRUSTED_HOSTS"] = [host, "localhost"]  # not another name rebound to here
    site.jinja_env.trim_blocks = site.jinja_env.lstrip_blocks = True

    @site.before_request
    def refuse_other_sites() -> None:
        if flask.request.origin not in (None, f"http://{flask.request.host}"):
            flask.abort(403)

    @site.after_request
    def restrict(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    return site


def listening(port: int = 0, host: str = _LOOPBACK) -> socket.socket:
    """Port 0 is any free one."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        where = f"port {port}" if host == _LOOPBACK else f"{host}:{port}"
        reason = os.strerror(error.errno or 0)
        raise OyaError(f"cannot serve the page on {where} ({reason}); choose another") from None


@contextmanager
def serving(site: flask.Flask, listener: socket.socket, threads: int = _THREADS) -> Iterator[None]:
    channels: dict[int, socket.socket] = {}
    server = create_server(
        site,
        channels,
        sockets=[listener],
        threads=threads,
        connection_limit=8 * threads,
        channel_timeout=20,
        cleanup_interval=5,
        max_request_body_size=2 * _MOST_BODY,
        max_request_header_size=_MOST_HEADERS,
    )
    closing = threading.Event()

    def serve() -> None:
        while not closing.is_set():
            wasyncore.loop(0.1, map=channels, count=1)

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()
        server.task_dispatcher.shutdown()
        wasyncore.close_all(channels)


def show(
    site: flask.Flask, port: int, browser: bool, run: Callable[[], None], invite: Callable[[], None]
) -> None:
    """Serve the page while `run` works in this thread, until Ctrl-C."""
    listener = listening(port)
    address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
    with suppress(KeyboardInterrupt), serving(site, listener):
        print(f"The page is at {address}  Ctrl-C stops it.", flush=True)
        invite()
        if browser:  # a browser in the terminal does not return until it is closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        run()
