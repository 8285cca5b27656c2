"""Watching the emulated Pico: a spectator, a computer that stops reading, and a bug's traceback."""

import itertools

import pytest

from oya_device import link
from oya_host.chip import image_of
from oya_host.chip.wire import Wire
from oya_host.device import build
from oya_host.device.link import Link
from oya_host.dock.line import Line, request
from oya_host.dock.spectator import Spectator
from oya_host.web.room.news import News
from oya_host.web.watch import sources
from oya_table.roles import PUBLIC
from support.chip import Pico
from support.saved_nights import oya
from support.serial_port import SerialPort
from support.table import seated

pytestmark = pytest.mark.slow_chip

HELLOS = (link.HELLO + b"\r") * 300  # Their answers alone would overfill MicroPython's buffer.


def twins(installed):
    """The same hand on CPython and on the chip."""
    table = seated("holdem", 10, language="ja", names=[f"なまえ{n}" for n in range(10)])
    table.run("#B")
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    return table, pico


def call(table, pico):
    table.tap("B")
    taken = pico.press("B")
    assert pico.oled.picture == table.picture
    return taken


def test_a_spectator_follows_the_hand_cannot_change_it_and_leaves_room_for_mpremote(
    installed, mocker
):
    table, pico = twins(installed)
    line = Line(Wire(pico))
    spectator = Spectator(line)
    for _ in range(2):
        call(table, pico)
        assert spectator.news().view == table.app.table.view(PUBLIC)

    before = pico.flash.image
    head = next(path for path in pico.files() if path.startswith("live/"))
    for change in (["write", head, b"", None], ["rename", head, "live/x"], ["remove", head]):
        with pytest.raises(OSError, match="could not"):
            line.ask(*change)

    mocker.patch.object(sources, "READ_SECONDS", 1)  # The emulator is far slower than life.
    with SerialPort(pico) as port:
        source = sources.from_port(port.url, sources.watching)
        news = next(told for told in itertools.islice(source, 5) if isinstance(told, News))
        source.close()
        assert news.view == table.app.table.view(PUBLIC)
        assert pico.flash.image == before and pico.oled.picture == table.picture
        with Link(port.url) as board:
            assert board.read([head]) == {head: table.board.files.contents[head]}


def test_a_computer_that_stops_reading_delays_no_press(installed):
    table, pico = twins(installed)
    token = Line(Wire(pico))._token
    longest = request(token, 0, "read", "oya-a/oya.pack", 0)

    resume = pico.stop_reading()
    for _ in range(2):
        pico.usb.send(HELLOS + longest * 3)
        pico.run(100)
        pico.settle()
        assert call(table, pico) < 250  # A write that waited would add 500 ms of the chip's time.

    resume()
    assert Spectator(Line(Wire(pico))).news().view == table.app.table.view(PUBLIC)


BUGGY_FILE = "oya_device/screens/night/history.py"
BUG = b"""
def _planted_bug(nobody):
    return nobody.holds_table
_planted_bug(None)
"""


def test_a_bug_is_told_with_its_real_names_and_locks_nobody_out(mocker):
    own = build._own_files()
    own[BUGGY_FILE] += BUG
    mocker.patch.object(build, "_own_files", return_value=own)
    table, pico = twins(build.device_files())
    for key in "D6":
        pico.press(key)
    assert not pico.usb.received
    kept = pico.files()["fault/traceback"]
    assert b"_planted_bug" not in kept and b"holds_table" not in kept  # The build shortens them.

    traceback = pico.fault()
    assert 'File "oya_device/flows.py", in resume' in traceback
    assert 'File "oya_device/screens/routes.py", in history' in traceback
    assert traceback.endswith(
        f'File "{BUGGY_FILE}", in _planted_bug\n'
        "AttributeError: 'NoneType' object has no attribute 'holds_table'"
    )
    assert next(sources.watching(Line(Wire(pico)))).advice.endswith(traceback)

    pico.usb.send(HELLOS)  # Left unread, they would keep mpremote's Ctrl-C out.
    with SerialPort(pico) as port:
        assert traceback in oya("doctor", "--port", port.url)
    pico.run_until(lambda: pico.starts == 2)
    pico.boot()
    assert pico.oled.picture == table.picture
