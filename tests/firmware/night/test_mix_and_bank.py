"""Changing game at the keypad: the blinds and orbits of a mix, and who banks."""

import pytest

from oya_engine.night import Night
from oya_engine.schedule import CHOSEN, ORBIT
from oya_host.device.saved.nights import Shelf
from oya_host.formats.record import read_record, write_record
from oya_table.roles import HOST
from support.lists import menu
from support.table import seated


def mixed(players, hands, games, **settings):
    table = seated(games[0], players, 1000, **settings)
    table.journal.add(("mix", hands, games))
    table.run("{cut}")
    return table


def play_a_hand(table):
    while not table.night.in_round:
        table.tap("#")
    dealt = table.night.round
    while table.night.in_round:
        table.tap("A" if "[A]Fold" in table.text else "C")
    return dealt


def test_four_players_who_alternate_holdem_and_stud_share_the_big_blinds():
    table, big_blinds = mixed(4, 2, ["holdem", "stud"]), []
    for _ in range(16):
        big_blinds += play_a_hand(table).blinds[1:]
        table.run("{cut}")
    assert big_blinds == [1, 2, 3, 0, 1, 2, 3, 0]
    record = list(write_record(Shelf(table.board.files.contents).night(1).entries))
    replayed = Night()
    list(read_record(record, replayed))
    assert "game stud mix\n" in record and replayed.totals() == table.night.totals()


def test_the_blinds_go_on_when_the_dealer_chooses_too():
    table, big_blinds = mixed(4, CHOSEN, ["holdem", "stud"]), []
    for choice in "1212121":
        table.run("B" + choice)
        big_blinds += play_a_hand(table).blinds[1:]
    assert big_blinds == [1, 2, 3, 0]


def test_a_void_is_not_a_hand_of_an_orbit():
    table = mixed(3, ORBIT, ["holdem", "omaha"])
    table.run("# D21# {cut}")
    assert [play_a_hand(table).spec.name for _ in range(4)] == ["holdem"] * 3 + ["omaha"]


def test_a_game_that_is_passed_over_is_named_with_the_reason():
    table = mixed(8, 1, ["holdem", "draw", "blackjack", "stud"])
    play_a_hand(table)
    table.run("# {cut}")
    assert "Five-card draw is passed over: it takes only 6 players." in " ".join(table.text.split())
    table.tap("#")
    assert "Blackjack is passed over: it takes only 7 players." in " ".join(table.text.split())
    assert play_a_hand(table).spec.name == "stud"
    table.tap("#")
    assert table.text.startswith("Game: Texas hold'em")


def test_a_dealer_who_chooses_a_game_that_is_too_small_is_told():
    table = mixed(7, CHOSEN, ["holdem", "draw", "stud"])
    table.run("B2")
    assert "seats 6 at most" in " ".join(table.text.split())
    table.run("#3")
    assert table.night.game == "stud"


def change_to_three_card(table):
    menu(table, "Game and stakes")
    table.run("1 6 # #")
    assert table.text.startswith("Who is the bank?")


@pytest.mark.parametrize(("key", "bank"), [("#", 2), ("2", 1)])
def test_changing_to_three_card_poker_asks_who_banks(key, bank):
    table = seated("holdem", 3)
    change_to_three_card(table)
    table.run(key + "#")
    assert table.night.game == "three-card" and table.night.round.dealer == bank


def test_leaving_the_question_leaves_the_game():
    table = seated("holdem", 3)
    change_to_three_card(table)
    table.tap("*")
    assert table.night.game == "holdem"


@pytest.mark.parametrize(("key", "bank"), [("#", 0), ("3", 2)])
def test_someone_alone_banks_only_by_choosing_it(key, bank):
    table = seated("holdem", 3, computers=[1, 1, 0])
    change_to_three_card(table)
    table.run(key + "{cut} #")
    assert table.night.round.dealer == bank


def test_the_bank_does_not_fall_to_someone_alone():
    table = seated("three-card", 3, computers=[1, 1, 0])
    assert "⚙Ann deals" in table.text
    table.tap("#")
    assert table.night.round.dealer == 0
    table.journal.add(("void",), ("dealer", 1), ("leave", 1))
    table.run("{cut} #")
    assert table.night.round.dealer == 0


def test_a_rotation_asks_who_banks_and_usually_that_is_the_next_dealer():
    table = mixed(3, 1, ["holdem", "three-card"])
    play_a_hand(table)
    table.tap("#")
    assert table.text.startswith("Who is the bank?")
    table.tap("2")
    assert (table.night.game, table.night.dealer) == ("three-card", 1)
    table.run("*#")
    table.play(HOST, "round", table.app.table.question(["round"])["usual"])
    assert (table.night.game, table.night.dealer) == ("three-card", 0)
