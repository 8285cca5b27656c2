"""What the app asks of its hardware. Types only: the device never imports this."""

from __future__ import annotations

from typing import Protocol


class Pixels(Protocol):
    """The calls used of MicroPython's `framebuf.FrameBuffer`, in MONO_VLSB."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...

    def blit(self, source: Pixels, x: int, y: int, transparent: int, /) -> None: ...


class Bus(Protocol):
    def writeto(self, address: int, data: bytes | bytearray | memoryview, /) -> object:
        """Raises OSError when nothing answers."""


class Files(Protocol):
    """Paths are `folder/name`. Each call is all or nothing, but a new file can be left empty."""

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        """None for a missing file."""

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        """Replace the file, or write into it at `offset`. Makes the file and its folder."""

    def rename(self, path: str, to: str) -> None:
        """Replaces `to`, and makes its folder."""

    def remove(self, path: str) -> None: ...

    def names(self, folder: str) -> list[str]:
        """Empty for a missing folder. Slow on the Pico."""

    def free_blocks(self) -> int:
        """Slow on the Pico."""


class Board(Protocol):
    @property
    def files(self) -> Files: ...

    @property
    def i2c(self) -> Bus: ...

    def keys(self) -> int | None:
        """The next change of the contacts, oldest first: bit n is closed for `pins.KEYS[n]`."""

    def pixels(self, buffer: bytearray | memoryview, width: int, height: int) -> Pixels: ...

    def wordings(self, language: str, area: str) -> list[bytes]:
        """That part of the catalogue, packed."""

    def reset_display(self) -> None: ...

    def tone(self, hertz: int, /) -> None:
        """0 is silence."""

    def led(self, lit: bool, /) -> None: ...

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**30."""

    def entropy(self, size: int) -> bytes:
        """Raw noise, possibly biased or stuck."""

    def jitter(self) -> int:
        """The finest clock there is, for the timing of presses."""

    def supply_millivolts(self) -> int:
        """0 on a board that cannot measure it."""

    def receive(self) -> bytes:
        """What has arrived over USB, without waiting."""

    def send(self, pieces: list[bytes]) -> None:
        """Write a whole line to USB, or drop it if nobody is reading. It never waits."""

    def send_more(self) -> bool:
        """Write a few more bytes of that line now. False if there are none, or there is no room."""

    def report(self, error: Exception, /) -> None:
        """Write a bug's traceback to USB."""

    def collect(self, early: bool = True) -> object:
        """Collect garbage now, and not during a press. The next may come `early`, to spare room."""

    def unload(self, keep: list[str]) -> None:
        """Free every imported module but these, where memory is scarce."""
