"""The built firmware on stock MicroPython, seen only through its keys, display and USB."""

import json
import re
import zlib
from binascii import crc32

import pytest
from typer.testing import CliRunner

from oya_device import layout
from oya_device.hal.keypad import DOUBLE_MS, TAPPING_MS
from oya_device.presses import HOLD_MS
from oya_host.chip import image_of
from oya_host.cli import app
from oya_host.device import build
from oya_host.device.joining import module_name
from oya_host.device.link import Link
from oya_host.device.preflight import with_display
from oya_host.device.tracebacks import RealNames
from oya_host.sim.files import MemoryFiles
from oya_host.sim.oled import Oled
from oya_table.storage.shelf import open_live
from support.chip import Pico
from support.same_hand import played
from support.serial_port import SerialPort
from support.table import Table, seated


def take(pico, step):
    if step == "{hold #}":
        pico.run(DOUBLE_MS)  # It may follow a tap of the same key.
        pico.hold("#")
        pico.run(HOLD_MS + 20)
    elif step == "{release #}":
        pico.release("#")
    else:
        pico.press(step)
        return pico.oled.picture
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
def test_all_the_names_fit_in_seven_tables(mocker):
    """An eighth, after 2,540 names, would need one free piece of 15 KB."""
    naming = mocker.spy(build, "ModuleNames")
    installed = build.device_files()
    names = RealNames(*json.loads(zlib.decompress(installed[f"oya-a/{layout.NAMES}"])))
    modules = [naming.spy_return.short(module_name(path)) for path in names.files.values()]
    code = """
import micropython, sys
sys.path[:] = ["/oya-a"]
__import__("oya_start").prepare("/oya-a")
core = list(sys.modules)
for name in open("/modules"):
    __import__(name.strip())
    for loaded in [loaded for loaded in sys.modules if loaded not in core]:
        package, _, module = loaded.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
        del sys.modules[loaded]
micropython.qstr_info()
"""
    files = {path: data for path, data in installed.items() if path != "main.py"}
    printed = Pico(image_of(files | {"modules": "\n".join(modules).encode()})).exec(code)
    assert int(re.search(r"n_qstr=(\d+)", printed)[1]) < 2440


@pytest.mark.slow_chip
def test_every_packed_file_is_read_back_whole(mocker):
    packing = mocker.spy(build, "pack")
    installed = build.device_files()
    files = {path: crc32(content) for path, content in packing.call_args.args[0].items()}
    code = """
import binascii, sys
sys.path.append("oya-a")
from oya_start import Pack
pack = Pack("oya-a/oya.pack")
for path in open("/paths"):
    print(binascii.crc32(pack.open("/" + path.strip(), "rb").read()))
"""
    del installed["main.py"]
    pico = Pico(image_of(installed | {"paths": "\n".join(files).encode()}))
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


DEEPEST_CHOICES = [
    "# # 2 3# 1 22# # 2 #",  # a new night of hold'em for three, with a typed name and real cards
    "# AA",  # Everyone folds to the big blind.
    "D23# 1 5# 2 5A# #",  # The round is corrected, so that the small blind has won it.
    "D39 2 1 #",  # Stud is mixed in after each orbit.
    "D36 1 20# 3 2 70# 30# # 1 #",  # a tournament, with the host's own prizes in dollars
    "# 1 # 1 1 20# ### # #",  # Its clock's first level is made longer, and it starts.
]


@pytest.mark.slow_chip
def test_the_deepest_choices_of_the_host_fit_on_the_stack(installed):
    twin, pico = Table(), Pico(image_of(installed))
    pico.boot()
    for keys in DEEPEST_CHOICES:
        for key in keys.replace(" ", ""):
            twin.tap(key)
            pico.press(key)
            assert not pico.fault(), pico.fault()
    kept = open_live(MemoryFiles(pico.files()), [])
    assert kept.steps[1:] == twin.journal.steps[1:]
    assert {"correct", "mix", "tournament", "clock"} <= {e[0] for step in kept.steps for e in step}


@pytest.mark.slow_chip
@pytest.mark.parametrize(("kind", "address"), [("ssd1309", 0x3C), ("sh1106", 0x3D)])
def test_the_other_controllers_show_the_same_picture(installed, kind, address):
    saved, _, pictures = played("ja")
    pico = Pico(image_of(installed | saved | with_display(saved, kind)), Oled(kind, address))
    pico.boot()
    assert pico.oled.picture == pictures[0]


@pytest.mark.slow_chip
def test_with_no_display_its_led_blinks_and_mpremote_still_connects(installed):
    saved, _, pictures = played()
    pico = Pico(image_of(installed | saved))
    pico.oled.plugged = False
    pico.run_until(lambda: pico.led)
    pico.run_until(lambda: not pico.led)
    assert not pico.usb.received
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
        pico.run(TAPPING_MS)  # Until then, a key may be taken for one that hurries a computer.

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
