"""Writing the file that holds the firmware, which `oya_device.start` mounts."""

import struct
import zlib
from binascii import crc32
from collections.abc import Collection
from pathlib import PurePosixPath

from oya_device.start import DEFLATED, MOUNTED_AT

_WINDOW_BITS = 10  # the Pico sets aside a window of this size


def redirected(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Each package looks for its modules in a numbered folder.

    MicroPython keeps the path of every module for good, and the real ones would take 3 KB more.
    """
    return sources | {
        f"{package}/__init__.py": f"__path__ = '{MOUNTED_AT}/{number}'\n".encode()
        + sources[f"{package}/__init__.py"]
        for number, package in enumerate(_packages(sources))
    }


def places(paths: Collection[str]) -> dict[str, str]:
    """Where each file then lies. A package's own `__init__` is found through its parent."""
    found = dict(zip(paths, paths, strict=True))
    for number, package in enumerate(_packages(paths)):
        for path in paths:
            if path.startswith(f"{package}/") and not path.startswith(f"{package}/__init__."):
                found[path] = f"{number}{path.removeprefix(package)}"
    return found


def _packages(paths: Collection[str]) -> list[str]:
    """Oya's, each before those inside it."""
    inits = (path for path in paths if path.startswith("oya_") and "/__init__." in path)
    return sorted(path.rpartition("/")[0] for path in inits)


def pack(files: dict[str, bytes], deflated: Collection[str] = ()) -> bytes:
    files = files | {path: zlib.compress(files[path], 9, _WINDOW_BITS) for path in deflated}
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."}
    places = dict.fromkeys(sorted(folders), (0, 0))
    offset = 4 + 12 * (len(folders) + len(files))
    for path, content in files.items():
        places[path] = (offset, len(content) + (DEFLATED if path in deflated else 0))
        offset += len(content)
    keys = [struct.pack("<I", crc32(f"/{path}".encode())) for path in places]
    index = b"".join(keys)
    if any(index.find(key) != 4 * at for at, key in enumerate(keys)):
        raise ValueError("two paths in the pack cannot be told apart: rename a module")
    spans = b"".join(struct.pack("<II", *place) for place in places.values())
    return struct.pack("<I", len(keys)) + index + spans + b"".join(files.values())
