"""This computer's network adapters, and which of them the phones are likely to share."""

import re
import socket
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

import psutil

# The default routes, in Linux's /proc/net/route and in `netstat -rn` on macOS and Windows. Only
# the headings of these tables are translated.
_LINUX_ROUTE = re.compile(r"^\S+\t0{8}\t([0-9A-F]{8})\t(?:\S+\t){4}0{8}\t", re.MULTILINE)
_NETSTAT_ROUTE = re.compile(
    r"^ *(?:default|0\.0\.0\.0 +0\.0\.0\.0) +(\d+\.\d+\.\d+\.\d+)\s", re.MULTILINE
)


class Adapter(NamedTuple):
    name: str
    address: IPv4Address
    has_gateway: bool
    is_tunnel: bool


def adapters() -> list[Adapter]:
    """Those that are on a private network, with the likeliest first.

    The adapters of virtual machines have no gateway. A VPN's may have one, but most are tunnels
    with no hardware address. Among equals the highest address wins, since home routers mostly give
    out 192.168.
    """
    gateways = _gateways()
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        is_tunnel = all(each.family != psutil.AF_LINK for each in addresses)
        for each in addresses:
            if name in up and each.family == socket.AF_INET and _is_private(each.address):
                network = IPv4Network((each.address, each.netmask or 32), strict=False)
                has_gateway = any(gateway in network for gateway in gateways)
                found.append(Adapter(name, IPv4Address(each.address), has_gateway, is_tunnel))
    return sorted(
        found, key=lambda each: (not each.is_tunnel, each.has_gateway, each.address), reverse=True
    )


def _is_private(text: str) -> bool:
    address = IPv4Address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local)


def _gateways() -> list[IPv4Address]:
    """psutil does not give them, and the libraries that do need a compiler on the newest Python."""
    table = _routing_table()
    # Linux prints each address as one number, whose bytes are in the processor's order.
    numbers = [socket.ntohl(int(digits, 16)) for digits in _LINUX_ROUTE.findall(table)]
    return [IPv4Address(each) for each in numbers + _NETSTAT_ROUTE.findall(table)]


def _routing_table() -> str:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text("ascii", "replace")
    done = subprocess.run(["netstat", "-rn"], capture_output=True, check=False)
    return done.stdout.decode("ascii", "replace")
