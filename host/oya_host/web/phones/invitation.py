"""The address that phones open: where it listens, its secret, and its QR code."""

import ipaddress
import json
import secrets
import socket
import time
from contextlib import suppress

import psutil
import segno
from markupsafe import Markup

from oya_host import folders
from oya_host.errors import OyaError
from oya_host.web.server import listening

_KEPT_SECONDS = 12 * 3600  # A command restarted within an evening keeps its address.
_NOT_AT_HOME = ("docker", "br-", "veth", "vir", "vmnet", "vbox", "vethernet", "tun", "utun", "wg")


class Invitation:
    def __init__(self, address: str | None) -> None:
        """`address` is this computer's, with or without a port; None for its home network's."""
        self.host, port = _parsed(address) if address else (home_address(), 0)
        path = folders.data() / "phones.json"
        self.secret, last_port = secrets.token_urlsafe(12), 0
        with suppress(OSError, ValueError, TypeError):
            if time.time() - path.stat().st_mtime < _KEPT_SECONDS:
                self.secret, last_port = json.loads(path.read_bytes())
        try:
            self.listener = listening(port or last_port, self.host)
        except OyaError:
            self.listener = listening(port, self.host)
        port = self.listener.getsockname()[1]
        self.url = f"http://{self.host}:{port}/{self.secret}/"
        self._code = segno.make(self.url, micro=False)
        drawn = self._code.svg_inline(omitsize=True, border=3, light="#fff", title=self.url)
        self.svg = Markup(drawn)
        path.touch(0o600)
        path.write_text(json.dumps([self.secret, port]), encoding="utf-8")

    def print(self) -> None:
        self._code.terminal(compact=True, border=2)
        print(f"Join: {self.url}", flush=True)


def _parsed(address: str) -> tuple[str, int]:
    host, _, port = address.strip().partition(":")
    with suppress(ValueError):
        found = ipaddress.IPv4Address("127.0.0.1" if host == "localhost" else host)
        if not found.is_unspecified and 0 <= int(port or 0) <= 65535:
            return str(found), int(port or 0)
    raise OyaError(
        f"--listen takes one of this computer's addresses, as in 192.168.1.20, not {address!r}"
    )


def home_address() -> str:
    """Of the private addresses, home routers mostly give out the highest: 192.168."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in up and not name.lower().startswith(_NOT_AT_HOME)
        for each in addresses
        if each.family == socket.AF_INET
    ]
    private = [ip for ip in found if ip.is_private and not (ip.is_loopback or ip.is_link_local)]
    if not private:
        raise OyaError("this computer is on no home network; join one, or give --listen ADDRESS")
    return str(max(private))
