import io
import random

import pytest
from PIL import Image

from oya_host.sim.oled import Oled, UnknownCommand, png
from oya_host.sim.oled_commands import ARGUMENTS

KINDS = tuple(ARGUMENTS)
FRAME = random.Random(1).randbytes(1024)
UPRIGHT_AND_ON, CHARGE_PUMP_ON = (0xA1, 0xC8, 0xAF), (0x8D, 0x14)


def command(oled, *codes):
    oled.writeto(oled.address, bytes([0, *codes]))


def data(oled, values):
    oled.writeto(oled.address, b"\x40" + bytes(values))


def showing(frame, kind="ssd1306", forgiving=False):
    oled = Oled(kind, forgiving=forgiving)
    command(oled, *CHARGE_PUMP_ON * (kind == "ssd1306"), *UPRIGHT_AND_ON)
    for page in range(8):
        command(oled, 0xB0 + page, 2 if kind == "sh1106" else 0, 0x10)
        data(oled, frame[page * 128 :][:128])
    return oled


def lit_pixels(picture):
    return {(x, y) for x in range(128) for y in range(64) if picture[y // 8 * 128 + x] >> y % 8 & 1}


@pytest.mark.parametrize("kind", KINDS)
def test_page_by_page_writes_show_on_every_controller(kind):
    assert showing(FRAME, kind).picture == FRAME


@pytest.mark.parametrize("kind", KINDS)
def test_a_frame_in_one_write_needs_horizontal_addressing_which_sh1106_lacks(kind):
    oled = showing(bytes(1024), kind, forgiving=True)
    command(oled, 0x20, 0, 0x21, 0, 127, 0x22, 0, 7)
    data(oled, FRAME)
    assert (oled.picture == FRAME) == (kind != "sh1106")


def test_a_window_fills_across_and_wraps():
    oled = showing(bytes(1024))
    command(oled, 0x20, 0, 0x21, 10, 11, 0x22, 2, 3)
    data(oled, [1, 2, 3, 4, 5])
    expected = bytearray(1024)
    expected[266:268], expected[394:396] = [5, 2], [3, 4]
    assert oled.picture == expected


@pytest.mark.parametrize("kind", KINDS)
def test_byte_by_byte_equals_whole_transactions(kind):
    chance = random.Random(2)
    whole, bytewise = (showing(FRAME, kind, forgiving=True) for _ in range(2))
    codes = [0x20, 0x21, 0x22, 0xA0, 0xA1, 0xA6, 0xA7, *range(0xB0, 0xB8), *range(0x19)]
    for _ in range(150):
        message = bytes([0x80, chance.choice(codes), 0x80, chance.choice(codes), 0x40])
        message += chance.randbytes(chance.randrange(150))
        before = whole.picture
        whole.writeto(0x3C, message)
        bytewise.start(0x3C)
        changes = [bytewise.write(byte) for byte in message]
        assert bytewise.picture == whole.picture
        assert any(changes) or whole.picture == before


def test_only_its_own_address_answers():
    oled = Oled(address=0x3D)
    assert oled.writeto(0x3D, b"") == 0
    with pytest.raises(OSError):
        oled.writeto(0x3C, b"")


def test_a_replugged_display_is_dark_until_set_up_and_has_lost_its_memory():
    oled = showing(FRAME)
    oled.plugged = False
    with pytest.raises(OSError):
        command(oled, 0xAF)
    oled.plugged = True
    command(oled, 0xAF)
    assert oled.on and not any(oled.picture)  # the charge pump is off
    command(oled, *CHARGE_PUMP_ON, *UPRIGHT_AND_ON)
    assert any(oled.picture) and oled.picture != FRAME


def test_contrast_inversion_rotation_and_sleep():
    oled = showing(b"\x02" + bytes(1023), "sh1106")
    command(oled, 0x81)
    command(oled, 0xAE)  # an argument may come in a transaction of its own
    assert (oled.contrast, oled.on) == (0xAE, True)
    command(oled, 0xA0, 0xC0)
    assert lit_pixels(oled.picture) == {(127, 62)}
    command(oled, 0xA7)
    assert len(lit_pixels(oled.picture)) == 128 * 64 - 1
    command(oled, 0xAE)
    assert not any(oled.picture)


@pytest.mark.parametrize(
    ("kind", "codes"),
    [
        ("sh1106", [0x20]),
        ("sh1106", [0x21]),
        ("sh1106", [0x22]),
        ("sh1106", [0x8D]),
        ("sh1106", [0xAD, 0x30]),
        ("ssd1309", [0x8D]),
        ("ssd1309", [0xAD]),
        ("ssd1306", [0x32]),
        ("ssd1306", [0xFD]),
        ("ssd1306", [0x20, 1]),
        ("ssd1306", [0x20, 3]),
        ("ssd1306", [0x2F]),
    ],
)
def test_a_command_that_the_controller_lacks_or_the_model_cannot_show_fails(kind, codes):
    with pytest.raises(UnknownCommand, match=bytes(codes).hex(" ")):
        command(Oled(kind), *codes)


def test_an_sh1106_takes_the_end_of_a_column_window_for_start_line_63():
    oled = showing(b"\x01" + bytes(1022) + b"\x80", "sh1106", forgiving=True)
    command(oled, 0x21, 0x00, 0x7F)
    assert lit_pixels(oled.picture) == {(0, 1), (127, 0)}


# The SSD1306 datasheet's tables of offset, start line and multiplex ratio give the row of memory
# on each COM line. COM0 is at the bottom of a module's glass.
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("codes", "row", "com"),
    [
        ([0xC0], 0, 0),
        ([0xC0, 0xD3, 8], 8, 0),
        ([0xC0, 0x48], 8, 0),
        ([0xC0, 0xA8, 55, 0xD3, 8], 0, 56),
        ([0xC0, 0xA8, 55], 56, None),
        ([0xC8, 0xD3, 8], 7, 0),
        ([0xC8, 0x48], 7, 0),
        ([0xC8, 0xA8, 47], 47, 0),
        ([0xC8, 0xA8, 47, 0xD3, 8], 47, 8),
        ([0xC0, 0xDA, 0x02], 32, 1),
    ],
)
def test_rows_reach_the_lines_that_the_scan_settings_choose(kind, codes, row, com):
    frame = bytearray(1024)
    frame[row // 8 * 128] = 1 << row % 8
    oled = showing(frame, kind)
    command(oled, *codes)
    assert lit_pixels(oled.picture) == (set() if com is None else {(0, 63 - com)})


@pytest.mark.parametrize("kind", ["ssd1306", "ssd1309"])
def test_a_solomon_controller_mirrors_only_the_data_that_follows(kind):
    oled = showing(b"\x01" + bytes(1023), kind)
    command(oled, 0xA0, 0xB0, 0x00, 0x10)
    data(oled, [2, 4])
    assert lit_pixels(oled.picture) == {(0, 0), (127, 1), (126, 2)}


def test_an_sh1106_is_dark_without_its_converter():
    oled = showing(FRAME, "sh1106")
    command(oled, 0xAD, 0x8A)
    assert not any(oled.picture)
    command(oled, 0xAD, 0x8B)
    assert oled.picture == FRAME


def test_a_locked_ssd1309_takes_nothing_but_its_key():
    oled = showing(FRAME, "ssd1309")
    command(oled, 0xFD, 0x16, 0xAE)
    data(oled, bytes(128))
    assert oled.picture == FRAME
    command(oled, 0xFD, 0x12, 0xAE)
    assert not any(oled.picture)


def test_png_has_every_pixel_in_place():
    image = Image.open(io.BytesIO(png(FRAME, 3)))
    assert image.size == (384, 192)
    lit = {(x, y) for x in range(128) for y in range(64) if image.getpixel((3 * x + 2, 3 * y))}
    assert lit == lit_pixels(FRAME)
