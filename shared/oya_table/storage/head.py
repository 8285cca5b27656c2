"""The page being played and the place in it: all that is rewritten after an action."""

from __future__ import annotations

import struct

from oya_table.data import Files

from .archive import Page
from .codec import Step, pack, unpack
from .layout import LIVE
from .sealed import Damaged, format_of, replace, seal, set_aside, unseal
from .secrecy import Secrecy

_FIELDS, _FIELDS_AND_VERSION = "<IHiiIIH", "<IHiiIIHI"
_SIZE = 24  # of `_FIELDS`, in bytes
_SECRECY_ROOM = 34  # bytes for the secrecy fields and the version
INLINE = 480  # littlefs keeps a file this small in its folder's log, and so seldom has to erase.
COPIES = (LIVE + "/a", LIVE + "/b")


class Head:
    def __init__(self, night: int, page: Page, cursor: int) -> None:
        self.night = night
        self.top = 0  # Pages before this address can be redone.
        self.version = 0  # the serial of the last save that changed the table
        self.secrecy = Secrecy()
        self._secrets: tuple[object, bytes] = (None, b"")
        self.serial = 0  # It counts the saves, which tells the newer of the two copies.
        self.turn_to(page, cursor)

    def turn_to(self, page: Page, cursor: int) -> None:
        self.page = page
        self.cursor = cursor  # This many of the page's steps are in force, and the rest are undone.
        self._snapshot = page.pack_snapshot()

    def steps(self) -> list[Step]:
        """The steps in force on this page, and then any notes that no step has carried yet."""
        notes = self.secrecy.waiting_notes()
        steps = self.page.steps[: self.cursor]
        return steps + [notes] if notes else steps

    def size(self) -> int:
        return 7 + _SIZE + _SECRECY_ROOM + len(self._snapshot) + len(self.page.data)

    def sealed(self) -> bytes:
        page = self.page
        place = page.address, page.previous, page.after, self.top, self.cursor, self.version
        fields = struct.pack(_FIELDS_AND_VERSION, self.serial, self.night, *place)
        secrets = self.secrecy.saved()
        last_packed, packed = self._secrets
        if secrets != last_packed:  # They seldom change, and packing them takes 1.5 ms.
            packed = bytes(pack(secrets, bytearray()))
            self._secrets = secrets, packed
        return seal(b"".join((fields, packed, self._snapshot, page.data)))

    def save(self, files: Files) -> bytes:
        """Write over the older copy, so that damage to one file costs one action at most."""
        self.serial += 1
        data = self.sealed()
        files.write(COPIES[self.serial % 2], data)
        return data

    def mark_changed(self) -> None:
        self.version = self.serial + 1

    def save_both(self, files: Files) -> None:
        self.mark_changed()
        for _ in COPIES:
            self.serial += 1
            replace(files, COPIES[self.serial % 2], self.sealed())


def head_from(data: bytes | None) -> Head:
    body = unseal(data)
    serial, night, address, previous, after, top, cursor = struct.unpack_from(_FIELDS, body)
    if format_of(data) == 1:
        from oya_table.migration.heads import secrecy_of_format_1

        secrecy, at = secrecy_of_format_1(body, _SIZE)
        version = serial
    else:
        (version,) = struct.unpack_from("<I", body, _SIZE)
        saved, at = unpack(body, _SIZE + 4)
        secrecy = Secrecy(saved)
    _, steps_at = unpack(body, at)
    head = Head(night, Page(address, previous, body[at:steps_at], body[steps_at:]), cursor)
    head.page.after, head.top, head.serial, head.secrecy = after, top, serial, secrecy
    head.version = version
    return head


def read_live(files: Files) -> tuple[Head | None, list[str]]:
    """The newer sound copy, and the paths of any that should be sound and are not."""
    sound, bad, found = [], [], False
    for path in COPIES:
        data = files.read(path)
        found = found or data is not None
        try:
            (serial,) = struct.unpack_from("<I", unseal(data))
            sound.append((serial, data))
        except Damaged:
            bad.append(path)
    if not sound:
        return None, (bad if found else [])
    serial, data = max(sound)
    if serial <= 1:  # After the very first save, the other copy is not due yet.
        bad = []
    return head_from(data), bad


def set_copies_aside(files: Files, paths: list[str]) -> None:
    for path in paths:
        set_aside(files, path, files.read(path))
