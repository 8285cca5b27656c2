"""Saved files are flipped, cut short, emptied and removed, and the flash is filled."""

import random

import pytest

from oya_host.device.saved.nights import Shelf
from oya_host.sim.files import MemoryFiles
from oya_table.storage import sealed
from oya_table.storage.archive import Archive
from oya_table.storage.documents import Documents
from oya_table.storage.head import COPIES
from oya_table.storage.history import chapters
from oya_table.storage.shelf import head_of, open_live
from support.nights import state_of, steps_into
from support.released import flash
from support.table import Table, seated

HARMS = {
    "flip": lambda data: data[:20] + bytes([data[20] ^ 4]) + data[21:],
    "truncate": lambda data: data[: len(data) // 3],
    "empty": lambda data: b"",
    "remove": lambda data: None,
}
SAVED = [*COPIES, "nights/1", "nights/1-0", "nights/2-0", "prefs/device"]


@pytest.fixture(scope="module")
def saved():
    """Two nights, the second in mid-hand, and every state that it has been in."""
    files = MemoryFiles()
    Documents(files, []).save("device", {"language": "en", "sound": False})
    options = {"game": "stud", "cards": "oya", "players": 4, "untidy": False, "rounds": 6}
    list(steps_into(files, 1, **options))
    states = []
    for journal in steps_into(files, 2, house_rules=False, **options):
        states.append(state_of(journal))
        if journal.night.rounds == 6 and len(journal.steps) == 3:
            return files.contents, states
    raise AssertionError("the sixth hand was too short")


def harmed(contents, paths, harm):
    files = MemoryFiles(contents)
    for path in paths:
        files.contents[path] = HARMS[harm](contents[path])
        if files.contents[path] is None:
            del files.contents[path]
    return files


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("path", SAVED)
def test_one_damaged_file_is_reported_once_and_costs_one_action_at_most(saved, path, harm):
    contents, states = saved
    files = harmed(contents, [path], harm)
    bad = files.contents.get(path)
    table = Table(files, 1)
    said = table.text
    table.run("{wait 20000}")
    assert state_of(table.app.table.sitting.live) in states[-2 if path in COPIES else -1 :]
    if (path, harm) != ("prefs/device", "remove"):  # which is the same as never having been set
        assert "damaged" in said or table.app.table.notices == ["fault.archive"]
        aside = [files.contents["damaged/" + name] for name in files.names("damaged")]
        assert len(aside) == 1 and aside[0] in (bad or b"")
    table.run("{cut}{wait 20000}")
    assert "damaged" not in table.text and not table.app.table.notices


@pytest.mark.parametrize("harm", HARMS)
def test_losing_both_copies_goes_back_to_the_last_finished_round_and_says_so(saved, harm):
    contents, states = saved
    table = Table(harmed(contents, COPIES, harm), 1)
    assert "damaged" in table.text
    assert state_of(table.app.table.sitting.live) == states[-4]
    assert len(table.board.files.names("damaged")) == 2 * (harm != "remove")


def test_the_rounds_around_a_damaged_page_can_still_be_read(saved):
    files = MemoryFiles(saved[0])
    whole = list(chapters(Archive(files, 1), head_of(files, 1)))
    third = list(Archive(files, 1).sound_pages(0, 9999))[2].address
    files.write("nights/1-0", b"\0\0\0", third + 9)
    assert list(chapters(Archive(files, 1), head_of(files, 1))) == [*whole[:2], None, *whole[3:]]


def test_undo_into_a_damaged_round_is_refused_and_changes_nothing(saved):
    table = Table(harmed(saved[0], ["nights/2-0"], "empty"), 1)
    table.run("*#*#")
    before = state_of(table.app.table.sitting.live)
    table.run("*#")
    assert "damaged" in table.text and state_of(table.app.table.sitting.live) == before


@pytest.mark.parametrize("path", [*COPIES, "prefs/device"])
def test_a_newer_format_is_refused_and_left_untouched(saved, path, mocker):
    files = MemoryFiles(saved[0])
    body = sealed.unseal(files.contents[path])
    mocker.patch.object(sealed, "FORMAT", sealed.FORMAT + 1)
    files.contents[path] = sealed.seal(body)
    mocker.stopall()
    before = dict(files.contents)
    table = Table(files, 1)
    table.run("#D1##{wait 20000}")
    assert "newer Oya" in table.text.replace("\n", " ") and files.contents == before


def test_a_full_flash_refuses_the_step_and_play_goes_on_once_there_is_room():
    table = seated("holdem", 2)
    files = table.board.files
    for _ in range(20):
        table.run("#A")
    files.blocks -= files.free_blocks()
    while "full" not in table.text:
        before = state_of(table.app.table.sitting.live)
        table.tap("A" if table.night.in_round else "#")
        assert table.presses < 400
    table.run("#{cut}")
    assert state_of(table.app.table.sitting.live) == before
    files.blocks += 50
    rounds = table.night.rounds
    table.run("{cut}#A#A")
    assert table.night.rounds > rounds


def test_a_bug_shows_the_error_screen_and_keeps_the_night(mocker):
    table = seated("stud")
    table.run("#B")
    before = state_of(table.app.table.sitting.live)
    mocker.patch("oya_engine.games.poker.Poker.do_fold", side_effect=ZeroDivisionError)
    with pytest.raises(ZeroDivisionError):  # what the board was given to report
        table.tap("A")
    table.set_key("A", False)
    assert "fault" in table.text
    table.tap("#")
    assert state_of(table.app.table.sitting.live) == before and "To call" in table.text


def mutated(contents, chance):
    files = MemoryFiles(contents)
    for path in chance.sample(sorted(contents), chance.randint(1, 3)):
        data = bytearray(contents[path])
        at = chance.randrange(len(data))
        data[at : at + chance.choice((0, 1, 1, 9, 999))] = chance.randbytes(
            chance.choice((0, 1, 9))
        )
        files.contents[path] = bytes(data)
    return files


@pytest.mark.parametrize("count", [150, pytest.param(20_000, marks=pytest.mark.long)])
def test_mutated_files_give_a_true_state_or_a_notice(saved, count):
    contents, states = saved
    for seed in range(count):
        notices = []
        journal = open_live(mutated(contents, random.Random(seed)), notices)
        assert state_of(journal) == states[-1] or notices
        if journal and journal.head.night == 2:
            assert state_of(journal) in states
            assert list(chapters(journal.archive, journal.head))


def resumed_and_played_on():
    table = seated("holdem", 3)
    table.run("#AA D4# {cut} ## #AA D96 1 3" + "#AA" * 5)
    return table.board.files.contents


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("saved_by", [resumed_and_played_on, lambda: flash("resumed")])
def test_an_older_night_that_was_resumed_is_found_when_both_copies_are_lost(saved_by, harm):
    files = harmed(saved_by(), COPIES, harm)
    shelf = Shelf(files.contents)
    assert (shelf.latest, shelf.night(1).rounds) == (1, 6) and shelf.night(1).losses
    table = Table(files, 1)
    assert "damaged" in table.text
    assert (table.journal.head.night, table.night.rounds) == (1, 6)
    assert [night.rounds for night in Shelf(files.contents)] == [6, 1]
