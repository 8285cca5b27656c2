"""Who can open the host's own pages, and that a browser will run what it is sent."""

import mimetypes
import os
import queue
import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from oya_host.sim.files import MemoryFiles
from oya_host.sim.page import Simulator
from oya_host.sim.simulated import Simulated
from oya_host.web.address import secret_address
from oya_host.web.application import local_site
from oya_host.web.hub import Hub
from oya_host.web.opening import show
from oya_host.web.server import listening
from support.cable import Cable
from support.pages import started, started_with_phones
from support.table import seated

expect.set_options(timeout=30_000)


def simulator_site(root):
    return Simulator(Simulated(MemoryFiles()), Hub(), root).site


@pytest.mark.parametrize("root", ["", "/guess", "/secre", "/open"])
def test_without_the_secret_nothing_is_seen_or_pressed(root):
    client = simulator_site("/secret").test_client()
    for path in ("/", "/device", "/watch", "/state"):
        assert client.get("/secret" + path).status_code == 200
        refusal = client.get(root + path)
        assert (refusal.status_code, refusal.text[:22]) == (404, "Open the whole address")
    assert client.post(f"{root}/do", json={"power": False}).status_code == 404


def test_a_page_that_is_left_open_works_again_after_a_restart(page, tmp_path):
    with started("sim", "--flash", tmp_path / "one") as address:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{16}/", address)
        page.goto(address)
        expect(page.locator("#text")).to_contain_text("English")
    expect(page.locator("#trouble")).to_contain_text("has stopped")
    with started("sim", "--flash", tmp_path / "one") as again:
        assert again == address
        expect(page.locator("#text")).to_contain_text("English")
        page.keyboard.press("Enter")
        expect(page.locator("#text")).to_contain_text("New night")
    with started("sim", "--flash", tmp_path / "two") as other:
        assert urlsplit(other).path != urlsplit(address).path


def test_a_watch_page_that_shows_the_phones_secret_has_one_too(page, tmp_path):
    cable = Cable(seated())
    with cable.listener, started_with_phones(tmp_path, "watch", "--port", cable.url) as (url, join):
        assert join in page.request.get(url + "state").text()
        assert page.request.get(urljoin(url, "/state")).status == 404


def test_the_secret_is_private_and_changes_if_another_program_has_the_port(tmp_path):
    first = secret_address(tmp_path / "kept")
    with first.listener:
        second = secret_address(tmp_path / "kept")
        second.listener.close()
    assert second.root != first.root
    assert os.name == "nt" or (tmp_path / "kept").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("kept", ["", "[]", '["old", 0]', '{"port": "x", "root": ""}'])
def test_a_file_that_holds_no_address_gives_a_new_one(tmp_path, kept):
    (tmp_path / "kept").write_text(kept)
    address = secret_address(tmp_path / "kept")
    address.listener.close()
    assert len(address.root) == 17


def test_a_given_port_is_used_whichever_was_kept(tmp_path):
    with listening() as spare:
        secret_address(tmp_path / "kept").listener.close()
        port = spare.getsockname()[1]
    address = secret_address(tmp_path / "kept", port)
    with address.listener:
        assert urlsplit(address.url).port == port


def test_the_browser_is_started_with_a_link_that_works_once(mocker, tmp_path):
    address, links, answers = secret_address(tmp_path / "kept"), queue.SimpleQueue(), []
    site, url = simulator_site(address.root), address.url
    mocker.patch("webbrowser.open", links.put)

    def visit():
        link = links.get(timeout=30)
        assert address.root not in link
        answers.extend(site.test_client().get(link) for _ in range(2))

    show(site, address, Hub(), True, visit)
    assert [answer.status_code for answer in answers] == [302, 404]
    assert answers[0].location == url


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("device.js", "text/javascript"), ("device.css", "text/css"), ("icon.svg", "image/svg+xml")],
)
def test_a_wrong_type_in_the_windows_registry_is_not_served(name, wanted):
    mimetypes.add_type("text/plain", os.path.splitext(name)[1])  # as reading the registry does
    with local_site("").test_client().get(f"/static/{name}") as response:
        assert response.mimetype == wanted
