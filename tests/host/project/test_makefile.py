"""The Makefile's first steps, in an empty folder."""

import shutil
import subprocess
import sys

import pytest

from support.paths import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="there is no make here")


def make(folder, *words):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return subprocess.run(["make", *words], cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("target", ["sim", "test"])
def test_an_old_python_is_refused_before_anything_is_made(tmp_path, target):
    old = tmp_path / "old.py"
    old.write_text("import sys\nsys.version_info = (3, 9, 6)\nexec(sys.argv[2])")
    done = make(tmp_path, target, f"PYTHON={sys.executable} {old}")
    assert done.returncode and "needs Python 3.11 or later" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_the_simulator_is_installed_with_no_extra(tmp_path):
    assert "-e '.'\n" in make(tmp_path, "--dry-run", "sim").stdout
