"""What the app asks of its hardware. Types only: the device never imports this."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol

from oya_engine.games import Game
from oya_table.data import Files


class Pixels(Protocol):
    """The calls used of MicroPython's `framebuf.FrameBuffer`, in MONO_VLSB."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...

    def blit(self, source: Pixels, x: int, y: int, transparent: int, /) -> None: ...


class Bus(Protocol):
    def writeto(self, address: int, data: bytes | bytearray | memoryview, /) -> object:
        """Raises OSError when nothing answers."""


class Loading(Protocol):
    """What the app tells whatever keeps its code. On a Pico that is `loader.Loader`."""

    def when_short(self, forget_caches: Callable[[], None]) -> None:
        """Name what to call when there is little room."""

    def begin_scene(self, scene: str, game: Game | None) -> None:
        """The screens of a game, or of a fault, take the place of what was there."""

    def begin_turn(self, is_a_computers: bool) -> None:
        """A game's next screen is about to be shown."""

    def begin_menu(self, game: Game | None) -> None:
        """The scene gives way to a menu, which opens everything else as an aside."""

    def begin_aside(self, start: object) -> None: ...

    def end_aside(self, game: Game | None) -> None:
        """`game` is tonight's, whose rules are needed whatever the screen."""

    def tidy(self) -> None:
        """There is a moment in which nothing is waiting."""


class Board(Protocol):
    @property
    def files(self) -> Files: ...

    @property
    def loader(self) -> Loading: ...

    @property
    def i2c(self) -> Bus: ...

    def keys(self) -> int | None:
        """The next change of the contacts, oldest first: bit n is closed for `pins.KEYS[n]`."""

    def pixels(self, buffer: bytearray | memoryview, width: int, height: int) -> Pixels: ...

    def wordings(self, language: str, area: str) -> Iterable[bytes]:
        """That part of the catalogue, packed."""

    def inflate(self, data: bytes, /) -> bytes:
        """Unpack a zlib stream."""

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

    def send(self, data: bytes, /) -> object:
        """Write to USB. Only `link` may, because it knows when that cannot block."""

    def report(self, error: Exception, /) -> None:
        """Keep a bug's traceback where a computer can find it."""
