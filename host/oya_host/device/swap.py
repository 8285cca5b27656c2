"""Giving a Pico W the plain Pico's MicroPython. That moves its file system, so every file goes."""

from collections.abc import Iterator
from contextlib import contextmanager

from oya_device import layout
from oya_host.device import bootsel
from oya_host.device.build import MAIN
from oya_host.device.identity import identify
from oya_host.device.install import BOOT
from oya_host.device.link import Link, Progress
from oya_host.errors import OyaError
from oya_table.storage.layout import DATA_FOLDERS

_OYA_S = (MAIN, BOOT, layout.CODE_POINTER, *layout.CODE_FOLDERS, *DATA_FOLDERS, "fault")
_SERIAL_NUMBER = "list(__import__('machine').unique_id())"
# The start of an earlier file system may still lie there, and mount, with the rest overwritten.
_FORMAT = """
import rp2, vfs
vfs.umount('/')
vfs.VfsLfs2.mkfs(rp2.Flash(), progsize=256)
vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), '/')
"""


def other_files(board: Link, progress: Progress) -> dict[str, bytes]:
    """All but Oya's own, and those that it replaces."""
    names = board.evaluate("os.listdir('/')")
    return board.read([name for name in names if name not in _OYA_S], progress)


@contextmanager
def swapped(board: Link, image: bytes) -> Iterator[Link]:
    """The same board, running `image`, with no files. `board` is of no more use."""
    serial_number, drives = board.evaluate(_SERIAL_NUMBER), bootsel.drives()
    board.reset(to_bootsel=True)
    drive = bootsel.newcomer(bootsel.drives, drives)
    if not drive:
        raise OyaError("the Pico's drive did not appear; plug it in afresh and try again")
    with Link(bootsel.install_micropython(drive, image)) as plain:
        if plain.evaluate(_SERIAL_NUMBER) != serial_number:
            raise OyaError(f"another board answers on {plain.port}; leave just one plugged in")
        if identify(plain).wireless:
            raise OyaError("that UF2 is for a board with a radio too; leave out --uf2")
        plain.exec(_FORMAT)
        yield plain
