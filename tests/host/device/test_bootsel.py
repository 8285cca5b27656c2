"""A new Pico, with a folder standing in for its drive."""

import errno
import struct

import pytest

from oya_host.device import bootsel, uf2
from oya_host.errors import OyaError
from support.stand_in_board import NEW, flash, installed, mount, plug_in, uf2_image

RP2040, RP2350, RP2350_RISCV = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A


@pytest.fixture
def drive(board, mocker, tmp_path):
    """The Pico is on no port until a while has passed."""
    mount(mocker, tmp_path / "drive")
    plug_in(mocker)
    mocker.patch("time.sleep", side_effect=lambda _: plug_in(mocker, "COM7"))
    for chip, family in ((uf2.RP2040, RP2040), (uf2.RP2350, RP2350)):
        (tmp_path / chip.name).write_bytes(uf2_image(family))
    mocker.patch.object(uf2, "stock_uf2", lambda chip: tmp_path / chip.name)
    return tmp_path / "drive"


def copied(drive):
    return [path.read_bytes() for path in drive.glob("*.uf2")]


@pytest.mark.parametrize(("board_id", "family"), [("RPI-RP2", RP2040), ("RP2350", RP2350)])
def test_each_chip_gets_its_own_micropython_and_then_oya(board, drive, mocker, board_id, family):
    mount(mocker, drive, board_id)
    flash()
    assert copied(drive) == [uf2_image(family)[-1024:]]  # its two blocks of code
    assert board.files == installed(NEW, "oya-a")


@pytest.mark.parametrize("given", [False, True], ids=["stock", "given"])
def test_nothing_is_aimed_at_a_pico_2_s_file_system(drive, mocker, tmp_path, given):
    def offsets(image):
        """Addresses wrap round in the 4 MB of flash, whose first megabyte is MicroPython's."""
        return [address % (4 << 20) for (address,) in struct.iter_unpack("<12xI496x", image)]

    mount(mocker, drive, "RP2350")
    assert max(offsets(uf2_image(RP2350))) == 0x3FFF00
    flash(*(["--uf2", tmp_path / "RP2350"] if given else []))
    (image,) = copied(drive)
    assert max(offsets(image)) < 1 << 20


def test_a_given_image_is_used_if_it_is_for_that_chip(drive, tmp_path):
    (tmp_path / "mine.uf2").write_bytes(mine := uf2_image().replace(bytes(8), b"my build"))
    with pytest.raises(OyaError, match="not a whole UF2 image for a Pico;"):
        flash("--uf2", tmp_path / "RP2350")
    assert not copied(drive)
    assert "Not using" not in flash("--uf2", tmp_path / "mine.uf2")
    assert copied(drive) == [mine]


def test_another_maker_s_bootloader_is_refused_by_name(drive, mocker):
    mount(mocker, drive, "SAMD21G18A-Feather-v0", "Feather M0")
    with pytest.raises(OyaError, match="is a Feather M0, and Oya needs"):
        flash()
    assert not copied(drive)


@pytest.mark.parametrize(
    ("device", "fstype", "found"),
    [
        ("msdos://disk4s1/RPI-RP2", "lifs", True),
        ("/dev/disk4s1", "msdos", True),
        ("E:\\", "FAT", True),
        ("//server/share", "smbfs", False),
    ],
)
def test_the_drive_is_found_as_each_system_lists_it(mocker, tmp_path, device, fstype, found):
    mount(mocker, tmp_path, device=device, fstype=fstype)
    assert bootsel.drives() == [tmp_path] * found


def test_a_copy_that_fails_as_the_pico_restarts_has_worked(board, drive, mocker):
    mocker.patch("os.fsync", side_effect=OSError(errno.EIO, "Input/output error"))
    flash()
    assert (drive / "INFO_UF2.TXT").exists() and board.files == installed(NEW, "oya-a")


def test_a_copy_that_fails_and_starts_nothing_says_why(drive, mocker):
    mocker.patch("os.fsync", side_effect=OSError(errno.EIO, "Input/output error"))
    mocker.patch("time.sleep")
    with pytest.raises(OyaError, match="did not come back.*Input/output error"):
        flash()


@pytest.mark.parametrize(
    "image", [b"", b"<html>", uf2_image(RP2350)[:1024], uf2_image(), uf2_image(RP2350_RISCV)]
)
def test_a_file_that_is_not_for_a_pico_2_is_refused(tmp_path, image):
    (tmp_path / "a.uf2").write_bytes(image)
    with pytest.raises(OyaError, match="not a whole UF2 image for a Pico 2"):
        bootsel.read_uf2(tmp_path / "a.uf2", uf2.RP2350)


def test_the_stock_image_is_accepted(request):
    path = request.getfixturevalue("uf2")
    assert bootsel.read_uf2(path, uf2.RP2040) == path.read_bytes()
