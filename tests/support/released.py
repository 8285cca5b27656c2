"""Devices saved by the releases. Never regenerate the fixtures.

Each folder in them has `flash/`, and each night as that release wrote it in JSON and as records.
"""

import zipfile

from support.paths import FIXTURES

FILES = {}
for _name in ("format-1-tables.zip", "format-1-clocks.zip", "format-2-tables.zip"):
    with zipfile.ZipFile(FIXTURES / _name) as _zip:
        FILES |= {name: _zip.read(name) for name in _zip.namelist() if not name.endswith("/")}
DEVICES = sorted({name.split("/")[0] for name in FILES})


def flash(device):
    folder = f"{device}/flash/"
    return {name.removeprefix(folder): FILES[name] for name in FILES if name.startswith(folder)}
