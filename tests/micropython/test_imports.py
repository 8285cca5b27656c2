"""The WebAssembly build has modules that a Pico lacks, so what may be imported is listed."""

import ast
from pathlib import Path

import pytest

from oya_host.device.lean import untyped

ROOT = Path(__file__).parents[2]

PURE = {"array", "binascii", "collections", "hashlib", "math", "struct", "oya_engine"}
SHARED = PURE | {"json", "oya_bots", "oya_table"}
PORTABLE = SHARED | {"adafruit_ssd1306", "errno", "gc", "io", "os", "oya_device", "sys"}
ON_THE_PICO = PORTABLE | {"framebuf", "machine", "micropython", "rp2", "select", "time"}
HELPERS = {path.stem for path in (ROOT / "tests/engine").glob("*.py")}


def imported(node):
    """Top-level packages that are imported when the code runs."""
    if isinstance(node, ast.Import):
        return {alias.name.partition(".")[0] for alias in node.names}
    if isinstance(node, ast.ImportFrom):
        return set() if node.level else {node.module.partition(".")[0]}
    return set().union(*map(imported, ast.iter_child_nodes(node)))


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [("shared", SHARED), ("firmware", PORTABLE), ("tests/engine", PURE | HELPERS | {"gc", "json"})],
)
def test_only_what_a_pico_has_is_imported(folder, allowed):
    special = {
        "main.py": ON_THE_PICO,
        "oya_device/hal/pico.py": ON_THE_PICO | {"deflate"},
        "oya_device/hal/scanner.py": ON_THE_PICO,
        "oya_device/start.py": PORTABLE | {"deflate"},
        "oya_device/hal/board.py": {"typing"},
        "oya_device/screens/kinds.py": PORTABLE | {"collections", "typing"},
        "oya_device/ui/interface.py": {"typing"},
        "oya_engine/data.py": {"typing"},
        "oya_table/data.py": SHARED | {"typing"},
        "oya_table/text/source.py": SHARED | {"functools", "pathlib", "re"},  # not installed
    }
    paths = {
        path.relative_to(ROOT / folder).as_posix(): path for path in (ROOT / folder).rglob("*.py")
    }
    as_run = ast.parse if folder.startswith("tests") else untyped
    strays = {
        name: imported(as_run(path.read_bytes())) - special.get(name, allowed)
        for name, path in paths.items()
    }
    assert strays and not {name: modules for name, modules in strays.items() if modules}


def test_an_import_inside_a_function_counts_but_one_for_types_does_not():
    source = b"from typing import Any\ndef f(x: Any):\n from itertools import chain\n"
    assert imported(untyped(source)) == {"itertools"}
