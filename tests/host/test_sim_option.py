"""`--sim`, which every command that takes `--flash` has for the simulator's own folder."""

import pytest
import typer

from oya_host.cli import app
from oya_host.errors import OyaError
from support.paths import FIXTURES
from support.saved_nights import contents, device, oya
from support.stand_in_board import plug_in

ARGUMENTS = {
    "sim": ["--keys", "0"],
    "watch": ["--no-browser"],
    "doctor": [],
    "pull": [],
    "push": ["names.txt"],
    "backup": [],
    "restore": ["other.zip", "--yes"],
    "report": [],
    "export": [],
}


@pytest.fixture
def simulator(home, mocker):
    """The simulator's own folder with one night, and no Pico anywhere."""
    plug_in(mocker)
    mocker.patch("oya_host.device.bootsel.drives", return_value=[])
    device(home / "simulator", 1)
    device(home / "other", 2, 3)
    oya("backup", "other.zip", "--flash", "other")
    (home / "names.txt").write_text("Zoe\n")
    return home / "simulator"


def test_the_commands_with_sim_are_those_with_flash():
    commands = typer.main.get_command(app).commands
    for option in ("--flash", "--sim"):
        takers = {
            name
            for name, command in commands.items()
            if any(option in parameter.opts for parameter in command.params)
        }
        assert takers == ARGUMENTS.keys()


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("doctor", "simulator's folder {}"),
        ("pull", "Night 1,"),
        ("backup", "Backed up to"),
        ("report", "Wrote"),
        ("export", "Wrote"),
    ],
)
def test_a_command_reads_the_simulators_night(simulator, command, told):
    before = contents(simulator)
    assert told.format(simulator) in oya(command, "--sim")
    assert contents(simulator) == before


def test_push_and_restore_write_to_it(simulator):
    oya("push", "names.txt", "--sim")
    assert b"Zoe" in contents(simulator)["prefs/roster"]
    oya("restore", "other.zip", "--yes", "--sim")
    assert "Night 2," in oya("pull", "--flash", simulator)


def test_a_script_of_keys_plays_in_it(simulator):
    script = ["sim", "--keys", "{wait 1}"]
    oya("sim", "--keys", "#", "--flash", simulator)
    assert oya(*script, "--sim") == oya(*script, "--flash", simulator) != oya(*script)


def test_watch_follows_it(simulator, mocker):
    mocker.patch("oya_host.web.opening.show", lambda site, address, *_: address.listener.close())
    follow = mocker.patch("oya_host.web.watch.sources.from_folder")
    oya("watch", "--sim")
    follow.assert_called_once_with(simulator)


@pytest.mark.parametrize("command", ARGUMENTS)
def test_only_one_device_may_be_named(simulator, command):
    with pytest.raises(OyaError, match="--flash and --sim name different devices"):
        oya(command, *ARGUMENTS[command], "--sim", "--flash", "other")
    if command != "sim":  # whose --port is the page's
        with pytest.raises(OyaError, match="--port and --sim name different devices"):
            oya(command, *ARGUMENTS[command], "--sim", "--port", "COM7")


@pytest.mark.parametrize("command", ["pull", "push", "backup", "restore", "report", "export"])
def test_with_no_pico_the_error_names_it(simulator, command):
    with pytest.raises(OyaError, match=r"no Pico found.*add --sim"):
        oya(command, *ARGUMENTS[command])


def test_doctor_names_it_too_but_not_a_command_that_lacks_it(simulator):
    assert "add --sim" in oya("doctor")
    with pytest.raises(OyaError, match="no Pico found") as error:
        oya("test", "--on", "device", "--tests", FIXTURES.parent / "engine")
    assert "--sim" not in str(error.value)


def test_a_simulator_that_was_never_started_has_no_night(home):
    with pytest.raises(OyaError, match="no saved night"):
        oya("report", "--sim")
