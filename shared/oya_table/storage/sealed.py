"""Small files that carry a format version and a checksum."""

import struct
from binascii import crc32

from oya_table.data import Files

from .layout import DAMAGED

FORMAT = 3
# This name sorts last, because littlefs 2.11 can hide the entry after a half-renamed file.
_SCRATCH = "/~new"


class Damaged(Exception):
    """Saved bytes are missing or fail their checksum."""


class NewerFormat(Exception):
    """Sound bytes from a later Oya. They must be left as they are."""


def seal(body: bytes) -> bytes:
    return struct.pack("<2sBI", b"OY", FORMAT, crc32(body, FORMAT)) + body


def unseal(data: bytes | None) -> bytes:
    if data is None or len(data) < 7:
        raise Damaged
    magic, version, checksum = struct.unpack_from("<2sBI", data)
    body = data[7:]
    if magic != b"OY" or checksum != crc32(body, version):
        raise Damaged
    if version > FORMAT:
        raise NewerFormat
    return body


def format_of(data: bytes | None) -> int:
    return data[2] if data else 0


def replace(files: Files, path: str, data: bytes) -> None:
    """A new file can be left empty by a power cut, so it gets its name only once it is whole."""
    scratch = path.split("/")[0] + _SCRATCH
    files.write(scratch, data)
    files.rename(scratch, path)


def set_aside(files: Files, path: str, data: bytes | None, offset: int | None = None) -> bool:
    """Keep a copy of damaged bytes, if there is room. False if these are known already."""
    data = data or b""
    mark = crc32(data) if offset is None else offset
    name = f"{path.replace('/', '-')}-{mark:x}"
    if name in files.names(DAMAGED):
        return False
    try:
        replace(files, DAMAGED + "/" + name, data)
    except OSError:
        pass
    return True
