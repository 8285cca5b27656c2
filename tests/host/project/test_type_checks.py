"""Slips that would otherwise show only on the screen that has them.

tests/host/engine/test_verbs.py has those in a bot, and a `do_` method that is renamed.
"""

import ast
import re
import subprocess
import sys
from typing import get_args

import pytest

from oya_engine.data import SettingName
from support.paths import ROOT

HEAD = """\
from oya_device.screens.kinds import FamilyScreens
from oya_device.screens.play import poker, turns
from oya_device.ui.interface import Ui
from oya_table.data import Plan
from oya_table.sitting import Sitting
from oya_table.storage.journal import entry_in
def screen(ui: Ui, sitting: Sitting, plan: Plan) -> None:
"""
SLIPS = [  # Each is a line, with the word that belongs in it and a slip for that word.
    ('ui.submit("host", ("{}", 0, 100))', "rebuy", "rebyu"),
    ('ui.table.submit("host", ("{}", 0, 100), 1)', "rebuy", "rebyu"),
    ('ui.table.question(("{}",))', "rebuy", "rebyu"),
    ('sitting.record(("{}", 0, 100))', "rebuy", "rebyu"),
    ('entry_in([], "{}")', "rebuy", "rebyu"),
    ('print("{}" in ui.table.menu())', "rebuy", "rebyu"),
    ('print("{}" in ui.table.choices(0))', "fold", "fodl"),
    ('print("{}" not in ui.table.moves(0))', "fold", "fodl"),
    ('print(ui.table.choices(0)["{}"])', "fold", "fodl"),
    ('print(ui.table.choices(0).get("{}"))', "fold", "fodl"),
    ('ui.table.view("{}")', "public", "pubilc"),
    ('print(ui.table.view(0)["{}"])', "waiting", "wating"),
    ('print(ui.table.view(0)["settings"]["{}"])', "big_blind", "big_bilnd"),
    ('print(sitting.night.settings.get("{}"))', "straddle", "stradle"),
    ('plan["settings"]["{}"] = 1', "ante", "antee"),
    ('ui.text("{}")', "poker.pot", "poker.pott"),
    ("from oya_device.screens.play import {}", "blackjack", "blakjack"),
    ("family: FamilyScreens = {}", "poker", "turns"),
]


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slips")
    right = [line.format(word) for line, word, _ in SLIPS]
    wrong = [line.format(slip) for line, _, slip in SLIPS]
    for name, lines in (("right.py", right), ("wrong.py", wrong)):
        (folder / name).write_text(HEAD + "".join(f"    {line}\n" for line in lines), "utf-8")
    command = [sys.executable, "-m", "mypy", "--cache-dir", folder, *folder.glob("*.py")]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout


@pytest.mark.parametrize("slip", SLIPS, ids=[line for line, _, _ in SLIPS])
def test_the_type_checker_finds_the_slip_and_passes_the_right_word(errors, slip):
    line = HEAD.count("\n") + 1 + SLIPS.index(slip)
    assert f"wrong.py:{line}: error" in errors
    assert "right.py" not in errors


def settings_looked_for(source):
    """The type checker lets any string be looked for in a `dict`, and settings are kept in one."""
    return [
        node.left.value
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare)
        and isinstance(node.left, ast.Constant)
        and isinstance(node.ops[0], (ast.In, ast.NotIn))
        and re.search(r"(settings'?]?|defaults\(\)|now|stakes)$", ast.unparse(node.comparators[0]))
    ]


def test_every_setting_that_is_looked_for_exists():
    assert settings_looked_for('"betz" not in plan["settings"]') == ["betz"]
    paths = [path for top in ("shared", "firmware", "host") for path in (ROOT / top).rglob("*.py")]
    names = {name for path in paths for name in settings_looked_for(path.read_bytes())}
    assert names and names - set(get_args(SettingName)) == set()
