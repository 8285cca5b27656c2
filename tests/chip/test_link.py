"""The real mpremote against the emulated Pico, with small stand-ins for Oya's code."""

import random

import pytest

from oya_device.layout import BLOCK, BLOCKS
from oya_host.chip import files_of, image_of
from oya_host.chip.image import mounted
from oya_host.device import bootsel, build, swap
from oya_host.device.identity import identify
from oya_host.device.install import Installation
from oya_host.device.link import Link, entry_of, mpremote
from oya_host.errors import OyaError
from oya_host.runtimes import Suite
from oya_host.sim.oled import Oled
from support.chip import Pico
from support.saved_nights import oya
from support.serial_port import SerialPort
from support.table import seated

pytestmark = pytest.mark.slow_chip

NOISE = random.Random(1).randbytes(9000)
NIGHT = {"nights/1-0": NOISE[:700], "prefs/device": b"\x03\x04\r\n"}


def version(name):
    start = (
        f"import lib.part\ndef prepare(_): return lambda: print('running', lib.part.NAME, {name!r})"
    )
    sources = {"oya_start.py": start.encode(), "lib/part.py": f"NAME = {name!r}".encode()}
    return build.compiled(sources) | {"same.bin": NOISE[:600], f"{name}/only.bin": NOISE[:5]}


def installed_as(name, folder):
    code = {f"{folder}/{path}": content for path, content in version(name).items()}
    return {"main.py": build.main_file(), "oya-code": folder.encode(), **code}


def started(image):
    pico = Pico(image)
    pico.run_until(lambda: b">>>" in pico.usb.received)
    return pico.usb.received.decode()


def update(port, progress=lambda *_: None):
    with Link(port.url) as board:
        return Installation(board).run(build.main_file(), version("new"), progress)


def test_files_go_there_and_back_unchanged_and_the_device_restarts():
    files = NIGHT | {"nights/big": NOISE, "damaged/empty": b"", "live/it's 夜": b"x"}
    pico = Pico(image_of({"other.txt": b"not ours"}))
    with SerialPort(pico) as port, Link(port.url) as board:
        board.write(files)
        assert board.read() == files
        board.remove(["nights", "live/never there"])
        assert board.listing(["nights", "prefs"]) == {"prefs/device": entry_of(b"\x03\x04\r\n")}
        with pytest.raises(OyaError, match="ZeroDivisionError"):
            board.exec("1 // 0")
    pico.run_until(lambda: pico.starts == 2)


def test_a_power_cut_in_any_write_of_an_update_leaves_one_whole_version():
    old, new = installed_as("old", "oya-a"), installed_as("new", "oya-b")
    pico, images = Pico(image_of(old | NIGHT)), {}
    pico.on_cut = lambda image: images.setdefault(frozenset(files_of(image).items()), image)
    with SerialPort(pico) as port:
        update(port)
    assert pico.files() == new | NIGHT
    assert len(images) > len(new)
    for files, image in images.items():
        name, whole = ("new", new) if ("oya-code", b"oya-b") in files else ("old", old)
        assert files >= (whole | NIGHT).items()
        assert f"running {name} {name}" in started(image)


def with_two_blocks_left(files):
    image = bytearray(image_of(files | {"filler": bytes(250 * BLOCK)}))
    spare = BLOCKS - mounted(image).used_block_count
    return files | {"filler": bytes((250 + spare - 2) * BLOCK)}


def test_an_update_in_place_that_is_cut_short_asks_to_be_run_again_and_then_finishes():
    old = installed_as("old", "oya-a") | {"oya-a/large": bytes(30 * BLOCK)}
    new, files = installed_as("new", "oya-b"), with_two_blocks_left(old | NIGHT)
    others = {path: data for path, data in files.items() if path not in old}
    pico, images = Pico(image_of(files)), {}
    pico.on_cut = lambda image: images.setdefault(frozenset(files_of(image).items()), image)
    with SerialPort(pico) as port:
        update(port)
    assert pico.files() == new | others

    half_written = []
    for left, image in images.items():
        assert left >= others.items()
        if not (left >= old.items() or left >= new.items()):
            assert "oya-code" not in dict(left)
            half_written.append(image)
    pico, bare = Pico(half_written[-2]), Pico(image_of({"main.py": build.main_file()}))
    pico.boot()
    bare.boot()
    assert pico.oled.picture == bare.oled.picture  # It is the request, which main.py draws alone.
    with SerialPort(pico) as port:
        assert update(port)
    assert pico.files() == installed_as("new", "oya-a") | others
    assert "running new new" in started(pico.flash.image)


@pytest.mark.parametrize(("kind", "shift"), [("ssd1306", 0), ("ssd1309", 0), ("sh1106", 2)])
def test_the_request_to_flash_again_is_whole_on_every_display(kind, shift):
    """main.py cannot know the controller, so it also sends commands that only another has."""
    pico = Pico(image_of({"main.py": build.main_file()}), Oled(kind, forgiving=True))
    pico.boot()
    code = f"""
import framebuf
frame = bytearray(1024)
pixels = framebuf.FrameBuffer(frame, 128, 64, framebuf.MONO_VLSB)
pixels.text("Nights are safe", {4 - shift}, 12)
pixels.text("To finish, run", {4 - shift}, 28)
pixels.text("oya flash again", {4 - shift}, 44)
print(frame.hex())
"""
    shown = pico.oled.picture
    assert shown == bytes.fromhex(pico.exec(code))


def test_an_update_stopped_at_the_computer_restarts_the_old_code_and_can_be_finished():
    def interrupt(done, total):
        raise KeyboardInterrupt

    pico = Pico(image_of(installed_as("old", "oya-b") | NIGHT))
    with SerialPort(pico) as port, pytest.raises(KeyboardInterrupt):
        update(port, interrupt)
    pico.run_until(lambda: pico.starts == 2)
    pico.cut_power()  # The port may have swallowed what that start printed.
    pico.run_until(lambda: b"running old old" in pico.usb.received)
    with SerialPort(pico) as port:
        assert update(port)
    assert pico.files() == installed_as("new", "oya-a") | NIGHT


def test_a_board_that_hangs_is_given_up_and_restarted():
    pico = Pico(image_of({}))
    with SerialPort(pico) as port, pytest.raises(OyaError, match="fell silent"):  # noqa: SIM117
        with Link(port.url, patience=15) as board:
            board.exec("import time\nwhile True: time.sleep(1)")
    pico.run_until(lambda: pico.starts == 2)


def test_tests_run_alike_on_chip_and_device_and_write_nothing(tmp_path):
    source = "from oya_engine import cards\ndef test_a(): pass\ndef test_b(): assert not cards\n"
    (tmp_path / "test_two.py").write_text(source)
    suite, pico = Suite(tmp_path), Pico(image_of(NIGHT))
    before = pico.flash.image
    with SerialPort(pico) as port:
        outcomes = list(suite.on_device(port.url))
    assert [(name, "AssertionError" in traceback) for name, traceback in outcomes] == [
        ("test_two.test_a", False),
        ("test_two.test_b", True),
    ]
    assert outcomes == list(suite.on_chip())
    assert pico.flash.image == before


def test_a_pico_too_slow_for_the_first_try_is_pulled_from_all_the_same(tmp_path, mocker):
    table = seated("holdem")
    table.tap("#")
    pico, failure = Pico(image_of(table.board.files.contents)), mpremote._failure

    def wake(*details):
        mocker.patch.object(mpremote, "_failure", failure)
        port.lock.release()
        return failure(*details)

    with SerialPort(pico) as port:
        # It stands still until mpremote has given up once, then meets what that one sent.
        port.lock.acquire()
        mocker.patch.object(mpremote, "_failure", wake)
        oya("pull", "--port", port.url, "--out", tmp_path / "records")
    assert len(list(tmp_path.glob("records/*.oya"))) == 1


def test_swapping_micropython_puts_every_file_back_on_a_fresh_file_system(tmp_path, mocker):
    """The emulator has no wireless image and no BOOTSEL drive, so both are stood in for."""
    saved, others = seated().board.files.contents, {"lib/other.py": NOISE[:900]}
    pico = Pico(image_of(installed_as("old", "oya-b") | saved | others))
    mocker.patch.object(build, "code_files", return_value=version("new"))
    mocker.patch.object(swap, "identify", identify)
    mocker.patch(
        "oya_host.device.identity.identify", lambda board: identify(board)._replace(wireless=True)
    )

    def restarted(*_):
        with port.lock:
            pico.run_until(lambda: pico.starts == 2)
        return tmp_path

    def install_micropython(drive, image):
        with port.lock:
            pico.flash.image = image_of({"stale": b"of an earlier file system"})
            pico.reset()
            pico.run(500)
        return port.url

    mocker.patch.object(bootsel, "newcomer", restarted)
    mocker.patch.object(bootsel, "install_micropython", install_micropython)
    with SerialPort(pico) as port:
        oya("flash", "--port", port.url, "--yes")
    assert pico.files() == installed_as("new", "oya-a") | saved | others
