"""The computer's end of the cable. `oya_device.link` is the other."""

import base64
import struct
import zlib
from typing import Any, NamedTuple, Protocol

from oya_device import link
from oya_host.errors import OyaError
from oya_table.storage.codec import pack, unpack

READ_SECONDS = 0.05  # that a wire waits for bytes
_MOST_EMPTY_READS = 100
_RELEASED_ANSWER = b"oya-watch"  # The releases before this protocol answer a hello so.
_MOST_NOISE = 16384  # bytes from a program that is not Oya


class Wire(Protocol):
    """A serial port whose timeout is `READ_SECONDS`."""

    def write(self, data: bytes, /) -> object: ...

    def read(self, size: int, /) -> bytes: ...


class LinkLost(BaseException):
    """It is no `Exception`, so that a docked table stops dead, as it does in a power cut."""

    def __init__(self, is_unplugged: bool = False) -> None:
        self.is_unplugged = is_unplugged  # and not only silent


class OtherRelease(OyaError):
    def __init__(self) -> None:
        super().__init__("the device runs another release of Oya; stop this and run `oya flash`")


class Status(NamedTuple):
    saves: list[int]  # It changes whenever the Pico's files do.
    language: str
    has_failed: bool
    typing: bool
    clock: list[Any] | None


class Line:
    """Making one greets the Pico. After `LinkLost` it is of no more use."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self.dock = 0  # the number that the Pico gave this computer when it was docked
        self._is_lost = False
        self._token = self._greet()

    def ask(self, verb: str, *details: object) -> Any:
        """Raises OSError for what went wrong on the Pico, such as a full flash."""
        if self._is_lost:
            raise LinkLost
        self._is_lost = True  # Until the whole reply has come.
        self._write(request(self._token, self.dock, verb, *details))
        while (size := self._read(1)[0]) >= link.FIRST_TOKEN:  # That is a late answer to a hello.
            pass
        reply = self._read(4 + size + 1)
        body = reply[4:-1]
        if struct.unpack_from("<I", reply)[0] != zlib.crc32(body):
            raise LinkLost
        (outcome, value), self._token = unpack(body)[0], reply[-1] - link.FIRST_TOKEN
        if outcome == link.NOT_DOCKED:
            raise LinkLost
        self._is_lost = False
        if outcome == link.FAILED:
            raise OSError(value, f"the Pico could not {verb}")
        return value

    def status(self) -> Status:
        version, *fields = self.ask("status")
        if version != link.VERSION:
            raise OtherRelease
        return Status(*fields)

    def _greet(self) -> int:
        """The token is the last byte before a silence, since an old reply may come first."""
        self._write(b"\r" + link.HELLO + b"\r")
        heard = self._read(1)
        while len(heard) < _MOST_NOISE:
            if _RELEASED_ANSWER in heard:
                raise OtherRelease
            more = self._read_what_comes(_MOST_NOISE)
            if not more and heard[-1] >= link.FIRST_TOKEN:
                return heard[-1] - link.FIRST_TOKEN
            heard += more or self._read(1)
        raise LinkLost

    def _write(self, data: bytes) -> None:
        try:
            self._wire.write(data)
        except OSError:
            raise LinkLost(is_unplugged=True) from None

    def _read(self, size: int) -> bytes:
        data = b""
        for _ in range(_MOST_EMPTY_READS):
            data += self._read_what_comes(size - len(data))
            if len(data) == size:
                return data
        raise LinkLost

    def _read_what_comes(self, most: int) -> bytes:
        try:
            return self._wire.read(most)
        except OSError:
            raise LinkLost(is_unplugged=True) from None


def request(token: int, dock: int, verb: str, *details: object) -> bytes:
    """In base64, because some bytes are commands to MicroPython itself."""
    body = bytes(pack([token, dock, verb, *details], bytearray()))
    return link.PREFIX + base64.b64encode(struct.pack("<I", zlib.crc32(body)) + body) + b"\r"
