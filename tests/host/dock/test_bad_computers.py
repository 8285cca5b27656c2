"""Whatever the computer does or fails to do, the Pico keeps its night and goes on."""

import errno
import random

import pytest

from oya_device import link
from oya_host.dock.line import Line, LinkLost, request
from oya_host.formats.spelling import cards
from oya_host.web.watch.sources import Requests, docking
from oya_table.roles import HOST, PUBLIC
from support.cable import Wire
from support.docking import Computer, on_the_flash, verb_of
from support.table import seated

USB_BUFFER = 256  # bytes. MicroPython can block for good on a write that does not fit.
HELLO = link.HELLO + b"\r"


@pytest.fixture
def pico():
    """Cho is to act, for 10."""
    pico = seated("holdem", 3)
    pico.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    return pico


def send(pico, data):
    """In USB's packets. Returns all that the Pico has sent and nobody has read."""
    for at in range(0, len(data), 64):
        pico.board.incoming += data[at : at + 64]
        pico.wait(0)
    return bytes(pico.board.sent)


def token_of(pico):
    token = send(pico, b"\r" + HELLO)[-1] - link.FIRST_TOKEN
    pico.board.sent.clear()
    return token


def night_on(pico):
    """A Pico that starts to play alone saves a new pool of randomness, so that is left out."""
    return {path: data for path, data in pico.board.files.contents.items() if path != "prefs/pool"}


def sleep_before_the_next_write(computer, meanwhile):
    def before_message(number):
        if verb_of(computer.wire.messages[number]) == "write":
            meanwhile()

    computer.wire.before_message = before_message


def test_a_computer_that_wakes_late_with_an_old_write_changes_nothing(pico):
    computer, saved = Computer(pico), {}

    def play_alone():
        pico.run("{wait 5000}B")
        saved.update(night_on(pico))

    sleep_before_the_next_write(computer, play_alone)
    with pytest.raises(LinkLost):
        computer.press("A")
    assert night_on(pico) == saved
    assert pico.night.totals() == [995, 990, 990]  # Cho has called, and has not folded.


@pytest.mark.parametrize("polls", range(link.TOKENS))  # With one of these, the token is right.
def test_nor_does_it_once_another_computer_has_docked(pico, polls):
    computer, saved, others = Computer(pico), {}, []

    def dock_another():
        others.append(Computer(pico))
        others[0].press("B")
        for _ in range(polls):
            others[0].line.ask("free")
        saved.update(night_on(pico))

    sleep_before_the_next_write(computer, dock_another)
    with pytest.raises(LinkLost):
        computer.press("A")
    assert night_on(pico) == saved
    assert on_the_flash(pico).view(PUBLIC)["totals"] == [995, 990, 990]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("docked", [False, True])
def test_a_computer_that_stops_reading_never_fills_the_picos_buffer(pico, docked, seed):
    chance, files = random.Random(seed), pico.board.files
    files.write("nights/long", bytes(1000))
    for number in range(99):
        files.write(f"damaged/piece-{number}", b"")
    dock, token = Computer(pico).line.dock if docked else 0, token_of(pico)
    for key in "D*" * 20:  # Docked, these wait for a poll.
        pico.set_key(key, True)
        pico.set_key(key, False)
    asks = [("read", "nights/long", 0), ("names", "damaged", 0), ("status",), ("poll", 0, 64, None)]
    requests = [request(token, dock, *ask) for ask in asks]
    send(pico, HELLO * 100 + requests[seed] + HELLO * 100)
    for _ in range(300):
        send(pico, chance.choice([HELLO, *requests]))
        pico.wait(chance.choice([0, 100]))
    assert 2 * link.MOST_HELLOS < len(pico.board.sent) < USB_BUFFER
    pico.tap("A")
    assert "Cho folded" in pico.text
    assert Computer(pico).news.view["live"] == [0, 1]


@pytest.mark.parametrize("docked", [False, True])
def test_the_pico_never_writes_unasked(pico, docked):
    pico.play(HOST, "timer", {"levels": [[1, 5, 10, 0], [1, 10, 20, 0]]})
    if docked:
        Computer(pico)
    else:
        Line(Wire(pico)).status()
    pico.run("B{wait 70000}BBD95{wait 70000}**{hold #}{release #}{cut}")
    assert not pico.board.sent


def test_a_damaged_or_torn_request_is_ignored_and_a_whole_one_then_answered(pico):
    dock = Computer(pico).line.dock
    whole = request(token_of(pico), dock, "write", "prefs/note", b"abc", None)
    before = dict(pico.board.files.contents)
    meaningful = len(whole.rstrip(b"=\r")) - 1  # Base64's last letter has bits to spare.
    for at in range(meaningful):
        other = b"A" if whole[at : at + 1] != b"A" else b"B"
        for damaged in (other, b"\xff", b"", b"\r"):
            assert not send(pico, whole[:at] + damaged + whole[at + 1 :])
        assert not send(pico, whole[:at] + b"\r")
    assert not send(pico, random.Random(1).randbytes(5000) + b"\r#?\r")
    assert pico.board.files.contents == before
    assert send(pico, whole) and pico.board.files.read("prefs/note") == b"abc"


def test_a_request_that_is_too_long_is_ignored(pico):
    assert not send(pico, request(token_of(pico), 0, "read", "nights/" + "x" * 300, 0))
    dock = Computer(pico).line.dock
    assert not send(pico, request(token_of(pico), dock, "write", "nights/9", bytes(20_000), None))
    assert pico.board.files.read("nights/9") is None
    assert Line(Wire(pico)).status().language == "en"


def test_a_damaged_reply_is_never_believed(pico):
    wire = Wire(pico)
    line, read = Line(wire), wire.read
    wire.read = lambda size: read(size).replace(b"en", b"ja")
    with pytest.raises(LinkLost):
        line.status()


@pytest.mark.parametrize(
    "path",
    [
        "main.py",
        "oya-code",
        "oya-a/oya.pack",
        "/main.py",
        "nights/../main.py",
        "nights/..",
        "live/",
    ],
)
def test_a_docked_computer_cannot_change_anything_but_the_saved_data(pico, path):
    line, files = Computer(pico).line, pico.board.files
    files.write(path, b"code")
    before = dict(files.contents)
    for change in (
        ("write", path, b"other", None),
        ("remove", path),
        ("rename", path, "prefs/note"),
        ("rename", "prefs/device", path),
    ):
        with pytest.raises(OSError, match="could not"):
            line.ask(*change)
    assert files.contents == before


def test_a_computer_that_has_not_docked_cannot_change_even_that(pico):
    line, before = Line(Wire(pico)), dict(pico.board.files.contents)
    for change in (("write", "prefs/device", b"", None), ("remove", "prefs/device")):
        with pytest.raises(OSError, match="could not"):
            line.ask(*change)
    assert pico.board.files.contents == before


def with_a_hand_open(pico):
    """The computer, and the picture of the hand."""
    computer, closed = Computer(pico), pico.picture
    pico.set_key("#", True)
    computer.wait()
    computer.wait(400)
    assert any(pico.picture) and pico.picture != closed
    return computer, pico.picture


def test_an_open_hand_goes_dark_when_its_key_comes_up_during_a_stall(pico):
    computer, hand = with_a_hand_open(pico)
    pico.wait(1000)
    assert pico.picture == hand
    pico.set_key("#", False)
    assert not any(pico.picture)
    seen = []
    computer.wire.before_message = lambda _: seen.append(pico.picture)
    computer.wait(1000)
    assert hand not in seen and any(pico.picture) and pico.picture != hand


def test_so_does_one_whose_computer_stalls_after_hearing_of_the_key(pico):
    computer, hand = with_a_hand_open(pico)
    pico.set_key("#", False)
    computer.wire.breaks_at, computer.wire.loses_reply = len(computer.wire.messages), True
    with pytest.raises(LinkLost):
        computer.wait()
    pico.wait(700)
    assert not any(pico.picture)
    pico.wait(4000)
    assert "Cho" in pico.text and pico.picture != hand


def test_a_full_flash_is_told_on_the_pico_and_the_phone_and_loses_nothing(pico, mocker):
    computer = Computer(pico)
    computer.let_in("cho", 2)
    before, turn = dict(pico.board.files.contents), pico.picture
    full = OSError(errno.ENOSPC, "the flash is full")
    write = mocker.patch.object(pico.board.files, "write", side_effect=full)
    for act in (lambda: computer.press("B"), lambda: computer.tap("cho", "call")):
        act()
        assert any("Storage is full" in str(row) for row in computer.dock.app.canvas.drawn)
        assert pico.picture == bytes(computer.dock.app.canvas.frame)
        computer.press("#")
        assert pico.picture == turn and computer.news.view["turn"] == 2
    assert (
        computer.news.screens["cho"].refusal[1] == ["unsaved"]
        and pico.board.files.contents == before
    )
    mocker.stop(write)
    computer.tap("cho", "call")
    assert on_the_flash(pico).view(PUBLIC)["totals"] == [995, 990, 990]


def test_the_pages_say_when_a_docked_table_shows_an_error(pico, mocker):
    source = docking(Requests(), Line(Wire(pico)))
    before = next(source)
    write = mocker.patch.object(pico.board.files, "write", side_effect=OSError(errno.ENOSPC))
    pico.tap("B")
    assert next(source).kind == "fault"
    mocker.stop(write)
    pico.tap("#")
    assert next(source) == before
