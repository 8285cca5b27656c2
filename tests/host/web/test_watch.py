"""`oya watch`: a cable that comes and goes, and the page. tests/host/dock has the messages."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from oya_host.device.link import Link
from oya_host.errors import OyaError
from oya_host.locking import claimed
from oya_host.sim.files import FolderFiles
from oya_host.web.room.news import News
from oya_host.web.watch import sources
from oya_host.web.watch.sources import Trouble, from_folder, from_port, watching
from oya_table.roles import PUBLIC
from support.cable import Cable
from support.faces import on_the_tv
from support.handsets import assert_fits
from support.pages import started
from support.table import seated

expect.set_options(timeout=30_000)


@pytest.fixture
def cable(mocker, tmp_path):
    mocker.patch("oya_host.folders.cache", return_value=tmp_path)
    mocker.patch.multiple(sources, PAUSE_SECONDS=0.01, READ_SECONDS=0.01)
    cable = Cable(seated(players=2))
    with cable.listener:
        yield cable


def next_of(source, kind):
    return next(news for _, news in zip(range(30), source, strict=False) if isinstance(news, kind))


def test_watching_outlasts_a_pulled_cable_and_a_silent_device(cable):
    with closing(from_port(cable.url, watching)) as source:
        before = next_of(source, News)
        assert before.view["names"] == ["Ann", "Ben"]
        cable.plugged = False
        assert next_of(source, Trouble).kind == "unplugged"
        cable.plugged = True
        assert next_of(source, News) == before
        cable.device.power_off()
        assert next_of(source, Trouble).kind == "silent"
        cable.device.power_on()
        assert next_of(source, News) == before


def test_other_commands_say_that_watch_holds_the_port(cable):
    with closing(from_port(cable.url, watching)) as source:
        next_of(source, News)
        with pytest.raises(OyaError, match="`oya watch` holds socket"), Link(cable.url):
            pass
    with Link(cable.url):
        pass


def test_with_no_pico_it_waits_and_with_a_misspelt_url_it_stops(cable, mocker):
    mocker.patch("oya_host.device.link.ports.pico_ports", return_value=[])
    advice = next(from_port(None, watching)).advice
    assert "no Pico found" in advice and "--sim" in advice
    with pytest.raises(OyaError, match="check the --port"):
        next(from_port("sockit://", watching))


def test_a_folder_in_use_by_a_simulator_is_followed_and_never_written(tmp_path):
    with claimed(tmp_path) as files:
        table, source = seated("holdem", 3, files=files), from_folder(tmp_path)
        assert next(source).view["round"] == 0
        table.run("#A")
        assert "Cho folds" in on_the_tv(next(source))
        assert FolderFiles(tmp_path).contents == files.contents


def test_the_page_follows_the_game_in_the_browsers_language_on_a_tv_and_a_phone(browser, tmp_path):
    names = ["<b>", "&amp;", "=1+1", "{{7*7}}", "たなかや", *(f"WWWWWWW{n}" for n in range(5))]
    table = seated("omaha8", 10, 9_999_999, "en", names, files=FolderFiles(tmp_path))
    with started("watch", "--flash", tmp_path) as address, browser.new_context(locale="ja") as tv:
        page = tv.new_page()
        page.goto(address)
        expect(page.locator(".name")).to_have_text(names)
        for keys, words in (("#" + "B" * 30, "<b>の番"), ("B" * 10, "ポット 100 (ハイ)")):
            table.run(keys)
            expect(page.locator("body")).to_contain_text(words)
            for width, height in ((1920, 1080), (1280, 800), (360, 740)):
                page.set_viewport_size({"width": width, "height": height})
                assert_fits(page)
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        assert page.request.post(address + "act", data={"do": "hint"}).status == 404


def test_five_pots_can_be_read_from_a_sofa(page, tmp_path):
    device = seated("holdem", 6, [100, 200, 300, 400, 500, 500], files=FolderFiles(tmp_path))
    device.journal.add(("round", 1, bytes(32)))
    table = device.app.table
    while (turn := table.view(PUBLIC)["turn"]) is not None:
        bet = table.moves(turn).get("bet")
        table.submit(turn, ("bet", bet["all_in"]) if bet else ("call",), table.version)
    page.set_viewport_size({"width": 1920, "height": 1080})
    with started("watch", "--flash", tmp_path) as address:
        page.goto(address)
        expect(page.locator(".why span", has_text=re.compile("(Main|Side) pot"))).to_have_count(5)
        winners = page.locator(".winners .name").all_inner_texts()
        assert len(winners) == len(set(winners)) < 5
        sizes = page.locator(".winners .name, .why span").evaluate_all(
            "all => all.map(part => parseFloat(getComputedStyle(part).fontSize))"
        )
        assert min(sizes) >= 24 and "[" not in page.locator("#middle").inner_text()
        assert_fits(page)
