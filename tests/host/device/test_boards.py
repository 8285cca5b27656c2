"""`oya flash` on each board, known by the name in its MicroPython's `mpconfigboard.h`."""

import pytest

from oya_host.device import doctor, uf2
from oya_host.device.backup import read_backup, save_backup
from oya_host.device.saved.documents import Drafts
from oya_host.errors import OyaError
from support.stand_in_board import (
    NEW,
    NIGHT,
    OLD,
    backups,
    flash,
    installed,
    mount,
    plug_in,
    uf2_image,
)
from support.table import seated

PICO_W, PICO_2_W = "Raspberry Pi Pico W with RP2040", "Raspberry Pi Pico 2 W with RP2350"
PICO, PICO_2 = "Raspberry Pi Pico with RP2040", "Raspberry Pi Pico2 with RP2350"
OTHERS = {"lib/umqtt.py": b"import socket", "secrets.py": b"KEY = 1"}


@pytest.mark.parametrize(
    ("name", "pid"), [(PICO, 5), (PICO_2, 5), ("Waveshare RP2040-Zero with RP2040", 0x101F)]
)
def test_a_board_with_a_plain_micropython_is_found_and_installed_on(board, mocker, name, pid):
    board.system[0] = name
    plug_in(mocker, "COM7", pid=pid)
    flash()
    assert board.files == installed(NEW, "oya-a")


@pytest.mark.parametrize(
    "name",
    [
        "Generic ESP32 module with ESP32",
        "Pololu Zumo 2040 Robot with RP2040",
        "Raspberry Pi Pico2 with RP2350-RISCV",
        "x86_64",
    ],
)
def test_any_other_is_refused_by_name_with_nothing_written(board, name):
    board.system[0] = name
    with pytest.raises(OyaError, match=f"is a {name}, and Oya is for"):
        flash("--yes")
    assert not board.files


def test_a_pico_2_may_hold_more_than_a_first_pico_could(board):
    saved = seated().board.files.contents | {"damaged/big": bytes(750 * 4096)}
    board.system[0], board.files, board.free = PICO_2, dict(saved), 768
    flash("--display", "sh1106")
    assert Drafts(board.read()).prefs()["display"] == "sh1106"
    assert read_backup(save_backup(saved)) == saved


@pytest.fixture
def wireless(board, mocker, tmp_path):
    """A Pico W with a night on it. Given a UF2 it comes back on COM8, with stale files."""
    drive, board.returns_as = tmp_path / "drive", PICO
    board.system[:2] = PICO_W, "1.22.2"
    board.saved = seated().board.files.contents | NIGHT
    board.files = installed(OLD, "oya-b") | board.saved | OTHERS

    def reset(to_bootsel):
        plug_in(mocker)
        mount(mocker, drive)

    def sleep(_):
        if board.port == "COM7" and (images := list(drive.glob("*.uf2"))):
            board.image, board.files = images[0].read_bytes(), {"stale": b"half overwritten"}
            board.port, board.system[:2] = "COM8", (board.returns_as, "1.25.0")
            plug_in(mocker, "COM8")

    board.reset = mocker.Mock(side_effect=reset)
    mocker.patch("time.sleep", sleep)
    for chip, family in ((uf2.RP2040, 0xE48BFF56), (uf2.RP2350, 0xE48BFF59)):
        (tmp_path / chip.name).write_bytes(uf2_image(family))
    mocker.patch.object(uf2, "stock_uf2", lambda chip: tmp_path / chip.name)
    return board


@pytest.mark.parametrize(
    ("name", "plain", "family"), [(PICO_W, PICO, 0xE48BFF56), (PICO_2_W, PICO_2, 0xE48BFF59)]
)
def test_a_wireless_micropython_is_swapped_and_the_files_are_kept(
    wireless, tmp_path, name, plain, family
):
    wireless.system[0], wireless.returns_as = name, plain
    assert "is now on the Pico at COM8" in flash(answer="y\n")
    assert wireless.image == uf2_image(family)[-1024:]  # without the E10 block
    assert wireless.files == installed(NEW, "oya-a") | wireless.saved | OTHERS
    assert backups(tmp_path, "oya") == [wireless.saved]
    assert backups(tmp_path, "other-files") == [OTHERS]


@pytest.mark.parametrize("answers", ["n\n", "y\nn\n"])
def test_every_question_comes_before_the_swap(wireless, answers):
    wireless.files["main.py"] = b"blink()"
    before = dict(wireless.files)
    with pytest.raises(OyaError, match="nothing was changed"):
        flash(answer=answers)
    assert wireless.files == before and not wireless.reset.called


def test_with_no_image_to_be_had_it_is_left_alone(wireless, mocker):
    mocker.patch.object(uf2, "stock_uf2", side_effect=OyaError("cannot download"))
    with pytest.raises(OyaError, match="cannot download"):
        flash("--yes")
    assert not wireless.reset.called


def test_a_swap_that_is_cut_short_names_the_backup_to_restore(wireless, mocker, tmp_path):
    said = mocker.patch("typer.echo")
    wireless.changes_left = 1
    with pytest.raises(OyaError, match="unplugged"):
        flash("--yes")
    (backup,) = tmp_path.glob("backups/oya-*.zip")
    assert f'`oya restore "{backup}"`' in said.call_args.args[0]
    assert read_backup(backup) == wireless.saved


def test_a_drive_that_never_appears_is_reported(wireless):
    wireless.reset.side_effect = None
    with pytest.raises(OyaError, match="drive did not appear"):
        flash("--yes")


def test_another_board_that_turns_up_meanwhile_is_not_formatted(wireless, mocker):
    leave = wireless.reset.side_effect

    def change_places(to_bootsel):
        leave(to_bootsel)
        wireless.serial_number = [2]

    wireless.reset.side_effect = change_places
    with pytest.raises(OyaError, match="another board answers on COM8"):
        flash("--yes")
    assert "stale" in wireless.files


def test_a_given_image_that_is_wireless_too_is_noticed_before_formatting(wireless, tmp_path):
    wireless.returns_as = PICO_W
    with pytest.raises(OyaError, match="leave out --uf2"):
        flash("--yes", "--uf2", tmp_path / "RP2040")
    assert "stale" in wireless.files


def test_the_doctor_names_a_wireless_micropython_and_its_cure(wireless):
    findings = doctor._pico(wireless)
    assert next(findings).text == f"{PICO_W} on COM7"
    _, text, sound = next(findings)
    assert "`oya flash` swaps it" in text and not sound
