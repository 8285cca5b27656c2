"""Serving a page on a socket: to this computer alone unless told otherwise."""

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
from oya_host.web.application import LOOPBACK, MOST_BODY

_THREADS = 16  # every open tab keeps one or two, to follow the table and the device
_MOST_HEADERS = 16384  # bytes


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
        max_request_body_size=2 * MOST_BODY,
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
