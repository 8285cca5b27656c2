"""The lines of a clock and of a mix: reading, writing, pulling and telling them."""

import json
from datetime import date

import pytest

from oya_engine.night import Night
from oya_engine.schedule import CHOSEN, ORBIT, Level, Mix
from oya_engine.snapshot import snapshot_of
from oya_host import report
from oya_host.device.saved.gaps import bridged
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.records import SECRETS_MARK, file_night
from oya_host.device.saved.source import Source
from oya_host.formats.export import WRITERS
from oya_host.formats.record import read_record, write_record
from oya_host.formats.textfile import LineError
from oya_host.sim.files import MemoryFiles
from support.faces import words_of
from support.released import DEVICES, FILES, flash
from support.table import Table, seated

TABLE = ["game holdem", "players Ann Ben"]
TODAY = date(2026, 6, 1)


def read(lines):
    night = Night()
    return night, list(read_record(lines, night))


@pytest.mark.parametrize("in_a_round", [False, True])
@pytest.mark.parametrize(
    ("line", "entry"),
    [
        (
            "clock stakes 15:25/50 10:break 20:50/100/5",
            ("clock", "stakes", [[15, 25, 50, 0], [10, 0, 0, 0], [20, 50, 100, 5]]),
        ),
        ("clock cash 999:0/9999999", ("clock", "cash", [[999, 0, 9_999_999, 0]])),
        ("clock-use cash", ("clock-use", "cash")),
        ("clock-use timer", ("clock-use", "timer")),
        ("clock-off 3", ("clock-off", 3)),
        ("level 2", ("level", 2)),
        ("mix 8 holdem stud8", ("mix", 8, ["holdem", "stud8"])),
        ("mix orbit razz three-card", ("mix", ORBIT, ["razz", "three-card"])),
        ("mix chosen draw-first omaha", ("mix", CHOSEN, ["draw-first", "omaha"])),
        ("mix off", ("mix", None, [])),
    ],
)
def test_each_line_is_read_as_its_entry_and_written_back(line, entry, in_a_round):
    before = [*TABLE, "clock timer 5:1/2", *(["round"] if in_a_round else [])]
    for spelling in (line, line.upper(), f"  {line.replace(' ', '　')}  # a note"):
        entries = read([*before, spelling])[1]
        assert entries[-1] == entry
    assert list(write_record(entries))[-1] == line + "\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("clock stakes 15:25-50", "as in 15:25/50"),
        ("clock 15:25/50", "a use of a clock"),
        ("clock stakes 10:break", "40"),
        ("clock stakes 0:25/50", "999"),
        ("mix 8 holdem poker", "a game"),
        ("mix orbit", "mix"),
        ("mix 100 holdem stud", "99"),
        ("level -1", "0 to 40"),
        ("clock-off 41", "0 to 40"),
    ],
)
def test_a_wrong_one_is_refused_with_its_line_and_its_cause(line, words):
    with pytest.raises(LineError, match=words) as refused:
        read([*TABLE, line])
    assert refused.value.line == 3


NAMED_AS_LINES = """game holdem
players level mix clock
rules 1

round
cards level ?? ??
cards mix ?? ??
cards clock ?? ??
clock fold
level fold
result level=-5 mix=+5 clock=+0
"""


@pytest.mark.parametrize("players", ["level mix clock", "Level MIX Clock"])
def test_a_released_record_with_players_named_like_these_lines_still_reads(players):
    lines = NAMED_AS_LINES.replace("level mix clock", players).splitlines()
    night, entries = read([*lines, "mix rebuy 100", "mix orbit holdem stud", "level 2"])
    assert night.totals() == [995, 1105, 1000] and (night.mix.hands, night.level) == (ORBIT, 2)
    assert read(write_record(entries))[0].totals() == night.totals()


def test_pulling_such_a_night_again_leaves_its_record_alone(tmp_path):
    table = seated("holdem", 3, names=["level", "mix", "clock"])
    table.run("#AA")
    (pulled := tmp_path / "2026-05-01-night-1.oya").write_text(NAMED_AS_LINES)
    night = Shelf(table.board.files.contents).night(1)
    assert file_night(tmp_path, night, False, TODAY) == (pulled, "unchanged")


BESIDE_THE_JOURNAL = [d for d in DEVICES if {"prefs/clock", "prefs/mix"} & flash(d).keys()]


def play_on(table):
    """To the next deal, which writes the clock's level."""
    if table.night.in_round:
        table.journal.add(("void",))
    table.journal.add(("join", "Zed", 0, 1000))
    if table.night.spec.rules_path:
        table.deal_next()


@pytest.mark.parametrize("secrets", [False, True])
@pytest.mark.parametrize("device", BESIDE_THE_JOURNAL)
def test_a_migrated_night_keeps_the_one_record_that_its_release_pulled(tmp_path, device, secrets):
    name = "night-1-secrets.oya" if secrets else "night-1.oya"
    released, pulled = FILES[f"{device}/{name}"], tmp_path / f"2026-05-01-{name}"
    if secrets:
        released = SECRETS_MARK.encode() + released
    pulled.write_bytes(released)
    table = Table(MemoryFiles(flash(device)), 1)

    def pull(files):
        return file_night(tmp_path, Shelf(files).night(1), secrets, TODAY)

    assert pull(flash(device)) == pull(table.board.files.contents) == (pulled, "unchanged")
    assert pulled.read_bytes() == released
    if not table.night.ended:
        play_on(table)
        assert pull(table.board.files.contents) == (pulled, "updated")
        night = read(pulled.read_text().splitlines())[0]
        assert night.totals() == table.night.totals()
        assert (night.clock, night.mix) == (table.night.clock, table.night.mix)
        assert night.clock or night.mix


HAND = ["round", "result Ann=+10 Ben=-10"]
PLANS = ["clock stakes 15:5/10 15:10/20", "mix 4 holdem omaha"]
LEVELS = [Level(15, 5, 10, 0), Level(15, 10, 20, 0)]


@pytest.mark.parametrize(
    ("before", "lost", "use", "level", "mix"),
    [
        ([], [*PLANS, "level 1", *HAND], "stakes", 1, Mix(4, ["holdem", "omaha"])),
        (PLANS, ["level 2", *HAND], "stakes", 2, Mix(4, ["holdem", "omaha"])),
        (PLANS, ["clock-use cash", *HAND, "mix off"], "cash", 0, None),
        (
            PLANS,
            [*HAND, "clock-off 2", "mix orbit stud razz"],
            None,
            2,
            Mix(ORBIT, ["stud", "razz"]),
        ),
    ],
)
def test_a_gap_that_is_bridged_keeps_the_clock_and_the_mix(before, lost, use, level, mix):
    pulled, entries = read([*TABLE, *before])
    bridge = bridged(pulled, snapshot_of(read([*TABLE, *before, *lost])[0]), [])
    night = read(write_record(entries + bridge))[0]
    assert (night.clock and night.clock[1:]) == (use and (use, LEVELS))
    assert (night.level, night.mix, night.totals()) == (level, mix, [1010, 990])


def test_the_report_and_the_exports_tell_them_and_count_nothing_for_them():
    plain = [*TABLE, "round", "Ben fold"]
    planned = [*TABLE, *PLANS, "level 1", "round", "clock-use cash", "Ben fold"]
    planned += ["clock-off 1", "mix off"]
    source, other = (Source("1", read(lines)[1]) for lines in (planned, plain))
    page = words_of(report.page(source, "en", False))
    for told in ("Clock set", "Mixed games: Texas hold'em, Omaha", "Clock is for cash"):
        assert told in page
    assert "Clock ended · One game only" in page
    for language in ("ja", "kana"):
        assert "clock" not in words_of(report.page(source, language, False)).lower()
    events = [event["line"] for event in json.loads(WRITERS["json"](source, False))["events"]]
    assert events[3:] == [*PLANS, "level 1", "clock-off 1", "mix off"]
    assert WRITERS["csv"](source, False) == WRITERS["csv"](other, False)
