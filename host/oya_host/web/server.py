"""Serving a page: to this computer alone unless told otherwise, and never to another site."""

import mimetypes
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from oya_host.errors import OyaError

LOOPBACK = "127.0.0.1"
_THREADS = 16  # every open tab keeps one or two, to follow the table and the device
_MOST_BODY, _MOST_HEADERS = 16384, 16384  # bytes
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# On Windows, Python takes these from the registry, where another program may have changed them.
# A browser refuses a script or a style sheet of the wrong type.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def local_site(root: str, host: str = LOOPBACK) -> flask.Flask:
    """`root` is the start of every path, as in `Address`."""
    for ending, file_type in _FILE_TYPES.items():
        mimetypes.add_type(file_type, ending)
    site = flask.Flask("oya_host.web", static_url_path=f"{root}/static")
    site.config["MAX_CONTENT_LENGTH"] = _MOST_BODY
    site.config["TRUSTED_HOSTS"] = [host, "localhost"]  # not another name rebound to here

    @site.before_request
    def refuse_other_sites() -> None:
        if flask.request.origin not in (None, f"http://{flask.request.host}"):
            flask.abort(403)

    @site.after_request
    def restrict(response: flask.Response) -> flask.Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return site


def listening(port: int = 0, host: str = LOOPBACK) -> socket.socket:
    """Port 0 is any free one."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        where = f"port {port}" if host == LOOPBACK else f"{host}:{port}"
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
        # A response that stays open ends at its next line, once its connection has been closed.
        for channel in list(channels.values()):
            if isinstance(channel, HTTPChannel):
                channel.handle_close()
        server.task_dispatcher.shutdown()
        wasyncore.close_all(channels)
