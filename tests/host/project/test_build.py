import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from oya_host.cli import app
from oya_host.device import build
from oya_host.errors import OyaError
from support.paths import ROOT


@pytest.fixture(scope="module")
def files():
    return build.device_files()


def oya_build(out):
    return CliRunner().invoke(app, ["build", "--out", str(out)], catch_exceptions=False)


def test_only_main_is_source_and_the_pointer_names_the_code(files):
    assert [path for path in files if path.endswith(".py")] == ["main.py"]
    assert {path.partition("/")[0] for path in files} == {"main.py", "oya-code", "oya-a"}
    assert files["oya-code"] == b"oya-a"
    assert "oya_device/hal/board.mpy" not in build.unpacked_files()
    assert {content[:2] for path, content in files.items() if path.endswith(".mpy")} == {b"M\x06"}


def test_every_licence_is_in_one_file(files):
    assert [path for path in files if "licen" in path.lower()] == ["oya-a/LICENSES.txt"]
    text = files["oya-a/LICENSES.txt"]
    for owner in (b"oya-dealer", b"ssd1306", b"busdevice"):
        assert owner + b"/LICENSE" in text
    for licence in (ROOT / "firmware").rglob("*LICEN*"):
        assert licence.is_dir() or licence.read_bytes() in text


def test_syntax_that_micropython_lacks_names_its_file_and_line():
    with pytest.raises(OyaError, match="games/new.py: .*line 2"):
        build.compiled({"games/new.py": b"a = [1]\nb = [*a, 2]\n"})


def test_an_earlier_build_is_replaced_but_saved_nights_are_not(tmp_path, files):
    oya_build(tmp_path)
    (tmp_path / "oya-a/stale.mpy").touch()
    oya_build(tmp_path)
    assert build.files_under(tmp_path) == files
    (tmp_path / "nights").mkdir()
    with pytest.raises(OyaError, match="empty folder"):
        oya_build(tmp_path)


def test_an_installed_wheel_builds_the_same_bytes(tmp_path, files):
    site, out = tmp_path / "site", tmp_path / "out"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--no-build-isolation", "--target", site, ROOT], check=True)
    script = "import oya_device, oya_host.cli; print(oya_device.__file__); oya_host.cli.main()"
    printed = subprocess.check_output(
        [sys.executable, "-c", script, "build", "--out", out],
        env=os.environ | {"PYTHONPATH": str(site)},
        cwd=tmp_path,
        text=True,
    )
    assert printed.startswith(str(site))
    assert build.files_under(out) == files
    assert build.files_under(site / "oya_host") == build.files_under(ROOT / "host/oya_host")
