"""Start the installed copy of Oya. An update rewrites only the pointer, by one rename."""

import sys

# For the SSD1306, SSD1309 and SH1106 alike: pump on, page addressing, upright, and on.
_DISPLAY_ON = b"\x00\x8d\x14\x20\x02\xa1\xc8\xaf"
# An SH1106 has this many more columns. The others wrap them round, over the start of the row.
_MARGIN = 4


def ask_for_flash() -> None:
    """An update was cut short, and this file is all of Oya that is left."""
    import framebuf
    import machine

    frame = bytearray(1024)
    pixels = framebuf.FrameBuffer(frame, 128, 64, framebuf.MONO_VLSB)
    for row, line in enumerate(("Nights are safe", "To finish, run", "oya flash again")):
        pixels.text(line, _MARGIN, 12 + 16 * row)
    machine.Pin(3, machine.Pin.OUT, value=1)
    bus = machine.I2C(0, sda=4, scl=5)
    for address in bus.scan():
        bus.writeto(address, _DISPLAY_ON)
        for page in range(8):
            bus.writeto(address, bytes((0, 0xB0 | page, 0, 0x10)))
            bus.writeto(address, b"\x40" + frame[128 * page : 128 * (page + 1)] + bytes(_MARGIN))


def code_folder() -> str:
    with open("/oya-code") as pointer:  # As a global, even the closed file would hold 1 KB.
        return "/" + pointer.read().strip()


try:
    folder = code_folder()
except OSError:
    ask_for_flash()
else:
    sys.path[:] = [folder]
    __import__("oya_start").prepare(folder)()
