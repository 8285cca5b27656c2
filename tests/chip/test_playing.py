"""The built firmware on stock MicroPython, seen only through its keys, display and USB."""

import re
from binascii import crc32

import pytest
from typer.testing import CliRunner

from oya_device.presses import HOLD_MS
from oya_host.chip import image_of
from oya_host.cli import app
from oya_host.device import build
from oya_host.device.link import Link
from oya_host.device.pack import places
from oya_host.device.preflight import with_display
from oya_host.sim.files import MemoryFiles
from oya_host.sim.oled import Oled
from oya_table.storage.shelf import open_live
from support.chip import Pico
from support.same_hand import played
from support.serial_port import SerialPort
from support.table import Table, seated


def take(pico, step):
    if step == "{hold #}":
        pico.hold("#")
        pico.run(HOLD_MS + 20)
    elif step == "{release #}":
        pico.release("#")
    else:
        pico.tap(step)
    pico.run(70)
    pico.settle()
    return pico.oled.picture


def test_a_prebuilt_image_resumes_a_hand_and_takes_a_key(installed):
    saved, steps, pictures = played()
    pico = Pico(image_of(installed | saved))
    pico.boot()
    assert pico.oled.picture == pictures[0]
    assert take(pico, "B") == pictures[steps.index("B") + 1]


@pytest.mark.slow_chip
def test_all_the_names_fit_in_seven_tables(installed):
    """An eighth, after 2,540 names, would need one free piece of 15 KB."""
    paths = [path for path in build.unpacked_files() if path.endswith(".mpy")]
    modules = [path[:-4].replace("/", ".").removesuffix(".__init__") for path in paths]
    modules = [name for name in modules if not name.endswith((".start", ".listed"))]
    code = """
import micropython, sys
sys.path[:] = ["/oya-a"]
__import__("oya_start").prepare("/oya-a")
core = list(sys.modules)
for name in open("/modules"):
    __import__(name.strip())
    sys.modules["oya_device.modules"].unload(core)
micropython.qstr_info()
"""
    files = {path: data for path, data in installed.items() if path != "main.py"}
    printed = Pico(image_of(files | {"modules": "\n".join(modules).encode()})).exec(code)
    assert int(re.search(r"n_qstr=(\d+)", printed)[1]) < 2440


@pytest.mark.slow_chip
def test_every_packed_file_is_read_back_whole(installed):
    unpacked = build.unpacked_files(callers=(), for_the_pack=True)
    place = places(unpacked)
    files = {
        place[path]: crc32(content)
        for path, content in unpacked.items()
        if path.startswith(("oya_device/screens/", "oya_device/text/"))
    }
    code = f"""
import binascii, sys
sys.path.append("oya-a")
from oya_start import Pack
pack = Pack("oya-a/oya.pack")
for path in {list(files)}:
    print(binascii.crc32(pack.open("/" + path, "rb").read()))
"""
    pico = Pico(image_of({path: data for path, data in installed.items() if path != "main.py"}))
    assert list(map(int, pico.exec(code).split())) == list(files.values())


@pytest.mark.slow_chip
def test_flashed_by_mpremote_it_plays_a_hand_through_power_cuts_as_cpython_does(installed):
    saved, steps, pictures = played()
    pico = Pico(image_of(saved))
    with SerialPort(pico) as port:
        CliRunner().invoke(app, ["flash", "--port", port.url], catch_exceptions=False)
    pico.run_until(lambda: pico.starts == 2)
    assert pico.files() == installed | saved
    pico.boot()
    assert pico.oled.picture == pictures[0]
    for number, step in enumerate(steps, 1):
        assert take(pico, step) == pictures[number], f"after step {number}, {step}"
        if number in (5, len(steps)):
            pico.cut_power()
            pico.boot()
            assert pico.oled.picture == pictures[number], f"after a cut at step {number}"


@pytest.mark.slow_chip
def test_a_new_device_reaches_a_decision_on_defaults_and_resumes_with_cards_covered(installed):
    pico = Pico(image_of(installed))
    pico.boot()
    for _ in range(8):
        covered = take(pico, "#")
    twin = Table(MemoryFiles({p: d for p, d in pico.files().items() if p not in installed}))
    assert twin.night.round.turn is not None and twin.picture == covered
    twin.run("{hold #}")
    assert take(pico, "{hold #}") == twin.picture != covered
    pico.cut_power()
    pico.hold("#")
    pico.boot()
    pico.run(2 * HOLD_MS)
    assert pico.oled.picture == covered


@pytest.mark.slow_chip
@pytest.mark.parametrize(("kind", "address"), [("ssd1309", 0x3C), ("sh1106", 0x3D)])
def test_the_other_controllers_show_the_same_picture(installed, kind, address):
    saved, _, pictures = played("ja")
    pico = Pico(image_of(installed | saved | with_display(saved, kind)), Oled(kind, address))
    pico.boot()
    assert pico.oled.picture == pictures[0]


@pytest.mark.slow_chip
def test_with_no_display_it_says_so_and_mpremote_still_connects(installed):
    saved, _, pictures = played()
    pico = Pico(image_of(installed | saved))
    pico.oled.plugged = False
    pico.run_until(lambda: b"no display" in pico.usb.received and pico.led)
    with SerialPort(pico) as port, Link(port.url) as board:
        assert board.read(["live"]) == {p: d for p, d in saved.items() if p.startswith("live/")}
    pico.run_until(lambda: pico.starts == 2)
    pico.oled.plugged = True
    pico.boot()
    assert pico.oled.picture == pictures[0]


@pytest.mark.slow_chip
@pytest.mark.parametrize("game", ["holdem", "blackjack"])
def test_a_hand_against_computers_with_a_hint_and_a_power_cut_goes_as_on_cpython(installed, game):
    twin = seated(game, 3, computers=[0, 3, 2])
    twin.tap("#")
    pico = Pico(image_of(installed | twin.board.files.contents))

    def catch_up():
        twin.wait(6000)
        pico.run_until(lambda: pico.oled.picture == twin.picture, 9000)
        pico.run(700)

    catch_up()
    for key in "#1BBBBBBBBB":
        if twin.night.in_round:
            twin.tap(key)
            pico.tap(key)
            catch_up()
        if key == "1" and game == "holdem":
            twin.run("{cut}")
            pico.cut_power()
            catch_up()
    assert twin.night.played_out
    assert open_live(MemoryFiles(pico.files()), []).steps == twin.journal.steps
