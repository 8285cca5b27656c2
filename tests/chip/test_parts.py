"""Worn keys and other makers' boards, on the emulated Pico."""

import pytest

from oya_host.chip import image_of
from oya_host.errors import OyaError
from support.chip import Pico
from support.table import seated

pytestmark = pytest.mark.slow_chip

BOARD = """
from oya_device.hal.pico import Pico
board = Pico(loader=None)
def changes():
    while (contacts := board.keys()) is not None:
        print(contacts)
"""
ONE, FIVE = 1 << 0, 1 << 5


def with_board(unpacked, **options):
    pico = Pico(image_of(unpacked), **options)
    pico.exec(BOARD)
    pico.run(50)
    assert changes(pico) == [0]
    return pico


def changes(pico):
    return [int(word) for word in pico.exec("changes()", fresh=False).split()]


@pytest.fixture(scope="module")
def pico(uf2, unpacked):
    return with_board(unpacked)


def test_25_ms_of_chatter_on_release_is_one_press(pico):
    for number in range(40):
        pico.keypad.bounce_ms = 5
        pico.hold("5")
        pico.keypad.bounce_ms = 25
        pico.release("5", 35 + number)
        pico.run(140)
        assert changes(pico) == [FIVE, 0]


def test_a_key_pressed_while_another_chatters_counts_once_and_so_does_that_one(pico):
    for number in range(40):
        pico.keypad.bounce_ms = 5
        pico.hold("1")
        pico.tap("5", 45 + number, hold_ms=80)
        pico.keypad.bounce_ms = 25
        pico.release("1", 60)
        pico.run(220)
        seen = changes(pico)
        assert seen in ([ONE, ONE | FIVE, FIVE, 0], [ONE, 0, FIVE, 0], [ONE, FIVE, 0])


@pytest.mark.parametrize("held", [False, True])
def test_one_noisy_sample_neither_presses_nor_releases(pico, held):
    pico.keypad.bounce_ms = 0
    pico.keypad.move("5", held)
    for number in range(20):  # a scan takes 1 ms, so these fall all through it
        pico.keypad.move("5", not held, 40 + 5.05 * number)
        pico.keypad.move("5", held, 40.9 + 5.05 * number)
    pico.release("5", 150)
    pico.run(200)
    assert changes(pico) == [FIVE, 0] * held


def test_a_press_is_reported_within_three_scans(pico):
    pico.keypad.bounce_ms = 0
    reports = pico.core.mcu.pio[0].machines[0].rx_fifo
    pico.tap("5")
    pico.run(3)
    assert not reports.empty
    pico.run(100)
    assert changes(pico) == [FIVE, 0]


@pytest.mark.parametrize("volts", [2.9, 5.5])
@pytest.mark.parametrize("sensing", ["divided", "gated"])
def test_a_pico_and_a_pico_w_measure_their_supply_and_leave_the_led_as_it_was(
    unpacked, sensing, volts
):
    pico = with_board(unpacked, volts=volts, sensing=sensing)
    for lit in (False, True):
        said = pico.exec(f"board.led({lit})\nprint(board.supply_millivolts())", fresh=False)
        assert (int(said), pico.led) == (pytest.approx(1000 * volts, abs=10), lit)


def test_a_look_alike_with_no_led_and_a_floating_pin_starts_and_shows_no_battery_sign(installed):
    table = seated("holdem")
    pico = Pico(image_of(installed | table.board.files.contents), sensing="floating")
    flash = pico.core.mcu.flash
    flash[bytes(flash[: 1 << 20]).index(b"\0LED\0") + 3] = ord("X")  # its build lacks that name
    pico.boot()
    pico.run(6000)
    assert pico.oled.picture == table.picture
    with pytest.raises(OyaError, match='unknown named pin "LED"'):
        pico.exec("import machine\nmachine.Pin('LED')")
