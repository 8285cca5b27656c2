import stat

import pytest

from oya_device.start import Pack
from oya_host.device.pack import pack

LARGE = bytes(range(256)) * 100


@pytest.fixture
def packed(tmp_path):
    (tmp_path / "pack").write_bytes(pack({"a/b.mpy": b"code", "a/glyphs.bin": LARGE}))
    return Pack(str(tmp_path / "pack"))


def test_files_and_folders_are_found_and_others_are_not(packed):
    assert stat.S_ISDIR(packed.stat("/a")[0]) and stat.S_ISREG(packed.stat("/a/b.mpy")[0])
    assert packed.open("/a/b.mpy", "rb").read() == b"code"
    window = packed.open("/a/glyphs.bin", "rb")
    window.seek(258)
    assert window.read(2) == b"\2\3"
    for path in ("/a/b", "/a/b.py"):
        with pytest.raises(OSError):
            packed.stat(path)


def test_an_interrupt_while_an_import_looks_for_a_file_is_raised_when_it_opens_one(packed, mocker):
    mocker.patch.object(packed, "_find", side_effect=[KeyboardInterrupt, (40, 4)])
    assert packed.stat("/a/b.mpy")[6] == 4
    with pytest.raises(KeyboardInterrupt):
        packed.open("/a/b.mpy", "rb")
