"""Looking a device over. Nothing on it is changed."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from oya_device import VERSION, layout
from oya_device.hal import pins
from oya_device.start import PACK
from oya_host.device import bootsel
from oya_host.device.build import MAIN
from oya_host.device.identity import identify
from oya_host.device.install import Installation
from oya_host.device.link import Link, ports
from oya_host.device.saved.boards import Board, visit
from oya_host.device.saved.documents import Drafts
from oya_host.device.saved.nights import Shelf
from oya_host.device.tracebacks import last_fault
from oya_host.errors import OyaError
from oya_table.storage.layout import LIVE, NIGHTS, PREFS

_LEAST_BLOCKS = 8  # a long night's worth

# The installed version is read as the firmware is, from its mounted pack.
_VERSION = """
import sys
sys.path[:] = [{folder!r}]
os.mount(__import__('oya_start').Pack({folder!r} + '/' + {pack!r}), '/doctor')
sys.path[:] = ['/doctor']
print(__import__('oya_device').VERSION)
"""
# An empty command: the display answers it and does nothing.
_DISPLAY = f"""
import machine
machine.Pin({pins.DISPLAY_RESET}, machine.Pin.OUT, value=1)
bus = machine.I2C({pins.I2C_BUS}, sda={pins.SDA}, scl={pins.SCL}, freq={pins.I2C_HZ})
for address in {pins.DISPLAY_ADDRESSES}:
    try:
        bus.writeto(address, b'\\x80\\xe3')
        print(hex(address))
    except OSError:
        pass
"""
_NO_ANSWER = (
    f"no answer; check SDA to GP{pins.SDA}, SCL to GP{pins.SCL}, VCC to 3V3 and GND to GND (some "
    'modules swap the last two). Many 2.42" SSD1309 modules never answer as sold, because of a '
    'diode on SDA: bridge D2 on the back with solder, or use a 1.3" or 0.96" display'
)


class Finding(NamedTuple):
    subject: str
    text: str  # for a fault, its cause and cure
    sound: bool = True


def examine(port: str | None, flash: Path | None) -> Iterator[Finding]:
    yield Finding("Computer", f"oya {VERSION}")
    try:
        if not (port or flash or ports.pico_ports()) and (drives := bootsel.drives()):
            name = bootsel.chip_of(drives[0]).board
            raise OyaError(f"a {name} is waiting in BOOTSEL mode at {drives[0]}; run `oya flash`")
        with visit(port, flash) as board:
            if isinstance(board, Link):
                yield from _pico(board)
            else:
                yield Finding("Board", f"the simulator's folder {flash}")
                yield _room(board)
            yield from _saved(board)
    except OyaError as error:
        yield Finding("Board", str(error), False)


def _pico(board: Link) -> Iterator[Finding]:
    identity = identify(board)
    yield Finding("Board", f"{identity.name} with {identity.chip.name} on {board.port}")
    if identity.wireless:
        fault = "keeps memory and flash for the radio; `oya flash` swaps it for the plain one"
        yield Finding("MicroPython", f"{identity.version}, which {fault}", False)
    else:
        yield Finding("MicroPython", identity.version)
    installation = Installation(board)
    folder = installation.running
    if other := installation.other_program:
        yield Finding("Oya", f"another program starts ({', '.join(other)}); run `oya flash`", False)
    elif MAIN not in installation.start or not folder:
        yield Finding("Oya", "not installed; run `oya flash`", False)
    else:
        yield _firmware(board, folder)
    if answering := board.exec(_DISPLAY).split():
        kind = Drafts(board.read([f"{PREFS}/device"])).prefs()["display"]
        cure = "if the picture is wrong, run `oya flash --display` with its controller"
        yield Finding("Display", f"answers at {answering[0]}, driven as {kind}; {cure}")
    else:
        yield Finding("Display", _NO_ANSWER, False)
    yield _room(board)
    if traceback := last_fault(lambda path: board.read([path]).get(path)):
        yield Finding("Last error", f"please report this:\n{traceback}", False)


def _firmware(board: Link, folder: str) -> Finding:
    try:
        version = board.exec(_VERSION.format(folder=f"/{folder}", pack=PACK)).strip()
    except OyaError:
        return Finding("Oya", "its code does not load; run `oya flash`", False)
    if version != VERSION:
        return Finding("Oya", f"{version}, unlike this computer's; run `oya flash`", False)
    return Finding("Oya", version)


def _room(board: Board) -> Finding:
    free = board.free_blocks()
    text = f"{free * layout.BLOCK // 1024} KB free"
    if free < _LEAST_BLOCKS:
        return Finding("Room", f"{text}; run `oya pull`, then delete old nights on it", False)
    return Finding("Room", text)


def _saved(board: Board) -> Iterator[Finding]:
    nights = list(Shelf(board.read([LIVE, NIGHTS])))
    yield Finding("Nights", f"{len(nights)} saved")
    for night in nights:
        for loss in night.losses:
            cure = "`oya pull` saves the rest"
            yield Finding(f"Night {night.number}", f"{loss}; {cure}", False)
