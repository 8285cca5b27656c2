"""The clock and the mix are steps of the night, so undo and redo treat them like any other."""

import pytest

from support.books import DOLLARS, fold_a_hand, start_tournament
from support.lists import menu
from support.table import seated


def past_the_last_entry():
    """Entries closed with level 1, and the clock is paused at the start of level 2."""
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS, more="5 1#", clock="1##")
    table.run("C # B# *")
    fold_a_hand(table)
    return table


def refuses_a_rebuy(table):
    menu(table, "Players", "Rebuy")
    return "Entries closed" in table.text


@pytest.mark.parametrize("cut", ["", "{cut}"])
@pytest.mark.parametrize(("line", "keys"), [("A deal by ICM", "##"), ("End the tournament", "#")])
def test_undoing_a_tournaments_end_brings_back_its_clock_and_keeps_entries_closed(line, keys, cut):
    table = past_the_last_entry()
    menu(table, "Game and stakes", "Tournament", line)
    table.run(keys)
    table.pick("Play on for cash")
    while table.in_menu:
        table.tap("#")
    assert not (table.night.tournament or table.app.table.clock)
    table.run(f"{cut} *# {cut} C")
    assert table.text.splitlines()[:3] == ["Level 2 _Paused_", "15:00", "10/20"]
    table.tap("*")
    assert table.night.tournament and refuses_a_rebuy(table)


def test_undoing_the_deal_of_a_hand_leaves_the_clock_where_it_is_and_entries_closed():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS, more="5 1#", clock="1##")
    table.run("C # B# * # *#")
    assert not table.night.in_round and table.app.table.clock.level == 2
    assert refuses_a_rebuy(table)


def test_ending_the_clock_does_not_reopen_entries_and_can_be_undone():
    table = past_the_last_entry()
    table.run("C D4# #")
    assert table.app.table.clock is None and refuses_a_rebuy(table)
    table.run("{cut} *#")
    assert table.app.table.clock.level == 2


def test_setting_a_clock_can_be_undone_and_redone():
    table = seated("holdem", 3)
    menu(table, "Tournament clock", "Turbo")
    table.run("50# #")
    table.pick("Cash, rising blinds")
    table.run("* *")
    assert "Clock set" in table.text
    table.run("# {cut}")
    assert table.app.table.clock is None
    table.run("*A #")
    assert table.night.in_round and table.night.settings["big_blind"] == 50


def test_setting_a_mix_and_ending_it_can_be_undone():
    table = seated("holdem", 3)
    menu(table, "Game and stakes", "Mixed games", "The dealer chooses", "Seven-card stud")
    table.tap("#")
    menu(table, "Game and stakes", "Mixed games")
    table.tap("4")
    assert "[B]Game" not in table.text
    table.run("*# {cut}")
    assert "[B]Game" in table.text and table.night.mix.games == ["holdem", "stud"]
    table.run("*# {cut}")
    assert "[B]Game" not in table.text and table.night.mix is None
