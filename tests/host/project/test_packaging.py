"""Oya as its users get it: installed from a wheel or a git URL, and run outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from oya_host.device import build
from support.chip import Pico
from support.paths import ROOT, SAMPLES
from support.serial_port import SerialPort
from support.table import Table

PACKAGED = ("shared", "firmware", "host", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
# The dependencies are this environment's, so nothing is fetched.
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation")
WHERE = "import oya_device, oya_engine, oya_host; print(oya_device, oya_engine, oya_host)"


def run(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


def wheel(source, folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


def git_url(source, _):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for words in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *words, cwd=source)
    return f"git+{source.as_uri()}"


def installed(tmp_path, package):
    """An empty folder, and a function that runs the installed `oya` in it."""
    source, site, away = tmp_path / "source", tmp_path / "site", tmp_path / "away"
    for folder in (source, away):
        folder.mkdir()
    for name in PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "-t", site, package(source, tmp_path))
    outside = {"cwd": away, "env": os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}}
    assert run(sys.executable, "-c", WHERE, **outside).count(site.name + os.sep) == 3
    assert build.files_under(site / "oya_host") == build.files_under(source / "host/oya_host")
    return away, lambda *words: run(shutil.which("oya", path=site / "bin"), *words, **outside)


@pytest.mark.long
@pytest.mark.parametrize("package", [wheel, git_url])
def test_installed_elsewhere_it_has_its_firmware_fonts_and_pages(tmp_path, package):
    (away, oya), files = installed(tmp_path, package), build.device_files()
    assert "髙橋" in oya("push", SAMPLES / "setup.toml", "--flash", "flash")
    assert "日本語" in oya("sim", "--keys", "{wait 0}", "--flash", "flash")
    oya("build", "--out", "built")
    assert build.files_under(away / "built") == files
    oya("report", SAMPLES / "night.oya", "--language", "ja")
    assert "セブンスタッド" in (away / "night-ja.html").read_text(encoding="utf-8")


@pytest.mark.slow_chip
def test_from_a_wheel_it_flashes_a_blank_emulated_pico_which_starts(tmp_path, uf2):
    (_, oya), pico = installed(tmp_path, wheel), Pico()
    with SerialPort(pico) as port:
        assert "is now on the Pico" in oya("flash", "--port", port.url)
    pico.run_until(lambda: pico.starts == 2)
    pico.boot()
    assert pico.files().items() >= build.device_files().items()
    assert pico.oled.picture == Table().picture


def without_the_chip_extra(*words):
    hide = "import sys; sys.modules.update(littlefs=None, rp2040py=None)"
    command = [sys.executable, "-c", f"{hide}; from oya_host.cli import main; main()", *words]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_without_the_chip_extra_the_simulator_runs():
    assert "English" in without_the_chip_extra("sim", "--keys", "{wait 0}").stdout


@pytest.mark.parametrize("words", [("sim", "--chip"), ("test", "--on", "chip")])
def test_without_the_chip_extra_one_line_names_it(words):
    done = without_the_chip_extra(*words)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert "[chip]" in line and done.returncode == 1
