"""A night's finished pages, packed end to end into files of four blocks."""

import struct
from binascii import crc32
from collections.abc import Iterator
from typing import Any

from oya_table.data import Files

from .codec import Snapshot, pack, packed, unpack, unpack_steps, unpacked
from .layout import NIGHTS
from .sealed import Damaged

SEGMENT = 1 << 15  # addresses to a file
_FULL = 4 * 4096 - 32 - 480  # This leaves room for littlefs's own pointers and one more page.
_FRAME = 6  # the bytes before each page, which hold its length and checksum
_LARGEST = 6144  # a page with thirty people, long names, the longest clock and the longest recipes
_WINDOW = 512  # bytes read at a time, which is more than an ordinary page
NOWHERE = -1


class Page:
    """A run of steps. One that starts a round also holds a snapshot of the night before it."""

    def __init__(self, address: int, previous: int, snapshot: Snapshot, data: bytes = b"") -> None:
        self.address = address
        self.previous = previous
        self._snapshot = snapshot
        self.data = data
        self.steps, self.ends = unpack_steps(data)
        self.after = 0  # the next page's address, once this one is in the archive as it stands

    def pack_snapshot(self) -> bytes:
        """From now on, the page keeps it in this form."""
        self._snapshot = packed(self._snapshot)
        return self._snapshot

    @property
    def stored_snapshot(self) -> list[Any] | None:
        """It may be of an earlier format."""
        return unpacked(self._snapshot)  # type: ignore[no-any-return]

    @property
    def snapshot(self) -> list[Any] | None:
        from oya_engine.snapshot import FIELDS

        stored = self.stored_snapshot
        if stored and len(stored) < FIELDS:
            from oya_table.migration.snapshots import upgraded

            return upgraded(stored)
        return stored


class Archive:
    def __init__(self, files: Files, night: int) -> None:
        self.files = files
        self.night = night
        self.forget()

    def forget(self) -> None:
        # The address and snapshot of the first page of the file that was last used.
        self._base: tuple[int, list[Any] | None] = (NOWHERE, None)

    def path(self, address: int) -> str:
        return f"{NIGHTS}/{self.night}-{address // SEGMENT}"

    def write(self, page: Page) -> None:
        snapshot = whole = page.stored_snapshot
        if whole and (base := self._base_of(page.address)):
            snapshot = [None if ours == theirs else ours for ours, theirs in zip(whole, base)]
            snapshot += whole[len(base) :]
        body = bytes(pack([page.address - page.previous, snapshot], bytearray())) + page.data
        frame = struct.pack("<HI", len(body), self._checksum(page.address, body))
        self.files.write(self.path(page.address), frame + body, page.address % SEGMENT)
        page.after = _following(page.address, len(body))
        if not page.address % SEGMENT:
            self._base = (page.address, whole)

    def read(self, address: int) -> Page:
        body = self.body_at(address, self._bytes_at(address, _WINDOW), 0)
        if body is None:
            raise Damaged(address)
        return self._page(address, body)

    def _bytes_at(self, address: int, size: int) -> bytes:
        return self.files.read(self.path(address), address % SEGMENT, size) or b""

    def body_at(self, address: int, data: bytes, at: int) -> bytes | None:
        """The page that starts here in `data`, if it is sound. It may go on beyond `data`."""
        if at + _FRAME >= len(data):
            return None
        length, checksum = struct.unpack_from("<HI", data, at)
        if not 0 < length < _LARGEST:
            return None
        body = data[at + _FRAME : at + _FRAME + length]
        if len(body) == length:
            return body if checksum == self._checksum(address, body) else None
        # Damage can give any length, so a long page is checked in pieces before it is read whole.
        start, so_far = address + _FRAME, self._checksum(address, body)
        for offset in range(len(body), length, _WINDOW):
            so_far = crc32(self._bytes_at(start + offset, min(_WINDOW, length - offset)), so_far)
        return self._bytes_at(start, length) if checksum == so_far else None

    def scan(self, address: int, end: int) -> Iterator[tuple[int, int, bytes]]:
        """Each sound page's address, the one after it, and its body. Damage is skipped."""
        data, data_starts = b"", -SEGMENT
        while address < end:
            at = address - data_starts
            if at > _WINDOW:  # So at least a window's worth is always left.
                data, data_starts, at = self._bytes_at(address, 2 * _WINDOW), address, 0
            body = self.body_at(address, data, at)
            if body is not None:
                after = _following(address, len(body))
                yield address, after, body
                address = after
            elif at < len(data):
                address += 1
            else:  # This file has ended, so go on to the next.
                address += SEGMENT - address % SEGMENT

    def sound_pages(self, start: int, end: int) -> Iterator[Page]:
        """The pages that can be read, oldest first. A gap shows as an unexpected `previous`."""
        for address, _, body in self.scan(start, end):
            try:
                yield self._page(address, body)
            except Damaged:
                pass

    def _page(self, address: int, body: bytes) -> Page:
        (back, snapshot), at = unpack(body)
        if snapshot and None in snapshot:
            base = self._base_of(address)
            if base is None:
                raise Damaged(address)
            snapshot = [base[n] if field is None else field for n, field in enumerate(snapshot)]
        page = Page(address, address - back, snapshot, body[at:])
        page.after = _following(address, len(body))
        return page

    def _base_of(self, address: int) -> list[Any] | None:
        """The snapshot of the first page in a file. Later pages leave out the fields that match it.

        A night's first file has no such base, because it starts with nobody seated.
        """
        first = address - address % SEGMENT
        if first in (address, 0):
            return None
        known, snapshot = self._base
        if known != first:
            try:
                snapshot = self.read(first).stored_snapshot
            except Damaged:
                snapshot = None
            self._base = (first, snapshot)
        return snapshot

    def _checksum(self, address: int, body: bytes) -> int:
        return crc32(body, crc32(struct.pack("<HI", self.night, address)))


def _following(address: int, length: int) -> int:
    address += _FRAME + length
    return address if address % SEGMENT < _FULL else (address // SEGMENT + 1) * SEGMENT
