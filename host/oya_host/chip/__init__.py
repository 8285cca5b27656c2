"""An emulated Pico with stock MicroPython, and the display and keypad wired to it.

It knows only the wiring, so it sees the firmware as a black box. Its clock counts CPU cycles, time
on the I2C wire and the flash chip's typical erase and program times. Flash cache misses are not
modelled, so a real board is slower.
"""

from oya_host.errors import OyaError

try:
    from oya_host.chip.image import files_of, image_of
    from oya_host.chip.pico import Pico
except ModuleNotFoundError as error:
    raise OyaError(
        f"the emulated Pico needs Oya's [chip] extra ({error.name} is missing); in the checkout, "
        'use `uv run --extra chip oya` or `pip install ".[chip]"`'
    ) from error

__all__ = ["Pico", "files_of", "image_of"]
