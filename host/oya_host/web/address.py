"""A page's secret address, which a restarted command takes up again so that open pages go on."""

import json
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from oya_host.errors import OyaError
from oya_host.web.application import LOOPBACK
from oya_host.web.server import listening


@dataclass
class Address:
    listener: socket.socket
    root: str = ""  # the start of every path: a slash and the secret, or nothing for a public page
    host: str = LOOPBACK

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.listener.getsockname()[1]}{self.root}/"


def secret_address(kept_in: Path, port: int = 0, host: str = LOOPBACK) -> Address:
    """The address in that file if it can be had again, or else a new one, which is saved there."""
    address = _earlier_address(kept_in, port, host)
    if address is None:
        address = Address(listening(port, host), f"/{secrets.token_urlsafe(12)}", host)
    kept_in.touch(0o600)
    saved = {"port": address.listener.getsockname()[1], "root": address.root}
    kept_in.write_text(json.dumps(saved), encoding="utf-8")
    return address


def _earlier_address(kept_in: Path, port: int, host: str) -> Address | None:
    """The secret goes with the port: a program that has taken the port may have been sent it."""
    with suppress(OSError, ValueError, OyaError):
        match json.loads(kept_in.read_bytes()):
            case {"port": int(last_port), "root": str(root)} if port in (0, last_port):
                return Address(listening(last_port, host), root, host)
    return None
