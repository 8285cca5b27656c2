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
_BLOCK_BYTES = 512
_BLOCK_FIELDS = struct.Struct("<8s16xII476x4s")  # magic, count of blocks, family, magic
_MAGIC = (b"UF2\nWQ]\x9e", b"0o\xb1\n")
# An RP2350's image starts with a block of this family, for erratum E10, which only partitioned
# flash needs. On a Pico 2 its address wraps round to the file system's last sector, and the boot
# ROM erases that sector.
_E10_FAMILY = 0xE48BFF57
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
    """What to copy to the drive: the given image or else the stock one, without an E10 block."""
    path = path or uf2.stock_uf2(chip)
    with path.open("rb") as file:
        image = file.read(uf2.MOST_BYTES + 1)
    # The chip would ignore anything but a whole image for itself, and give no reason.
    refusal = OyaError(f"{path} is not a whole UF2 image for a {chip.board}; download {chip.url}")
    if len(image) % _BLOCK_BYTES:
        raise refusal
    blocks = [image[at : at + _BLOCK_BYTES] for at in range(0, len(image), _BLOCK_BYTES)]
    blocks = [block for block in blocks if _family_of(block) != _E10_FAMILY]
    expected = (_MAGIC[0], len(blocks), chip.family, _MAGIC[1])
    if not blocks or any(_BLOCK_FIELDS.unpack(block) != expected for block in blocks):
        raise refusal
    return b"".join(blocks)


def _family_of(block: bytes) -> int:
    _, _, family, _ = _BLOCK_FIELDS.unpack(block)
    return int(family)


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
