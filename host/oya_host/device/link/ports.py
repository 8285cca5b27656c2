"""Which serial port is the Pico, and why it will not open."""

import errno
import zlib
from contextlib import AbstractContextManager

import serial
from serial.tools import list_ports

from oya_host import folders
from oya_host.errors import OyaError
from oya_host.locking import locked

# USB vendor and product: MicroPython on any Pico, and its build for the RP2040-Zero.
_MICROPYTHON = ((0x2E8A, 0x0005), (0x2E8A, 0x101F))


def pico_ports() -> list[str]:
    ports = list_ports.comports()
    return sorted(port.device for port in ports if (port.vid, port.pid) in _MICROPYTHON)


def find_port(takes_sim: bool = True) -> str:
    """The one Pico that is plugged in. `takes_sim` says whether the command has that option."""
    ports = pico_ports()
    if not ports:
        instead = ", or add --sim to use the simulator's nights" if takes_sim else ""
        raise OyaError(
            "no Pico found; plug it in with a data cable, not a charge-only one "
            "(a new Pico: hold BOOTSEL as you do, open its drive and run `oya flash`)" + instead
        )
    if len(ports) > 1:
        raise OyaError(f"several Picos are plugged in; choose with --port: {', '.join(ports)}")
    return ports[0]


def watch_lock(port: str) -> AbstractContextManager[object]:
    """`oya watch` keeps it. The port's own lock cannot say who has it, and a URL has none."""
    path = folders.cache() / f"watch-{zlib.crc32(port.encode()):08x}.lock"
    return locked(path, f"`oya watch` holds {port}; stop it with Ctrl-C, then try again")


def why_closed(port: str) -> str | None:
    """Cause and cure, or None if the port opens."""
    busy = f"{port} is in use; close `oya watch`, Thonny or any other program that has it open"
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (serial.SerialException, ValueError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EACCES:
            return f"no permission for {port}; join its group (often dialout) and log in again"
        # Windows reports a port in use as denied access, and only in the message.
        if code in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error):
            return busy
        return f"cannot open {port} ({error}); check the cable and the --port"
    return None
