"""The emulated Pico's USB serial line as a loopback socket, which pyserial and mpremote open."""

import select
import socket
import threading
import time
from contextlib import suppress
from typing import Self

from support.chip import Pico

_SLICE_MS = 2


class SerialPort:
    """Inside `with`, a thread runs the Pico, never faster than life. Take `lock` to touch it."""

    def __init__(self, pico: Pico) -> None:
        self.pico, self.lock = pico, threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._unread = bytearray()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()

    def _serve(self) -> None:
        try:
            while not self._closing.is_set():
                due = time.monotonic() + _SLICE_MS / 1000
                with self.lock:
                    self._step()
                time.sleep(max(0, due - time.monotonic()))
        finally:
            self._hang_up()
            self._listener.close()

    def _step(self) -> None:
        pico, starts = self.pico, self.pico.starts
        try:
            self._exchange()
        except ConnectionError:
            self._hang_up()
        pico.run(_SLICE_MS)
        if pico.starts != starts:  # a real one drops off the bus
            self._hang_up()
        if self._client:
            self._unread += pico.usb.received
        pico.usb.received.clear()

    def _exchange(self) -> None:
        if not self._client:
            if not select.select([self._listener], [], [], 0)[0]:
                return
            self._client = self._listener.accept()[0]
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(BlockingIOError):
            data = self._client.recv(4096)
            if not data:
                raise ConnectionResetError
            self.pico.usb.send(data)
        with suppress(BlockingIOError):
            del self._unread[: self._client.send(self._unread)]

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        self._unread.clear()
