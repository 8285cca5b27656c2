"""Backups made by each released format must open, whole, for ever. Never regenerate them."""

import json

import pytest

from oya_engine import night as rules
from oya_host.device.backup import read_backup
from oya_host.device.saved.nights import Shelf
from oya_host.sim.files import MemoryFiles
from oya_table.storage.shelf import head_of, resume
from support.paths import FIXTURES
from support.table import Table


def ledger_of(night):
    ledger = night.ledger
    figures = night.names, night.rounds, ledger.chips, ledger.bought, ledger.points
    return dict(zip(("names", "rounds", "chips", "bought", "points"), figures, strict=True))


@pytest.fixture(params=[0, 1], ids=["these rules", "later rules"])
def saved(request, mocker):
    mocker.patch.object(rules, "REVISION", rules.REVISION + request.param)
    return read_backup(FIXTURES / "format-1.zip")


def test_the_open_night_resumes_with_its_settings(saved):
    """Hana folded her small blind, and Ann has called in the second hand."""
    table = Table(MemoryFiles(saved))
    assert (table.app.prefs["language"], table.app.prefs["sound"]) == ("ja", False)
    assert table.app.table.documents.load("roster", []) == table.night.names == ["Ann", "はな"]
    assert table.night.ledger.chips == [105, 95]
    assert table.night.totals() == ([95, 85] if rules.REVISION == 1 else [105, 95])


def test_the_long_earlier_night_has_its_totals_on_the_device_and_from_its_first_entry(saved):
    expected = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
    files = MemoryFiles(saved)
    assert ledger_of(resume(files, head_of(files, 1), []).night) == expected
    pulled, night = Shelf(saved).night(1), rules.Night()
    for entry in pulled.entries:
        night.apply(entry)
    assert not pulled.losses and ledger_of(night) == expected
