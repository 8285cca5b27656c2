"""The real mpremote against a raw REPL that misses its first callers. Each miss takes 10 s."""

import socketserver
import threading
from contextlib import contextmanager

import pytest

from oya_host.device.link import Link
from oya_host.errors import OyaError

BANNER = b"raw REPL; CTRL-B to exit\r\n>"


class RawRepl(socketserver.StreamRequestHandler):
    """It answers as MicroPython's does, but runs only the lines that print."""

    def handle(self):
        self.server.calls += 1
        if self.server.calls in self.server.missed:
            self.wfile.write(b"the game's last words\r\n")
            self.rfile.read()
            return
        script = b""
        while byte := self.rfile.read(1):
            if byte == b"\x01":
                self.wfile.write(b"R\x00" if script.endswith(b"\x05A") else BANNER)
                script = b""
            elif byte == b"\x04":
                self.wfile.write(self.answer(script) if script else b"soft reboot\r\n" + BANNER)
                script = b""
            else:
                script += byte

    def answer(self, script):
        self.server.scripts.append(script)
        lines = (line[5:] for line in script.decode().splitlines() if line.startswith("print("))
        return b"OK" + "".join(f"{eval(line)}\r\n" for line in lines).encode() + b"\x04\x04>"


@contextmanager
def port(missed):
    with socketserver.TCPServer(("127.0.0.1", 0), RawRepl) as server:
        server.calls, server.missed, server.scripts = 0, missed, []
        server.url = f"socket://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


# The calls are the first visit, a later one, and the restart.
@pytest.mark.parametrize("missed", [{1}, pytest.param({1, 2, 4, 6}, marks=pytest.mark.long)])
def test_it_tries_again_and_runs_everything_once(missed):
    with port(missed) as server, Link(server.url) as board:
        assert [board.exec("print(6 * 7)"), board.exec("print(7 * 8)")] == ["42\n", "56\n"]
    for part in (b"def describe", b"6 * 7", b"7 * 8", b"machine.reset()"):
        assert sum(part in script for script in server.scripts) == 1


@pytest.mark.long
def test_it_gives_up_after_three_tries():
    with port(range(99)) as server, pytest.raises(OyaError, match="does not answer"):  # noqa: SIM117
        with Link(server.url) as board:
            board.exec("print(1)")
    assert server.calls == 3
