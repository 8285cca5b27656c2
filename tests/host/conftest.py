from contextlib import ExitStack

import pytest

from support.browsing import Browsing
from support.party import Party
from support.stand_in_board import stand_in


@pytest.fixture
def home(mocker, tmp_path, monkeypatch):
    """An empty current folder, which also stands for the user's own."""
    mocker.patch("oya_host.folders.data", return_value=tmp_path)
    mocker.patch("oya_host.folders.records", return_value=tmp_path / "records")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def board(mocker, tmp_path):
    """A Pico on COM7, with a few small files for Oya's code."""
    return stand_in(mocker, tmp_path)


@pytest.fixture
def party_at(tmp_path):
    """Puts the phones' site in front of a simulated device."""
    parties = []
    yield lambda table: parties.append(Party(table, tmp_path)) or parties[-1]
    for party in parties:
        party.close()


@pytest.fixture
def browse(browser, tmp_path):
    """Serves a simulated device's pages to the browser."""
    with ExitStack() as stack:
        yield lambda table, **more: stack.enter_context(Browsing(browser, table, tmp_path, **more))
