"""Only the firmware's loader knows that memory is short, so no other code has to be read for it."""

import re

from support.paths import ROOT

FOLDERS = ("shared", "firmware/oya_device/screens")
MEMORY = re.compile(r"\b(modules?|heap|garbage|gc|mem_free|MemoryError)\b", re.IGNORECASE)


def test_screens_the_table_and_the_engine_never_mention_modules_the_heap_or_garbage():
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in paths
        for line in path.read_text("utf-8").splitlines()
        if MEMORY.search(line)
    ]
    assert paths and found == []
