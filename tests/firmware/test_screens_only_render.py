"""A screen knows the night only through the table.

`lint-imports` checks what a screen imports, and this checks what it reaches through an attribute.
"""

import re
from pathlib import Path

import oya_device

FIRMWARE = Path(oya_device.__file__).parent
# The engine's module `night` and the screens' package `night` are not the open night.
INNER = re.compile(r"(?<=[\w)\]])(?<!screens)(?<!oya_engine)\.(night|journal)\b")


def test_no_screen_reaches_the_night_or_the_journal():
    paths = [*FIRMWARE.glob("screens/**/*.py"), *FIRMWARE.glob("ui/*.py")]
    found = [
        f"{path.relative_to(FIRMWARE)}: {line.strip()}"
        for path in paths
        for line in path.read_text("utf-8").splitlines()
        if INNER.search(line)
    ]
    assert paths and found == []


def test_the_search_finds_each_of_them():
    for line in ("ui.table.sitting.night.names", "sitting.journal.add(entry)"):
        assert INNER.search(line)
