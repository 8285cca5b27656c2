"""What leaves the device tells a feint from a hit only once the hand has been shown."""

from datetime import date
from types import SimpleNamespace

import pytest

from oya_engine.night import REVISION, Night
from oya_host import report
from oya_host.device.saved.records import file_night
from oya_host.device.saved.source import Source
from oya_host.formats.export import WRITERS
from oya_host.formats.record import read_record, write_record
from oya_host.story.replay import telling

START = "game blackjack;players A B;round;cards A {};cards B Th 6c;A bet 2;A hit;"
BUST = START.format("Kh Qd 5c") + "A feint;A feint;"
SOUND = START.format("2c 2d 2h 3c 3d") + "A hit;A hit;"
SHOWING = "A stand;B stand"


def read(record):
    return list(read_record(record.split(";")))


def outputs(entries, secrets=False):
    page = report.page(Source("1", entries), "en", secrets).encode()
    return [
        page,
        *(WRITERS[kind](Source("1", entries), secrets) for kind in ("oya", "json", "csv")),
    ]


def replayed(entries):
    night = Night()
    list(read_record(write_record(entries), night))
    return night.totals(), night.pot


@pytest.mark.parametrize(
    ("ending", "totals", "pot"),
    [
        ("", [18, 20], 2),
        ("A stand", [18, 20], 2),
        ("void", [20, 20], 0),
        ("A stand;void", [20, 20], 0),
        ("result A=+1 B=-1", [21, 19], 0),
    ],
)
def test_a_bust_that_was_never_shown_reads_like_a_sound_hand(ending, totals, pot):
    bust = read(BUST + ending)
    assert outputs(bust) == outputs(read(SOUND + ending))
    assert replayed(bust) == (totals, pot)
    assert list(read_record(write_record(bust, secrets=True))) == bust


def test_so_does_one_that_oya_shuffled():
    records, verbs = set(), set()
    for seed in range(12):
        night, entries = Night(), read("game blackjack;players A B")
        entries += [("round", REVISION, bytes([seed] * 32)), ("bet", 0, 2)]
        for entry in entries:
            night.apply(entry)
        for _ in range(3):
            entries.append(night.round.entry_for(0, ("hit",)))
            night.apply(entries[-1])
        verbs.add(entries[-1][0])
        records.add("".join(line for line in write_record(entries) if "cards B" not in line))
    assert (verbs, len(records)) == ({"hit", "feint"}, 1)


@pytest.mark.parametrize(("ending", "secrets"), [(SHOWING, False), ("void", True)])
def test_the_showing_or_secrets_tell_the_feints(ending, secrets):
    page, record, data, _ = outputs(read(BUST + ending), secrets)
    assert page.count(b"A pretends to hit") == 2
    assert record.count(b"A feint") == data.count(b'"feint"') == 2


def test_a_shown_bust_replays_and_loses_its_stake(tmp_path):
    entries = read(BUST + SHOWING)
    assert replayed(entries) == ([18, 22], 0)
    path = tmp_path / "night.oya"
    path.write_text("".join(write_record(entries)))
    assert "\n".join(telling(path)).count("A pretends to hit") == 2


def test_a_pull_after_the_showing_updates_the_record_pulled_before_it(tmp_path):
    for record, expected in ((BUST, "new"), (BUST + SHOWING, "updated")):
        night = SimpleNamespace(number=1, losses=[], entries=read(record))
        assert file_night(tmp_path, night, False, date(2026, 1, 1))[1] == expected
