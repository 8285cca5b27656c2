"""Putting MicroPython on a Pico in BOOTSEL mode, in which it shows itself as a drive."""

import os
import re
import struct
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

import psutil

from oya_host.device import uf2
from oya_host.device.link.ports import pico_ports
from oya_host.errors import OyaError

_INFO = "INFO_UF2.TXT"
_UF2_BLOCK = struct.Struct("<8s12xIII476x4s")  # magic, number, count, family, magic
_MAGIC = (b"UF2\nWQ]\x9e", b"0o\xb1\n")
_ABSOLUTE = 0xE48BFF57  # the family of a block that leads an RP2350's image, for erratum E10
_WAIT_SECONDS = 60

_Found = TypeVar("_Found")


def drives() -> list[Path]:
    """The drives of boards that wait for a UF2, whoever made them."""
    # Without `all`, psutil hides macOS's msdos:// mounts. With it come network drives, which can
    # hang, so only FAT ones are looked into.
    mounts = (
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if re.search("(?i)fat|msdos", partition.fstype) or partition.device.startswith("msdos:")
    )
    return [mount for mount in mounts if os.path.isfile(mount / _INFO)]


def chip_of(drive: Path) -> uf2.Chip:
    lines = (drive / _INFO).read_text("utf-8", "replace").splitlines()
    info = {key: value.strip() for key, _, value in (line.partition(":") for line in lines)}
    for chip in uf2.CHIPS:
        if info.get("Board-ID") == chip.board_id:
            return chip
    name = info.get("Model") or info.get("Board-ID") or "board with no name"
    raise OyaError(f"{drive} is a {name}, and Oya needs a Raspberry Pi Pico or Pico 2")


def read_uf2(path: Path | None, chip: uf2.Chip) -> bytes:
    """The file or else the stock one, if it is a whole image: the chip would ignore any other."""
    path = path or uf2.stock_uf2(chip)
    with path.open("rb") as file:
        image = file.read(uf2.MOST_BYTES + 1)
    whole = len(image) % _UF2_BLOCK.size == 0
    blocks = [block for block in _UF2_BLOCK.iter_unpack(image * whole) if block[3] != _ABSOLUTE]
    if not blocks or any(
        ((start, end), count, family) != (_MAGIC, len(blocks), chip.family)
        for start, _, count, family, end in blocks
    ):
        raise OyaError(f"{path} is not a whole UF2 image for a {chip.board}; download {chip.url}")
    return image


def install_micropython(drive: Path, image: bytes) -> str:
    """Returns the serial port on which the Pico comes back."""
    others, cause = pico_ports(), ""
    file = (drive / "micropython.uf2").open("wb")
    try:
        with file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # It restarts on the last block, which can fail the copy while the drive is still listed.
        cause = f" ({error})"
    if port := newcomer(pico_ports, others):
        return port
    raise OyaError(
        f"the Pico did not come back with MicroPython{cause}; plug it in afresh and try again"
    )


def newcomer(find: Callable[[], list[_Found]], others: Collection[_Found]) -> _Found | None:
    """Wait for a port or a drive that is not one of `others`."""
    for _ in range(_WAIT_SECONDS):
        found = [each for each in find() if each not in others]
        time.sleep(1)  # also gives the system time to set a new one's permissions
        if found:
            return found[0]
    return None
