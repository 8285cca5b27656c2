"""Slips that would otherwise show only on the screen that has them."""

import subprocess
import sys

from support.paths import ROOT

POKER = ROOT / "firmware/oya_device/screens/play/poker/__init__.py"
SLIPS = {  # by what mypy says of it
    "pokr": ("screens.play.poker\n", "screens.play.pokr\n"),
    "poker.pott": ("'poker.pot'", "'poker.pott'"),
    'Argument 2 to "submit"': ('("fold",))', '("fodl",))'),
    "FamilyScreens": ("def table(app: App, view: View)", "def table(app: App)"),
}


def test_a_misspelt_screen_key_or_verb_and_a_missing_parameter_are_caught(tmp_path):
    shadows = []
    for path in (POKER, POKER.parents[1] / "turns.py"):
        source = path.read_text("utf-8")
        for right, wrong in SLIPS.values():
            source = source.replace(right, wrong)
        if path != POKER:  # the misspelt screen must not hide the missing parameter
            source += "\n\ndef spare() -> FamilyScreens:\n    return screens.play.poker\n"
        (tmp_path / path.name).write_text(source, "utf-8")
        shadows += ["--shadow-file", path.relative_to(ROOT), tmp_path / path.name]
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, *shadows, "firmware"]
    errors = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert [word for word in SLIPS if word not in errors] == []
