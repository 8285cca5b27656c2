"""The ways on from a full flash, a damaged page, an overlong round and the error screen."""

import errno

import pytest

from oya_engine.refusal import Refused
from oya_table.storage import journal as journals
from oya_table.storage.head import COPIES
from oya_table.storage.replay import Replay
from oya_table.storage.shelf import begin, open_live
from support.lists import every_page, menu
from support.nights import state_of
from support.table import Table, seated

FULL = OSError(errno.ENOSPC, "full")


def press_into_a_fault(table, key):
    with pytest.raises(MemoryError):  # what the board was given to report
        table.tap(key)
    table.set_key(key, False)
    assert "fault" in table.text


def test_the_error_screens_menu_works_on_what_is_saved_not_on_half_a_replay(mocker):
    table = seated("holdem", 3)
    table.run("#AA")
    saved, play = state_of(table.app.table.sitting.live), Replay.play
    table.run("*")

    def out_of_memory(replay, *step):
        if replay.steps:
            raise MemoryError
        play(replay, *step)

    mocker.patch.object(Replay, "play", out_of_memory)
    press_into_a_fault(table, "#")
    mocker.stopall()
    table.tap("D")
    assert state_of(table.app.table.sitting.live) == saved


def test_the_error_screen_and_its_menu_have_the_memory_of_the_games_screens(mocker):
    """tests/micropython shows that a new scene frees the screens and keeps tonight's rules."""
    table = seated("holdem", 3)
    table.run("#")
    mocker.patch("oya_engine.games.poker.Poker.do_fold", side_effect=MemoryError)
    begin_scene = mocker.spy(table.board.loader, "begin_scene")
    press_into_a_fault(table, "A")
    begin_scene.assert_called_once_with("fault", table.night.spec)
    table.tap("D")
    assert table.in_menu


def test_a_fault_in_drawing_leads_to_the_error_screen_and_on_to_the_same_turn(mocker):
    table = seated("holdem", 3)
    table.run("#")
    draw, failures = table.app.canvas.draw, [MemoryError()]

    def draw_or_fail(screen):
        if failures:
            raise failures.pop()
        draw(screen)

    mocker.patch.object(table.app.canvas, "draw", draw_or_fail)
    press_into_a_fault(table, "A")
    table.tap("#")
    assert "fault" not in table.text and len(table.night.round.live) == 2


def test_a_night_that_cannot_be_mended_for_want_of_room_is_not_offered_for_deleting(mocker):
    files = seated("stud").board.files
    begin(files, [("game", "rummy"), ("join", "Ann", 0, 0), ("join", "Ben", 0, 0)])
    files.contents[COPIES[1]] = b"spoilt"
    full = mocker.patch.object(files, "write", side_effect=FULL)
    table = Table(files, 1)
    assert "full" in table.text
    table.tap("D")
    menu(table, "Earlier nights")
    assert every_page(table) == "[1]Night 1"
    table.run("1 4 #")
    mocker.stop(full)
    table.run("# * #")
    assert table.night.game == "rummy"


def test_the_caches_are_still_trimmed_when_idle_writes_find_the_flash_full(mocker):
    table = seated("holdem", 2)
    table.run("#")
    mocker.patch.object(table.journal.archive, "write", side_effect=FULL)
    table.run("A")
    table.app.canvas.fonts.cache.update({-key: b"" for key in range(1, 200)})
    table.run("D")
    assert len(table.app.canvas.fonts.cache) <= 200


def test_a_damaged_page_ahead_costs_the_redo_but_not_the_menu_or_the_undo():
    table = seated("holdem", 2)
    table.run("#A # *#")
    journal = table.journal
    table.board.files.write("nights/1-0", b"\0\0\0", journal.head.page.after + 9)
    table.tap("D")
    assert "damaged" not in table.text
    table.run("* *#")
    assert table.night.in_round


def test_after_a_round_that_grew_too_long_the_night_can_go_on_or_end(mocker):
    table = seated("holdem", 2)
    mocker.patch.object(journals, "MOST_STEPS", 2)
    table.run("#B")
    journal = table.journal
    with pytest.raises(Refused, match="round-too-long"):
        journal.add(("check", journal.night.round.turn))
    for entry in [("void",), ("rebuy", 0, 100), ("end",)]:
        journal.add(entry)
    assert open_live(table.board.files, []).night.ended
