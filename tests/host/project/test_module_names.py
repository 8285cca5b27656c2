import ast

import pytest

from oya_host.device.module_names import ModuleNames
from support.paths import ROOT

PATHS = [
    "oya_engine/__init__.py",
    "oya_engine/games/__init__.py",
    "oya_engine/games/stud.py",
    "oya_table/__init__.py",
    "oya_table/clock.py",
    "oya_table/hosting/__init__.py",
    "oya_table/hosting/asks.py",
    "oya_table/words.txt",
]
NAMES = ModuleNames(PATHS, wanted=())


@pytest.mark.parametrize(
    ("source", "installed"),
    [
        ("from oya_table.hosting.asks import chips", "from b.b.a import chips"),
        ("from oya_table.hosting import asks, LIMIT", "from b.b import a as asks, LIMIT"),
        ("from oya_table import clock as timer", "from b import a as timer"),
        ("from oya_core import clock", "from oya_core import clock"),
        ("load('oya_table.clock.do_%s')", "load('b.a.do_%s')"),
        ("free('oya_table.hosting.')", "free('b.b.')"),
        ("from oya_engine.games.stud import Stud", "from a.a.stud import Stud"),
        ("load('oya_engine.games.' + 'stud')", "load('a.a.' + 'stud')"),
        ("show('clock')", "show('clock')"),
    ],
)
def test_imports_and_full_names_in_strings_are_shortened_alike(source, installed):
    assert NAMES.renamed(source.encode()).decode() == installed


def test_modules_move_to_their_short_names_and_other_files_stay():
    assert NAMES.moved("oya_table/__init__.py", "oya_table/__init__.py") == "b/__init__.py"
    assert NAMES.moved("oya_table/hosting/__init__.py", "2/hosting/__init__.py") == (
        "2/b/__init__.py"
    )
    assert NAMES.moved("oya_table/hosting/asks.py", "3/asks.py") == "3/a.py"
    assert NAMES.moved("oya_table/words.txt", "2/words.txt") == "2/words.txt"


def test_a_name_that_a_caller_wants_stays():
    names = ModuleNames(PATHS, wanted={"oya_table", "clock"})
    assert names.short("oya_table.clock") == "oya_table.clock"


def test_only_the_names_of_games_and_rankings_are_completed_at_run_time():
    """The build could not shorten any other, so its import would fail, and only on the Pico."""
    files = [*(ROOT / "shared").rglob("*.py"), *(ROOT / "firmware").rglob("*.py")]
    beginnings = {
        part.value
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.BinOp | ast.JoinedStr)
        for part in ast.iter_child_nodes(node)
        if isinstance(part, ast.Constant) and str(part.value).startswith("oya_")
    }
    packages = {".".join(beginning.split(".")[:2]) for beginning in beginnings}
    assert packages == {"oya_engine.games", "oya_engine.ranking"}
