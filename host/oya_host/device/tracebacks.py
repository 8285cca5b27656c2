"""Reading a Pico's traceback, whose names the build has shortened."""

import json
import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from oya_device import layout

_FRAME = re.compile(r'File "(?P<place>[^"]*)"(, line \d+)?, in (?P<function>\S+)')
_QUOTED = re.compile(r"(?<=attribute ')\w+(?=')|(?<=name ')\w+(?=')")


class RealNames(NamedTuple):
    """They are installed with the code, since the computer may have another release by then."""

    shared: dict[str, str]  # of attributes and methods, by short name
    files: dict[str, str]  # the source of each module, by its place on the Pico
    functions: dict[str, dict[str, tuple[str, str]]]  # source and name, by place and short name

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(self, separators=(",", ":")).encode(), 9)


def with_real_names(traceback: str, names: RealNames) -> str:
    def frame(found: re.Match[str]) -> str:
        place, function = found["place"], found["function"]
        unnamed = names.files.get(place, place), function  # such as a comprehension
        file, name = names.functions.get(place, {}).get(function, unnamed)
        return f'File "{file}", in {name}'

    return _QUOTED.sub(
        lambda found: names.shared.get(found[0], found[0]), _FRAME.sub(frame, traceback)
    )


def last_fault(read: Callable[[str], bytes | None]) -> str:
    """From a Pico's files. It is empty if Oya has not stopped with a bug since it was installed."""
    traceback = (read(layout.FAULT) or b"").decode(errors="replace").strip()
    folder = (read(layout.CODE_POINTER) or b"").decode(errors="replace").strip()
    packed = read(f"{folder}/{layout.NAMES}") if traceback else None
    if not packed:
        return traceback
    return with_real_names(traceback, RealNames(*json.loads(zlib.decompress(packed))))
