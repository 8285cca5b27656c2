"""`oya flash` against a board held in a dict. tests/chip does it through the real mpremote."""

import errno
import itertools

import pytest
import serial

from oya_host.device.link import ports
from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_table.storage import sealed
from oya_table.storage.documents import Documents
from support.stand_in_board import MAIN, NEW, NIGHT, OLD, backups, flash, installed, plug_in
from support.table import seated


def test_a_blank_board_gets_the_files_of_a_build(board):
    assert "is now on the Pico at COM7" in flash()
    assert (board.files, board.resets) == (installed(NEW, "oya-a"), 1)
    assert "already" in flash()


def test_an_update_backs_up_sends_only_what_changed_and_frees_the_old_copy(board, tmp_path):
    board.files = installed(OLD, "oya-a") | NIGHT
    flash()
    assert board.files == installed(NEW, "oya-b") | NIGHT
    assert board.sent == ["oya-b/game.mpy", "oya-b/more/module.mpy", "oya-code"]
    flash()
    assert backups(tmp_path, "oya") == [NIGHT, NIGHT]


def test_interrupted_anywhere_one_whole_version_starts_and_the_next_run_finishes(board):
    for changes in itertools.count():
        board.files = installed(OLD, "oya-b") | NIGHT | {"oya-a/stray.py": b"hides a module"}
        board.changes_left = changes
        try:
            flash()
        except OyaError:
            folder = board.files["oya-code"].decode()
            running = board.read(["main.py", "oya-code", folder])
            assert running in (installed(OLD, folder), installed(NEW, folder))
            flash()
            assert board.files == installed(NEW, "oya-a") | NIGHT
        else:
            break
    assert changes == 1 + len(NEW) + 1 + len(OLD)


BLOCK = 4096
LARGE_OLD = {"oya.pack": b"o" * 30 * BLOCK, "oya_start.mpy": b"old" * 400}
LARGE_NEW = {"oya.pack": b"n" * 34 * BLOCK, "oya_start.mpy": b"new" * 400, "names": b"n" * BLOCK}
RELEASED_MAIN = {"main.py": b"open('/oya-code')  # It cannot ask for oya flash."}


def fill(board, mocker, folder, free):
    """With the old code and nights, leaving so many blocks. Returns the nights."""
    mocker.patch("oya_host.device.build.code_files", return_value=LARGE_NEW)
    board.files = installed(LARGE_OLD, folder) | RELEASED_MAIN
    nights = {f"nights/{n}-0": bytes([n]) * BLOCK for n in range(board.free_blocks() - free)}
    board.files |= nights
    return nights


def test_a_board_too_full_for_two_copies_is_updated_in_place_after_its_backup(
    board, mocker, tmp_path
):
    nights = fill(board, mocker, "oya-a", free=20)
    assert "is now on the Pico" in flash()
    assert board.files == installed(LARGE_NEW, "oya-b") | nights
    assert backups(tmp_path, "oya") == [nights]


@pytest.mark.parametrize("free", [15, 20])  # 15 is the least that it accepts.
@pytest.mark.parametrize("old_folder", ["oya-a", "oya-b"])
def test_an_update_in_place_can_be_cut_short_anywhere_and_run_again(
    board, mocker, old_folder, free
):
    asked_for_flash = 0
    for changes in itertools.count():
        nights = fill(board, mocker, old_folder, free)
        board.changes_left = changes
        try:
            flash()
        except OyaError as error:
            assert str(error) == "unplugged" and board.read() == nights
            if folder := board.files.get("oya-code", b"").decode():
                running = board.read(["main.py", "oya-code", folder])
                old = installed(LARGE_OLD, folder)
                assert running in (old | RELEASED_MAIN, old, installed(LARGE_NEW, folder))
            else:
                assert board.files["main.py"] == MAIN
                asked_for_flash += 1
            flash()
            assert board.files == installed(LARGE_NEW, board.files["oya-code"].decode()) | nights
        else:
            break
    assert asked_for_flash == len(LARGE_OLD) + len(LARGE_NEW) + 1


def test_a_board_with_no_room_even_without_the_old_code_is_left_as_it_was(board, mocker):
    fill(board, mocker, "oya-a", free=14)
    before = dict(board.files)
    with pytest.raises(OyaError, match="needs 4 KB more room"):
        flash()
    assert board.files == before


def test_code_that_does_not_verify_is_not_switched_to(board, mocker):
    board.files = installed(OLD, "oya-a")
    mocker.patch.object(board, "write")
    with pytest.raises(OyaError, match="did not verify"):
        flash()
    assert board.write.call_count == 1 and board.files == installed(OLD, "oya-a")


def test_another_program_is_replaced_only_after_asking_and_a_copy_is_kept(board, tmp_path):
    other = {"main.py": b"blink()", "boot.py": b"wifi()"}
    board.files = other | {"readings.csv": b"1,2"}
    with pytest.raises(OyaError, match="nothing was changed"):
        flash(answer="n\n")
    assert not board.sent and board.resets == 1
    flash(answer="y\n")
    assert board.files == installed(NEW, "oya-a") | {"readings.csv": b"1,2"}
    assert backups(tmp_path, "replaced-program") == [other]


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("free", 3, "KB more room"),
        (
            "system",
            ["Raspberry Pi Pico with RP2040", "1.19.1", 4102],
            "Pico runs MicroPython 1.19.1",
        ),
        ("system", ["Raspberry Pi Pico with RP2040", "2.0.0", 4871], "MicroPython 2.0.0"),
    ],
)
def test_an_unfit_board_is_left_as_it_was(board, name, value, message):
    board.files = installed(OLD, "oya-a")
    setattr(board, name, value)
    with pytest.raises(OyaError, match=message):
        flash()
    assert board.files == installed(OLD, "oya-a")


def test_a_round_that_new_rules_would_void_is_asked_about_first(board, mocker):
    table = seated()
    table.tap("#")
    board.files = dict(table.board.files.contents)
    assert "voided" not in flash()
    before = dict(board.files)
    mocker.patch("oya_engine.night.REVISION", 99)
    assert "will be voided" in flash(answer="y\n")
    with pytest.raises(OyaError, match="nothing was changed"):
        flash(answer="\n")
    assert board.files == before


def test_the_display_option_changes_that_preference_alone(board):
    board.files = dict(seated(language="ja").board.files.contents)
    flash("--display", "sh1106")
    flash()
    prefs = Documents(MemoryFiles(board.files), []).prefs()
    assert (prefs["display"], prefs["language"]) == ("sh1106", "ja")


def test_the_display_option_leaves_a_newer_oya_s_preferences_alone(board, mocker):
    newer = mocker.patch.object(sealed, "FORMAT", sealed.FORMAT + 1)
    board.files = {"prefs/device": sealed.seal(b"{}")}
    mocker.patch.object(sealed, "FORMAT", newer - 1)
    with pytest.raises(OyaError, match="leave out --display"):
        flash("--display", "sh1106")
    assert not board.sent


@pytest.mark.parametrize(("names", "message"), [([], "charge-only"), (["A", "B"], "--port: A, B")])
def test_no_pico_or_several(board, mocker, names, message):
    plug_in(mocker, *names)
    with pytest.raises(OyaError, match=message):
        flash()


@pytest.mark.parametrize(
    ("code", "message"),
    [(errno.EACCES, "dialout"), (errno.EAGAIN, "oya watch"), (errno.ENOENT, "cable")],
)
def test_a_port_that_will_not_open_is_explained(mocker, code, message):
    mocker.patch("serial.serial_for_url", side_effect=serial.SerialException(code, "no"))
    assert message in ports.why_closed("COM7")
