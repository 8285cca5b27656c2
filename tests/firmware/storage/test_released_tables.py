"""Devices left in mid-play by the releases, with what each release read from them."""

import json
import random

import pytest

from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.export import WRITERS
from oya_host.formats.export.data import json_of
from oya_host.formats.record import read_record
from oya_host.sim.files import MemoryFiles
from oya_table.migration import migrate
from oya_table.roles import HOST
from oya_table.storage.documents import Documents
from oya_table.storage.layout import PREFS
from oya_table.storage.rounds import Rounds
from support.json_face import Face, Folder
from support.littlefs_files import LittlefsFiles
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


HEIRS = [
    device
    for device in DEVICES
    if {f"{PREFS}/clock", f"{PREFS}/mix", f"{PREFS}/tournaments"} & flash(device).keys()
]


def upgraded(saved):
    face = Face()
    face.files = Folder(saved)
    face.restart()
    if face.view()["ended"]:
        face.host("reopen")
    return face


def inheritance_of(night):
    return night.clock, night.mix, bool(night.tournament and night.tournament.all_night)


def assert_every_reader_finds(face, inheritance):
    """The table, the table after a power cut, the list of nights, and a pulled record."""
    journal, pulled = face.table.sitting.journal, Night()
    for entry in Shelf(face.files).night(journal.head.night).entries:
        pulled.apply(entry)
    restarted = upgraded(face.files).table.sitting.night
    for night in (journal.night, restarted, Rounds(face.files, journal.head).at_the_end(), pulled):
        assert inheritance_of(night) == inheritance
        assert (night.rounds, night.ledger.chips) == (
            journal.night.rounds,
            journal.night.ledger.chips,
        )


def may_undo(face):
    """Format 2 marked a tournament of format 1 with a step, which is the host's to take back."""
    step = face.table.sitting.journal.undoable()
    return step and step != [("tournament", "all-night")]


@pytest.mark.parametrize("device", HEIRS)
def test_the_whole_night_can_be_undone_and_redone_with_its_clock_mix_and_tournament(device):
    face = upgraded(flash(device))
    night, before = face.table.sitting.night, face.view()
    inheritance, undone = inheritance_of(night), 0
    assert any(inheritance)
    while may_undo(face):
        undone += face.table.sitting.journal.undo_reach()
        face.host("undo", True)
        assert_every_reader_finds(face, inheritance)
    for _ in range(undone):
        face.host("redo")
        assert_every_reader_finds(face, inheritance)
    for key in ("round", "totals", "clock", "mix", "books"):
        assert face.view()[key] == before[key]


def play_on(face):
    view = face.view()
    if view["in_round"] and view["turn"] is not None:
        face.play(view["turn"], "fold" if "fold" in face.choices(view["turn"]) else "check")
    elif "round" in face.choices(HOST):
        choice = ["round"]
        while question := face.question(*choice):
            choice.append(question.get("usual", True))
        face.host(*choice)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("device", ["mix", "tournament", "clock-ended", "tournament-with-a-clock"])
def test_new_play_among_undos_and_redos_keeps_them_too(device, seed):
    face, chance = upgraded(flash(device)), random.Random(seed)
    inheritance = inheritance_of(face.table.sitting.night)
    for _ in range(12):
        action = chance.choice(["undo", "redo", "play"])
        for _ in range(chance.randint(1, 6)):
            if action == "undo" and may_undo(face):
                face.host("undo", True)
            elif action == "redo" and "redo" in face.choices(HOST):
                face.host("redo")
                if face.view()["ended"]:
                    face.host("reopen")
            elif action == "play":
                play_on(face)
            assert_every_reader_finds(face, inheritance)


def test_an_inherited_mix_can_be_ended_and_undoing_that_brings_it_back():
    face = upgraded(flash("mix"))
    mix = face.view()["mix"]
    while face.view()["in_round"]:
        face.host("undo", True)
    face.host("mix", "off")
    face.restart()
    assert face.view()["mix"] is None
    face.host("undo", True)
    assert face.view()["mix"] == mix


def test_a_mix_leaves_what_was_waiting_to_be_redone_in_later_rounds():
    face = upgraded(flash("redo-across-rounds") | {f"{PREFS}/mix": flash("mix")[f"{PREFS}/mix"]})
    for _ in range(4):
        face.host("redo")
    assert face.view()["round"] == 3 and face.view()["mix"]


@pytest.mark.parametrize("device", HEIRS)
def test_a_power_cut_at_any_point_of_the_migration_loses_nothing(device):
    files, whole = LittlefsFiles(), upgraded(flash(device))
    for path, data in flash(device).items():
        files.write(path, data)
    files.chip.cuts = []
    migrate(files)
    assert files.chip.cuts
    for image in files.chip.cuts:
        cut = LittlefsFiles(image)
        paths = [f"{name}/{file}" for name in ("live", "nights", PREFS) for file in cut.names(name)]
        face = upgraded({path: cut.read(path) for path in paths})
        assert face.view() == whole.view() and not face.table.notices


def test_an_inherited_rotation_keeps_its_count_of_hands_on_the_device_and_in_a_record():
    saved = flash("mix")
    without_mix = upgraded({path: saved[path] for path in saved if path != f"{PREFS}/mix"})
    face, pulled = upgraded(saved), Night()
    record = WRITERS["oya"](Source("1", Shelf(face.files).night(1).entries), True)
    for entry in read_record(record.decode().splitlines()):
        pulled.apply(entry)
    hands = without_mix.table.sitting.night.hands_of_game
    assert face.table.sitting.night.hands_of_game == pulled.hands_of_game == hands > 0
