"""Plain `oya watch`: it reads the Pico's files, and shows what the whole table may see."""

import random
import zlib

import pytest

from oya_device import layout, link
from oya_engine.cards import UNKNOWN
from oya_engine.games.every import NAMES
from oya_host.device import doctor
from oya_host.device.joining import CORE_PATH
from oya_host.device.tracebacks import RealNames
from oya_host.dock.line import Line, OtherRelease
from oya_host.formats.spelling import cards
from oya_host.web.hub import Hub
from oya_host.web.pages.edition import Edition
from oya_host.web.room.news import TV
from oya_host.web.watch import sources
from oya_host.web.watch.page import laptop_site
from oya_table.roles import HOST, PUBLIC
from support.cable import Wire
from support.docking import Computer, verb_of
from support.faces import on_the_tv
from support.saved_nights import oya
from support.stand_in_board import NEW, Board, installed
from support.table import Table, seated


@pytest.fixture(autouse=True)
def no_pauses(mocker):
    mocker.patch.object(sources, "PAUSE_SECONDS", 0)


def watched(pico, wire=None):
    return sources.watching(Line(wire or Wire(pico)))


def holdem():
    pico = seated("holdem", 3, 500)
    pico.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    return pico


def test_it_follows_a_hand_to_its_result():
    pico = holdem()
    source = watched(pico)
    pico.run("BBB")
    view = next(source).view
    assert (view["totals"], view["pot"], view["turn"]) == ([490] * 3, 30, 0)
    assert view["board"] == cards("Ah 9c 4d") and view["hands"] == [[UNKNOWN] * 2] * 3
    pico.run("B" * 9)
    news = next(source)
    assert news.view["outcome"]["changes"] == [20, -10, -10] and "A pair of aces" in on_the_tv(news)
    assert news.view["hands"][2] == cards("Qh Qd")


@pytest.mark.parametrize("game", NAMES)
def test_it_has_the_picos_own_view_in_every_state_and_asks_only_to_read(game):
    chance = random.Random(game)
    pico = seated(game, 3, language=chance.choice(["en", "ja"]))
    wire = Wire(pico)
    source = watched(pico, wire)
    for key in chance.choices("BBBB####CCA*D0123", k=60):
        pico.tap(key)
        news = next(source)
        assert news.view == pico.app.table.view(PUBLIC)
        page = on_the_tv(news)
        assert news.view["ended"] or news.view["names"][0] in page
    assert set(map(verb_of, wire.messages)) <= {"", "status", "read", "names", "free"}


def test_it_neither_wakes_the_display_nor_mends_or_migrates_the_picos_files():
    pico = holdem()
    pico.run("AA{wait 400000}")
    pico.app.table.documents.save("mix", [1, ["holdem", "stud"]])
    pico.board.files.write("prefs/clock-levels", b"damaged")
    before = dict(pico.board.files.contents)
    assert next(watched(pico)).view["totals"] == [495, 505, 500]
    assert not any(pico.picture) and pico.board.files.contents == before


def test_the_clock_runs_on_the_page_and_no_file_is_read_for_it():
    pico = holdem()
    wire = Wire(pico)
    source = watched(pico, wire)
    pico.play(HOST, "timer", {"levels": [[15, 25, 50, 5]]})
    pico.wait(61_000)
    assert "Level 1 25/50 Ante 5 13:59" in on_the_tv(next(source))
    wire.messages.clear()
    pico.wait(2000)
    assert "13:57" in on_the_tv(next(source)) and set(map(verb_of, wire.messages)) == {"status"}


def test_a_pico_with_no_night_says_so():
    news = next(watched(Table()))
    assert news.view["waiting"]["why"] == "no-night" and "No game" in on_the_tv(news)


@pytest.mark.parametrize("keys", ["A", "AA#", "*#", "AAD4###1##"], ids=str)
def test_a_save_in_the_middle_of_its_reading_is_never_shown_in_part(keys):
    def pico_and_wire():
        pico = holdem()
        pico.run("AA#")
        return pico, Wire(pico)

    pico, wire = pico_and_wire()
    next(watched(pico, wire))
    for moment in range(len(wire.messages)):
        pico, wire = pico_and_wire()
        before = pico.app.table.version
        wire.before_message = lambda number, pico=pico, moment=moment: (
            number == moment and pico.run(keys)
        )
        assert next(watched(pico, wire)).view == pico.app.table.view(PUBLIC)
        assert pico.app.table.version != before


class ReleasedPico:
    """The releases answer any `?` with one line of text."""

    def __init__(self):
        self._unread = b""

    def write(self, data):
        body = b'{"language": "en", "clock": null}'
        self._unread += b"oya-watch 1 %08x %s\r\n" % (zlib.crc32(body), body) * data.count(b"?")

    def read(self, size):
        data, self._unread = self._unread[: min(size, 4)], self._unread[min(size, 4) :]
        return data


def test_a_released_pico_is_called_another_release():
    with pytest.raises(OtherRelease, match=r"another release.*`oya flash`"):
        Line(ReleasedPico())


def test_a_pico_with_other_messages_is_neither_watched_nor_docked(mocker):
    pico = holdem()
    mocker.patch.object(link.Link, "_status", return_value=[link.VERSION + 1])
    for follow in (lambda: next(watched(pico)), lambda: Computer(pico)):
        with pytest.raises(OtherRelease):
            follow()
    pico.tap("A")
    assert "Cho folded" in pico.text


SHORT_NAMES = """Traceback (most recent call last):
  File "a/b.py", line 1, in q7
  File "a/c.py", in _0
AttributeError: 'NoneType' object has no attribute 'z2'
"""
REAL_NAMES = """Traceback (most recent call last):
  File "oya_device/app.py", in send
  File "oya_table/moves.py", in _shorten_round
AttributeError: 'NoneType' object has no attribute 'closing'"""
AFTER_A_FAULT = {
    layout.FAULT: SHORT_NAMES.encode(),
    layout.CODE_POINTER: b"oya-b",
    f"oya-b/{layout.NAMES}": RealNames(
        shared={"q7": "send", "z2": "closing"},
        files={"a/b.py": CORE_PATH, "a/c.py": "oya_table/moves.py"},
        functions={
            "a/b.py": {"_0": ("oya_table/seeds.py", "_other"), "q7": ("oya_device/app.py", "send")},
            "a/c.py": {"_0": ("oya_table/moves.py", "_shorten_round")},
        },
    ).packed(),
}


def test_a_fault_is_told_with_real_names_and_watching_goes_on_after_it(mocker):
    pico = holdem()
    source = watched(pico)
    pico.board.files.contents |= AFTER_A_FAULT
    bug = mocker.patch.object(pico.app.table, "submit", side_effect=AttributeError)
    with pytest.raises(AttributeError):
        pico.tap("A")
    mocker.stop(bug)
    trouble = next(source)
    assert trouble.kind == "fault" and trouble.advice.endswith(REAL_NAMES)
    assert "error" in Edition(None, trouble.kind, None).state(TV, "en")["parts"]["trouble"]
    pico.run("{release A}#A")
    assert next(source).view["live"] == [0, 1]


def test_the_doctor_tells_the_same_traceback(board, mocker):
    board.files = installed(NEW, "oya-b") | AFTER_A_FAULT
    mocker.patch.multiple(doctor, Link=Board, visit=lambda *_: board)
    mocker.patch.object(board, "exec", return_value="0x3c")
    assert REAL_NAMES in oya("doctor")


def test_programs_get_the_public_view_and_no_hidden_card_even_with_phones():
    pico, hub = holdem(), Hub()
    client = laptop_site(hub, "", hosts=False).test_client()
    assert client.get("/table").json == {"trouble": "waiting", "view": None}
    computer = Computer(pico)
    computer.let_in("cho", 2)
    computer.press("BBB")
    hub.publish(computer.news, "")
    told = client.get("/table").json
    assert computer.news.screens["cho"].hand.view["hands"][2] == cards("Qh Qd")
    assert told == {"trouble": "", "view": computer.table.view(PUBLIC)}
    assert told["view"]["hands"] == [[UNKNOWN] * 2] * 3
    assert told["view"]["board"] == cards("Ah 9c 4d")
