import hashlib
import io
import ssl
from urllib.error import URLError

import pytest
import truststore

from oya_host.device import uf2
from oya_host.errors import OyaError

CHIP = uf2.RP2350._replace(sha256=hashlib.sha256(b"image").hexdigest())


@pytest.fixture
def urlopen(mocker, tmp_path):
    mocker.patch("oya_host.folders.cache", return_value=tmp_path)
    return mocker.patch.object(uf2, "urlopen", return_value=io.BytesIO(b"image"))


def test_a_damaged_copy_is_downloaded_again_once(urlopen, tmp_path):
    (tmp_path / CHIP.file_name).write_bytes(b"ima")
    assert uf2.stock_uf2(CHIP).read_bytes() == uf2.stock_uf2(CHIP).read_bytes() == b"image"
    urlopen.assert_called_once()


def test_the_server_is_checked_against_the_system_s_certificates(urlopen):
    uf2.stock_uf2(CHIP)
    (url,), context = urlopen.call_args.args, urlopen.call_args.kwargs["context"]
    assert url == "https://micropython.org/resources/firmware/RPI_PICO2-20250415-v1.25.0.uf2"
    assert isinstance(context, truststore.SSLContext)
    assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED


def test_a_wrong_download_is_not_kept(urlopen, tmp_path):
    urlopen.return_value = io.BytesIO(b"<html>Sign in to the hotel's network")
    with pytest.raises(OyaError, match="checksum"):
        uf2.stock_uf2(CHIP)
    assert not list(tmp_path.iterdir())


def test_offline_says_where_to_put_the_file(urlopen, tmp_path):
    urlopen.side_effect = URLError("no route")
    with pytest.raises(OyaError, match="no route") as raised:
        uf2.stock_uf2(CHIP)
    assert str(tmp_path / CHIP.file_name) in str(raised.value)
