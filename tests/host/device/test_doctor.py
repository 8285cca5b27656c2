"""The faults of the cable and port. tests/chip examines a whole board."""

import errno
from types import SimpleNamespace

import pytest
import serial
from typer.testing import CliRunner

from oya_host.cli import app
from support.saved_nights import device, oya


def attach(mocker, *names, drives=()):
    found = [SimpleNamespace(device=name, vid=0x2E8A, pid=5) for name in names]
    mocker.patch("serial.tools.list_ports.comports", return_value=found)
    mocker.patch("oya_host.device.bootsel.drives", return_value=list(drives))


def fault():
    result = CliRunner().invoke(app, ["doctor"], catch_exceptions=False)
    assert result.exit_code == 1
    return result.output.splitlines()[-1]


def test_no_board_several_boards_and_a_new_one(mocker, tmp_path):
    attach(mocker)
    assert "charge-only" in fault()
    attach(mocker, "COM3", "COM4")
    assert "--port: COM3, COM4" in fault()
    attach(mocker, drives=[tmp_path])
    (tmp_path / "INFO_UF2.TXT").write_text("Board-ID: RP2350\n")
    assert f"Pico 2 is waiting in BOOTSEL mode at {tmp_path}; run `oya flash`" in fault()


@pytest.mark.parametrize(("code", "cure"), [(errno.EACCES, "dialout"), (errno.EBUSY, "oya watch")])
def test_a_port_that_will_not_open(mocker, tmp_path, code, cure):
    attach(mocker, str(tmp_path / "port"))
    mocker.patch("serial.serial_for_url", side_effect=serial.SerialException(code, "no"))
    assert cure in fault()


def test_the_simulator_s_nights_and_room(home):
    device(home / "flash", 1, 2)
    said = oya("doctor", "--flash", "flash")
    assert "Nights: 2 saved" in said
    assert "FAULT" not in said
    (home / "flash/nights/filler").write_bytes(bytes(195 * 4096))
    assert "FAULT Room" in oya("doctor", "--flash", "flash")
