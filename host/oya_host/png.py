"""Writing a PNG. Pillow is compiled code, which the site could not run in a browser."""

import struct
import zlib
from collections.abc import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_GREY, _INDEXED = 0, 3  # kinds of colour
_UNFILTERED = b"\0"  # before each row


def black_and_white(rows: Sequence[str]) -> bytes:
    """Each row has a "1" for a white pixel and a "0" for a black one, and fills whole bytes."""
    width = len(rows[0])
    return _file(width, [int(row, 2).to_bytes(width // 8) for row in rows], 1, _GREY, b"")


def in_colours(rows: Sequence[bytes | bytearray], colours: Sequence[str], software: str) -> bytes:
    """Each byte of a row is a place in `colours`, which are written as in "#ffd166"."""
    palette = _chunk(b"PLTE", bytes.fromhex("".join(colours).replace("#", "")))
    maker = _chunk(b"tEXt", b"Software\0" + software.encode())
    return _file(len(rows[0]), rows, 8, _INDEXED, maker + palette)


def _file(
    width: int, rows: Sequence[bytes | bytearray], bits: int, kind: int, chunks: bytes
) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">IIBB3x", width, len(rows), bits, kind))
    pixels = _chunk(b"IDAT", zlib.compress(b"".join(_UNFILTERED + row for row in rows)))
    return _SIGNATURE + header + chunks + pixels + _chunk(b"IEND", b"")


def _chunk(name: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
