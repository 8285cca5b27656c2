"""The watch line on the emulated Pico, with a computer that reads it and one that has stopped."""

import struct
import zlib

import pytest
from oya_host.web.watch.line import REQUEST, table_in

from oya_host.chip import image_of
from oya_host.web.watch.sources import ask, from_port
from support.chip import Pico
from support.serial_port import SerialPort
from support.table import seated

pytestmark = pytest.mark.slow_chip


def twins(installed, keys, **settings):
    """The same night on CPython and on the chip."""
    table = seated("holdem", 10, 1_000_000, **settings)
    table.run(keys)
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    return table, pico


def stop_reading(pico):
    """A computer with full buffers leaves the chip's packet unanswered. Returns the way back."""
    usb = pico.core.mcu.usb_ctrl
    finish, unanswered = usb._indicate_buffer_ready, []

    def refuse(endpoint, out):
        if endpoint and not out:
            unanswered.append(endpoint)
        else:
            finish(endpoint, out)

    def resume():
        usb._indicate_buffer_ready = finish
        for endpoint in unanswered:
            finish(endpoint, False)

    usb._indicate_buffer_ready = refuse
    return resume


def lines_from(pico):
    pico.run_until(lambda: pico.usb.received.endswith(b"\n"))
    lines = pico.usb.received.splitlines()
    pico.usb.received.clear()
    return [table_in(bytes(line)) for line in lines]


def test_a_reader_that_stops_reading_delays_no_press_and_tears_no_line(installed):
    table, pico = twins(installed, "#B", language="ja", names=[f"なまえ{n}" for n in range(10)])
    pico.usb.send(REQUEST)
    first = ask(table)
    assert lines_from(pico) == [first]

    resume = stop_reading(pico)
    for _ in range(3):
        pico.usb.send(REQUEST)
        pico.run(100)
        table.tap("B")
        assert pico.press("B") < 250  # a write that waited would add 500 ms of the chip's time
        assert pico.oled.picture == table.picture
    assert b"\n" not in pico.usb.received

    resume()
    assert lines_from(pico) == [first]
    pico.usb.send(REQUEST)
    assert lines_from(pico) == [ask(table)]


def test_a_result_is_read_through_pyserial(installed):
    table, pico = twins(installed, "#" + "B" * 40)
    with SerialPort(pico) as port:
        source = from_port(port.url)
        told = next(news for news, _ in zip(source, range(60), strict=False) if "seats" in news)
        source.close()
    assert told["result"] and told == ask(table)
    assert pico.oled.picture == table.picture


def test_requests_left_unanswered_by_the_error_screen_do_not_lock_mpremote_out(installed):
    from_a_later_oya = struct.pack("<2sBI", b"OY", 255, zlib.crc32(b"{}", 255)) + b"{}"
    pico = Pico(image_of(installed | {"prefs/device": from_a_later_oya}))
    pico.boot()
    pico.usb.send(REQUEST * 300)  # more than MicroPython's buffers hold
    assert pico.exec("print(6 * 7)") == "42\n"
