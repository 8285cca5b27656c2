"""A simulated device on the end of a cable that can be pulled."""

import socket
import threading
from contextlib import suppress

from oya_host.dock.line import READ_SECONDS


class Wire:
    """Its USB as a serial port, on virtual time: the device runs while a read waits for it.

    The cable is pulled at the message numbered `breaks_at`, counting from 0. With `loses_reply`
    the device still gets that message, and only its reply is lost.
    """

    def __init__(self, device, breaks_at=None, loses_reply=False):
        self.device, self.breaks_at, self.loses_reply = device, breaks_at, loses_reply
        self.messages = []
        self.is_plugged = True
        self.before_message = lambda number: None

    def write(self, data):
        number = len(self.messages)
        self.messages.append(data)
        self.before_message(number)
        if self.is_plugged and (number != self.breaks_at or self.loses_reply):
            self.device.board.incoming += data
            self.device.wait(0)
        if number == self.breaks_at:
            self.is_plugged = False

    def read(self, size):
        sent = self.device.board.sent
        if not self.is_plugged:
            raise OSError("the cable is out")
        if len(sent) < size:
            self.device.wait(round(1000 * READ_SECONDS))
        data = bytes(sent[:size])
        del sent[:size]
        return data


class Cable:
    """Its USB on a loopback socket, which pyserial opens. Its time moves only when told to."""

    def __init__(self, device):
        self.device, self.plugged, self._lock = device, True, threading.Condition()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"socket://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self):
        board = self.device.board
        with suppress(OSError):
            while True:
                with self.listener.accept()[0] as wire, suppress(ConnectionError):
                    while (request := wire.recv(4096)) and self.plugged:
                        with self._lock:
                            board.incoming = request
                            self.device.wait(0)
                            reply = bytes(board.sent)
                            board.sent.clear()
                            self._lock.notify_all()
                        wire.sendall(reply)

    def keys(self, script):
        with self._lock:
            self.device.run(script)

    def wait_for(self, picture):
        """A docked device is drawn by a computer, whose time is real."""
        with self._lock:
            assert self._lock.wait_for(lambda: self.device.picture == picture, 30)
