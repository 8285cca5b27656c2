"""Devices left in mid-play by the releases, with what each release read from them."""

import json

import pytest

from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.export.data import json_of
from oya_host.formats.record import read_record
from oya_host.sim.files import MemoryFiles
from oya_table.roles import HOST
from oya_table.storage.documents import Documents
from support.released import DEVICES, FILES, flash
from support.table import Table

# A release did not write these in a night's record. The clock and the mix have tests of their own.
NEWER_LINES = ("rewound", "tournament", "clock", "mix")


def substance(night):
    """Every round's cards, actions, pots and payments."""
    for round_ in night["rounds"]:
        actions = [a for a in round_["actions"] if a["verb"] not in NEWER_LINES]
        hands = {name: hand["cards"] for name, hand in round_["hands"].items()}
        yield actions, hands, [round_[key] for key in ("board", "pots", "changes", "end", "dealer")]
    yield night["totals"], night["pot"]


def as_released(device, number=1):
    return list(substance(json.loads(FILES[f"{device}/night-{number}.json"])))


def as_now(entries):
    return list(substance(json.loads(json_of(Source("1", entries), True))))


@pytest.mark.parametrize("device", DEVICES)
def test_every_round_keeps_its_cards_actions_and_pots(device):
    table = Table(MemoryFiles(flash(device)), 1)
    assert not table.app.table.notices and "damaged" not in table.text
    assert table.night.totals() == list(as_released(device)[-1][0].values())
    for night in Shelf(table.board.files.contents):
        assert not night.losses
        assert as_now(night.entries) == as_released(device, night.number)


@pytest.mark.parametrize("device", DEVICES)
def test_records_already_pulled_replay_as_they_did(device):
    def pulled(name):
        return as_now(read_record(FILES[f"{device}/{name}.oya"].decode().splitlines()))

    assert pulled("night-1-secrets") == as_released(device)
    assert pulled("night-1")[-1] == as_released(device)[-1]


@pytest.mark.parametrize("device", DEVICES)
def test_the_open_round_can_be_undone_and_redone_in_the_new_format(device):
    table = Table(MemoryFiles(flash(device)), 1)
    table.journal.undo()
    table.run("{cut}")
    table.journal.redo()
    assert as_now(Shelf(table.board.files.contents).night(1).entries) == as_released(device)


def test_what_was_waiting_to_be_redone_still_can_be():
    table = Table(MemoryFiles(flash("redo-across-rounds")), 1)
    table.run("*A" * 4)
    assert table.night.rounds == 3 and table.journal.last_step == [("call", 1)]


def test_the_tournament_resumes_at_its_second_level():
    table = Table(MemoryFiles(flash("tournament")), 1)
    assert table.app.table.clock.view()["level"] == 2 and "To call 10  Pot 50" in table.text


def test_its_tournament_joins_the_journal_once():
    table = Table(MemoryFiles(flash("tournament")), 1)
    table.run("{cut}")
    entries = Shelf(table.board.files.contents).night(1).entries
    assert entries.count(("tournament", "all-night")) == 1 and table.night.tournament.start == 0


def test_an_ended_tournament_keeps_its_places_when_it_is_reopened_and_ended_again():
    table = Table(MemoryFiles(flash("clock-ended")), 1)
    books = table.app.table.view(HOST)["books"]
    table.play(HOST, "reopen")
    table.play(HOST, "end", True)
    now = table.app.table.view(HOST)["books"]
    (before,), (after,) = books["running"], now["running"] + now["finished"]
    assert (after["places"], now["owed"]) == (before["places"], books["owed"])


@pytest.mark.parametrize("device", DEVICES)
def test_the_open_nights_clock_and_mix_are_as_the_release_left_them(device):
    released = Documents(MemoryFiles(flash(device)), [])
    table = Table(MemoryFiles(flash(device)), 1)
    table.run("{cut}")
    assert list(table.night.mix or (None, [])) == released.load("mix", [None, []])
    if table.night.ended:
        assert table.app.table.clock is None
        table.play(HOST, "reopen")
    clock, state = table.app.table.clock, released.load("clock", None)
    if state is None:
        assert clock is None
        return
    at, milliseconds_left, _, sets_stakes = state[:4]
    assert [list(level) for level in clock.levels] == released.load("clock-levels", None)
    assert (clock.at, clock.left, clock.sets_stakes) == (at, milliseconds_left, sets_stakes)
