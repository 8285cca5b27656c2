"""The address that phones open: the network that it is on, and its QR code."""

import ipaddress
import time
from contextlib import suppress
from pathlib import Path

import segno
from markupsafe import Markup

from oya_host import folders
from oya_host.errors import OyaError
from oya_host.web.address import secret_address
from oya_host.web.phones.adapters import Adapter, adapters

_KEPT_SECONDS = 12 * 3600  # A command restarted within an evening keeps its address.
# LINE's own browser has cookies of its own, and loses them. This has it open the usual browser.
OUTSIDE_LINE = "?openExternalBrowser=1"


class Invitation:
    def __init__(self, listen: str | None) -> None:
        """`listen` is this computer's address, with or without a port. None leaves it to Oya."""
        self._may_move = not listen
        host, port = _parsed(listen) if listen else (_likeliest_host(), 0)
        self.address = secret_address(_evening_file("phones.json"), port, host)
        self.url = self.address.url
        self._code = segno.make(self.url, micro=False)
        # The terminal's code has to stay small. LINE is sent on from the plain address too.
        drawn = segno.make(self.url + OUTSIDE_LINE, micro=False).svg_inline(
            omitsize=True, border=3, light="#fff", title=self.url
        )
        self.svg = Markup(drawn)

    def other_adapters(self) -> list[Adapter]:
        """Those that the host may move to, should phones be unable to reach this one."""
        if not self._may_move:
            return []
        return [each for each in adapters() if str(each.address) != self.address.host]

    def prefer(self, adapter: Adapter) -> None:
        """The evening's later invitations are on this adapter, as long as it is there."""
        _evening_file("phones-network").write_text(str(adapter.address), encoding="utf-8")

    def print(self) -> None:
        # This draws with coloured spaces. Half blocks would be smaller, but some code pages lack
        # them, and Japanese consoles draw them twice as wide.
        self._code.terminal(border=2)
        print(f"Join: {self.url}")
        if others := self.other_adapters():
            print("If phones cannot open that, choose another network on the page, or start with:")
        for adapter in others:
            print(f"  --listen {adapter.address}  ({adapter.name})")


def _likeliest_host() -> str:
    hosts = [str(adapter.address) for adapter in adapters()]
    if not hosts:
        raise OyaError("this computer is on no home network; join one, or give --listen ADDRESS")
    with suppress(FileNotFoundError):
        preferred = _evening_file("phones-network").read_text(encoding="utf-8")
        if preferred in hosts:
            return preferred
    return hosts[0]


def _evening_file(name: str) -> Path:
    """The path of a file in the data folder. One that an earlier evening left there is deleted."""
    path = folders.data() / name
    if path.exists() and time.time() - path.stat().st_mtime >= _KEPT_SECONDS:
        path.unlink()
    return path


def _parsed(address: str) -> tuple[str, int]:
    host, _, port = address.strip().partition(":")
    with suppress(ValueError):
        found = ipaddress.IPv4Address("127.0.0.1" if host == "localhost" else host)
        if not found.is_unspecified and 0 <= int(port or 0) <= 65535:
            return str(found), int(port or 0)
    raise OyaError(
        f"--listen takes one of this computer's addresses, as in 192.168.1.20, not {address!r}"
    )
