"""Which of the computer's addresses the phones are given, with stand-ins for its adapters."""

import io
import re
import socket
from contextlib import redirect_stdout
from types import SimpleNamespace

import psutil
import pytest
import segno
from playwright.sync_api import expect

from oya_host.errors import OyaError
from oya_host.web.address import secret_address
from oya_host.web.phones import adapters
from oya_host.web.phones.site import phone_site, phones_served
from oya_host.web.server import listening, serving
from oya_host.web.watch.page import laptop_site

WINDOWS = """\
IPv4 ルート テーブル\r
ネットワーク宛先        ネットマスク          ゲートウェイ       インターフェイス  メトリック\r
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r
          0.0.0.0          0.0.0.0         リンク上     192.168.200.2      0\r
          0.0.0.0        128.0.0.0     192.168.77.1     192.168.77.6    257\r
     192.168.56.0    255.255.255.0         リンク上      192.168.56.1    281\r
"""
MACOS = """\
Destination        Gateway            Flags               Netif Expire
default            192.168.99.1       UGScg               utun4
default            10.0.0.1           UGScIg                en0
default            link#22            UCSIg           bridge100      !
192.168.64.2       192.168.64.1       UGHS            bridge100
default            fe80::%utun0       UGcIg               utun0
"""
LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t01FFA8C0\t0003\t0\t0\t50\t00000000\t0\t0\t0
wlp2s0\t00000000\t010A14AC\t0003\t0\t0\t600\t00000000\t0\t0\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
TUNNELS = ("WireGuard", "utun4", "tun0")
ON_WINDOWS = {
    "VMware Network Adapter VMnet8": "192.168.190.1",
    "イーサネット 2": "192.168.56.1",  # VirtualBox's
    "vEthernet (WSL)": "172.28.16.1",
    "OpenVPN TAP-Windows6": "192.168.77.6",
    "WireGuard": "192.168.200.2",
    "Wi-Fi": "192.168.1.20",
}


@pytest.fixture
def computer(mocker, home):
    """Gives it adapters. Its servers really listen on 127.0.0.1, whichever address they ask for."""

    def fit(routes, addresses, down=()):
        found = {}
        for name, address in addresses.items():
            found[name] = [
                SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0")
            ]
            if name not in TUNNELS:
                found[name].append(SimpleNamespace(family=psutil.AF_LINK))
        states = {name: SimpleNamespace(isup=name not in down) for name in found}
        mocker.patch("psutil.net_if_addrs", return_value=found)
        mocker.patch("psutil.net_if_stats", return_value=states)
        mocker.patch.object(adapters, "_routing_table", return_value=routes)
        return mocker.patch(
            "oya_host.web.address.listening", side_effect=lambda port, _: listening(port)
        )

    return fit


def offered_host():
    with phones_served(True, None) as hub:
        return re.match(r"http://([^:]+):", hub.invitation.url)[1]


@pytest.mark.parametrize(
    ("routes", "addresses", "wanted"),
    [
        (WINDOWS, ON_WINDOWS, "192.168.1.20"),
        (
            WINDOWS,
            {"vEthernet (External)": "192.168.1.20", "VMnet1": "192.168.5.1"},
            "192.168.1.20",
        ),
        (
            MACOS,
            {"bridge100": "192.168.64.1", "utun4": "192.168.99.2", "en0": "10.0.0.4"},
            "10.0.0.4",
        ),
        (
            LINUX,
            {"virbr0": "192.168.122.1", "tun0": "192.168.255.6", "wlp2s0": "172.20.10.2"},
            "172.20.10.2",
        ),
        ("", {"lo": "127.0.0.1", "wlan0": "10.42.0.1"}, "10.42.0.1"),
    ],
    ids=["Windows", "Hyper-V's switch", "macOS", "Linux", "its own hotspot"],
)
def test_the_code_holds_the_address_that_has_the_gateway(computer, routes, addresses, wanted):
    computer(routes, addresses)
    assert offered_host() == wanted


def test_with_no_private_network_that_is_up_it_says_so(computer):
    addresses = {"lo": "127.0.0.1", "eth0": "169.254.1.1", "wlan0": "192.168.1.20"}
    computer(WINDOWS, addresses, down=["wlan0"])
    with pytest.raises(OyaError, match="no home network"):
        offered_host()


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "utf-8"])
def test_the_terminal_draws_the_code_and_offers_the_other_adapters(computer, encoding):
    computer(WINDOWS, ON_WINDOWS)
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace")
    with phones_served(True, None) as hub, redirect_stdout(terminal):
        hub.invitation.print()
    terminal.seek(0)
    drawing, words = terminal.read().split("Join: ")
    rows = []
    for line in drawing.splitlines():
        runs = re.findall(r"\033\[(7|49)m( +)", line)  # 7 inverts, which is light on dark
        rows.append([int(colour == "49") for colour, spaces in runs for _ in spaces[::2]])
    code = segno.make(words.split()[0], micro=False)
    assert drawing.isascii() and rows == list(map(list, code.matrix_iter(border=2)))
    assert set(re.findall(r"--listen (\S+)", words)) == set(ON_WINDOWS.values()) - {"192.168.1.20"}


def test_the_host_s_page_moves_the_phones_and_a_restart_remembers(computer, page, home):
    listened = computer(WINDOWS, ON_WINDOWS)
    address = secret_address(home / "page")
    with (
        phones_served(True, None) as hub,
        serving(laptop_site(hub, address.root, hosts=False), address.listener),
    ):
        first = hub.invitation.address.listener
        page.goto(address.url)
        expect(page.locator("#invitation")).to_contain_text("http://192.168.1.20:")
        page.get_by_text("Phones cannot open it?").click()
        with page.expect_navigation():
            page.get_by_role("button", name="イーサネット 2").click()
        expect(page.locator("#invitation")).to_contain_text("http://192.168.56.1:")
        expect(page.locator(".networks")).to_contain_text("Wi-Fi")
        assert listened.call_args.args[1] == "192.168.56.1" and first.fileno() == -1
    assert offered_host() == "192.168.56.1"
    computer(WINDOWS, ON_WINDOWS, down=["イーサネット 2"])
    assert offered_host() == "192.168.1.20"


def test_only_the_host_chooses_and_only_among_the_adapters(computer):
    computer(WINDOWS, ON_WINDOWS)
    with phones_served(True, None) as hub:
        url, phone = hub.invitation.url, phone_site(hub).test_client()
        assert "VM" not in phone.get(url + "tv").text + phone.get(url).text
        assert phone.post(url + "network", data={"host": "192.168.56.1"}).status_code == 404
        laptop_site(hub, "", hosts=False).test_client().post("/network", data={"host": "0.0.0.0"})
        assert hub.invitation.url == url
    with phones_served(True, "127.0.0.1") as hub:
        assert hub.invitation.other_adapters() == []
