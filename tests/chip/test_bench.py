"""The emulated Pico itself, running small programs that are not Oya."""

import pytest

from oya_host.chip import files_of, image_of
from oya_host.errors import OyaError
from oya_host.sim.oled import Oled
from support.chip import Pico

SHOW_KEYS = b"""
import time
from machine import I2C, Pin
bus = I2C(0, sda=4, scl=5, freq=400_000)
address = bus.scan()[0]
bus.writeto(address, b"\\x00\\x20\\x00\\xa1\\xc8\\x8d\\x14")
bus.writeto(address, b"\\x40" + b"\\x01" * 1024)
bus.writeto(address, b"\\x00\\x21\\x00\\x03\\x22\\x00\\x00\\xaf")
rows = [Pin(n, Pin.OPEN_DRAIN, value=1) for n in (6, 7, 8, 9)]
columns = [Pin(n, Pin.IN, Pin.PULL_UP) for n in (10, 11, 12, 13)]
while True:
    closed = bytearray(b"\\x40")
    for row in rows:
        row(0)
        closed.append(sum((1 - pin()) << n for n, pin in enumerate(columns)))
        row(1)
    bus.writeto(address, closed)
    time.sleep_ms(20)
"""


def test_contacts_reach_the_pins_and_three_keys_ghost_a_fourth():
    pico = Pico(image_of({"main.py": SHOW_KEYS}), Oled(address=0x3D))
    pico.boot()
    assert pico.oled.picture == bytes(4) + b"\x01" * 1020
    pico.hold("B")
    pico.run(50)
    assert list(pico.oled.picture[:4]) == [0, 8, 0, 0]
    pico.hold("4")
    pico.hold("*")
    pico.run(50)
    assert list(pico.oled.picture[:4]) == [0, 9, 0, 9]
    pico.cut_power()
    assert not any(pico.oled.picture)


def test_a_cut_in_any_write_leaves_the_old_file_or_the_new():
    pico, found = Pico(image_of({"a/saved": b"old" * 300})), []
    pico.on_cut = lambda image: found.append(files_of(image)["a/saved"])
    pico.exec("with open('a/saved', 'w') as file: file.write('new' * 300)")
    assert set(found) == {b"old" * 300, b"new" * 300}
    assert len(found) == 2 * (pico.flash.erases + pico.flash.programs)
    assert pico.flash.erases and pico.awake_ms > 45 * pico.flash.erases


def test_a_reset_runs_main_again_and_keeps_the_flash():
    main = b"import machine\nwith open('n', 'a') as f: f.write('x')\n"
    main += b"if open('n').read() == 'x': machine.reset()"
    pico = Pico(image_of({"main.py": main}))
    pico.run(1000)
    assert (pico.starts, pico.files()["n"]) == (2, b"xx")


def test_an_exception_on_the_chip_is_raised_here():
    with pytest.raises(OyaError, match="ZeroDivisionError"):
        Pico(image_of({})).exec("1 // 0")


@pytest.mark.slow_chip
def test_a_sleep_whose_timer_goes_off_at_once_still_ends():
    # Sleeps end on whole milliseconds, so some of these begin within microseconds of their end.
    code = """
import select, time
nothing = select.poll()
for lead in range(700, 1000, 3):
    while not lead <= time.ticks_us() % 1000 < lead + 25: pass
    nothing.poll(1)
print("awake")
"""
    assert Pico(image_of({})).exec(code, 2000) == "awake\n"


def test_a_cut_in_a_rename_between_folders_hides_no_other_file():
    pico, found = Pico(image_of({"a/x": b"", "moved": b"", "next": b""})), []
    pico.on_cut = lambda image: found.append(sorted(files_of(image)))
    pico.exec("import os; os.rename('moved', 'a/y')")
    assert len(found) == 4
    assert all(f in (["a/x", "moved", "next"], ["a/x", "a/y", "next"]) for f in found)
