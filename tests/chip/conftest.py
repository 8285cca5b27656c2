import pytest

from oya_host.device import build


@pytest.fixture(autouse=True)
def _chip_and_no_real_backups(uf2, mocker, tmp_path):
    mocker.patch("oya_host.folders.data", return_value=tmp_path)


@pytest.fixture(scope="session")
def installed():
    """The files of a freshly installed device."""
    return build.device_files()


@pytest.fixture(scope="session")
def unpacked():
    """Oya as ordinary packages for the REPL. With its screens, it would not fit on the flash."""
    left_out = ("oya_device/screens/", "oya_table/hosting/", "oya_table/text/ja", "oya_bots/")
    files = build.unpacked_files()
    return {path: data for path, data in files.items() if not path.startswith(left_out)}
