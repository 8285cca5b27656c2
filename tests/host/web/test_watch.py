"""`oya watch`: the line's reader, a cable that comes and goes, and the page."""

import zlib
from contextlib import closing

import pytest
from oya_host.web.watch.line import Lines, OtherVersion
from playwright.sync_api import expect

from oya_host.device.link import Link
from oya_host.errors import OyaError
from oya_host.sim.files import FolderFiles, claimed
from oya_host.web.watch import sources
from oya_host.web.watch.sources import Trouble, from_folder, from_port
from support.cable import Cable
from support.pages import started
from support.table import seated

expect.set_options(timeout=30_000)


def line_of(body, version=1):
    return b"oya-watch %d %08x %s\n" % (version, zlib.crc32(body), body)


@pytest.fixture
def cable(mocker, tmp_path):
    mocker.patch("oya_host.folders.cache", return_value=tmp_path)
    mocker.patch.multiple(sources, PAUSE_SECONDS=0.01, SILENCE_SECONDS=0)
    cable = Cable(seated(players=2))
    with cable.listener:
        yield cable


def next_of(source, kind):
    return next(news for _, news in zip(range(30), source, strict=False) if isinstance(news, kind))


def test_only_a_whole_sound_line_counts_however_its_bytes_arrive():
    sound = line_of('{"game": "ラミー"}'.encode())
    noise = sound[9:] + sound.replace(b"game", b"gane") + b">>> \xff\n" + sound[:30] + b"\n"
    lines = Lines()
    told = [lines.newest(bytes([byte])) for byte in noise + sound]
    assert told == [None] * (len(told) - 1) + [{"game": "ラミー"}]
    assert lines.newest(line_of(b'{"n": 1}') + line_of(b'{"n": 2}') + noise) == {"n": 2}


def test_a_line_of_another_version_is_not_guessed_at():
    with pytest.raises(OtherVersion, match="oya flash"):
        Lines().newest(line_of(b"{}", version=2))


def test_watching_outlasts_a_pulled_cable_and_a_silent_device(cable):
    with closing(from_port(cable.url)) as source:
        before = next_of(source, dict)
        assert [seat[2] for seat in before["seats"]] == ["Ann", "Ben"]
        cable.plugged = False
        assert next_of(source, Trouble).kind == "unplugged"
        cable.plugged = True
        assert next_of(source, dict) == before
        cable.device.power_off()
        assert next_of(source, Trouble).kind == "silent"
        cable.device.power_on()
        assert next_of(source, dict) == before


def test_other_commands_say_that_watch_holds_the_port(cable):
    with closing(from_port(cable.url)) as source:
        next_of(source, dict)
        with pytest.raises(OyaError, match="`oya watch` holds socket"), Link(cable.url):
            pass
    with Link(cable.url):
        pass


def test_with_no_pico_it_waits_and_with_a_misspelt_url_it_stops(cable, mocker):
    mocker.patch("oya_host.device.link.ports.pico_ports", return_value=[])
    assert "no Pico found" in next(from_port(None)).advice
    with pytest.raises(OyaError, match="check the --port"):
        next(from_port("sockit://"))


def test_a_folder_in_use_by_a_simulator_is_followed_and_never_written(tmp_path):
    with claimed(tmp_path) as files:
        table, source = seated("holdem", 3, files=files), from_folder(tmp_path)
        assert next(source)["round"] == 0
        table.run("#A")
        assert next(source)["last"] == "Cho folded"
        assert FolderFiles(tmp_path).contents == files.contents


def test_the_page_follows_the_game_in_its_language_and_fits_a_tv_and_a_phone(page, tmp_path):
    names = ["<b>", "&amp;", "=1+1", "{{7*7}}", "たなかや", *(f"WWWWWWW{n}" for n in range(5))]
    table = seated("omaha8", 10, 9_999_999, "ja", names, files=FolderFiles(tmp_path))
    with started("watch", "--flash", tmp_path) as address:
        page.goto(address)
        expect(page.locator(".name")).to_have_text(names)
        for keys, words in (("#" + "B" * 30, "<b>の番"), ("B" * 10, "ポット 100 (ハイ)")):
            table.run(keys)
            expect(page.locator(".middle")).to_contain_text(words)
            for width, height in ((1920, 1080), (1280, 800), (360, 740)):
                page.set_viewport_size({"width": width, "height": height})
                # The page refits on `resize`, which comes just before the next frame.
                for _ in range(2):
                    page.evaluate("new Promise(requestAnimationFrame)")
                wide, high = page.evaluate(
                    "[document.body.scrollWidth, document.body.scrollHeight]"
                )
                assert wide == width and (high == height or width < height)
        expect(page.locator(".felt")).to_have_attribute("lang", "ja")


def test_five_pots_can_be_read_from_a_sofa(page, tmp_path):
    device = seated("holdem", 6, [100, 200, 300, 400, 500, 500], files=FolderFiles(tmp_path))
    device.journal.add(("round", 1, bytes(32)))
    table = device.app.table
    while (turn := table.view()["turn"]) is not None:
        bet = table.offer(turn, "bet")
        table.submit(turn, ("bet", bet["all_in"]) if bet else ("call",), table.version)
    page.set_viewport_size({"width": 1920, "height": 1080})
    with started("watch", "--flash", tmp_path) as address:
        page.goto(address)
        expect(page.locator(".result")).to_have_count(5)
        expect(page.locator(".result .card")).to_have_count(25)
        sizes = page.locator(".winners .name, .why span").evaluate_all(
            "all => all.map(part => parseFloat(getComputedStyle(part).fontSize))"
        )
        assert min(sizes) >= 24 and page.evaluate("document.body.scrollHeight") == 1080
        assert "[" not in page.locator(".middle").inner_text()
