"""People come and go."""

import pytest

from support.lists import lines, menu, stacks
from support.table import seated


def dealt_in(table):
    return sorted(table.night.names[player] for player in table.night.round.order)


def test_whoever_joins_in_mid_round_is_told_and_plays_the_next():
    table = seated("holdem", 3)
    table.tap("#")
    menu(table, "Players", "Add a player")
    table.run("# 2 600#")
    assert "from the next round" in table.text.replace("\n", " ")
    table.tap("#")
    assert dealt_in(table) == ["Ann", "Ben", "Cho"]
    table.run("AA # 3")
    assert dealt_in(table) == ["Ann", "Ben", "Cho", "P4"]
    assert table.night.seating.seats == [1, 3, 4, 2]
    assert table.night.ledger.bought == [1000, 1000, 1000, 600]


def test_sitting_out_leaving_and_coming_back_keep_a_players_chips():
    table = seated("holdem", 4, [100, 200, 300, 400])
    menu(table, "Players", "Sit out")
    table.tap("1")
    menu(table, "Players", "Leave")
    table.tap("2")
    assert lines(table) == ["Ben leaves.", "Chips 200", "Net 0"]
    table.run("# #")
    assert dealt_in(table) == ["Cho", "Dai"]
    table.tap("A")
    menu(table, "Players", "Come back", "Ann")
    menu(table, "Players", "Add a player")
    table.run("22 33 66 # #")  # typing Ben's name brings Ben back
    assert dealt_in(table) == ["Ann", "Ben", "Cho", "Dai"]
    assert table.night.round.opening[:2] == [100, 200]


def test_someone_who_leaves_in_mid_hand_may_fold_in_the_same_step():
    table = seated("holdem", 4)
    table.tap("#")
    menu(table, "Players", "Leave")
    table.run("4 * 1")
    assert "From the next round" in table.text
    table.pick("Fold this hand")
    assert table.night.round.live == [1, 2, 3]
    table.run("*#")
    assert table.night.round.live == table.night.able() == [0, 1, 2, 3]


def test_changing_seat_swaps_and_renaming_keeps_the_player():
    table = seated("stud", 3)
    menu(table, "Players", "Change seat")
    table.run("1 3")
    menu(table, "Players", "Rename")
    table.run("2 9999 666 33 #")
    assert table.night.seating.seats == [3, 2, 1]
    assert table.night.names == ["Ann", "Zoe", "Cho"]


def test_a_full_table_has_no_line_to_add_a_player_nor_an_empty_bench_to_come_back():
    table = seated("holdem", 10)
    menu(table, "Players")
    table.run("2 4")
    assert [line[1] for line in lines(table)] == list("1356790")


def bust_ann(players):
    table = seated("holdem", players, cards="real")
    table.tap("#")
    menu(table, "Catch up", "Finish")
    table.run("1000# 1000#" + "0#" * (players - 2) if players > 2 else "1000# #")
    table.run("2 #")
    return table


def test_a_bust_player_is_offered_a_rebuy_once():
    table = bust_ann(3)
    assert "Ann is out of chips" in table.text
    table.run("A #")
    assert stacks(table) == {"Ann": 1000, "Ben": 2000, "Cho": 1000}
    table.run("*# ##")
    assert dealt_in(table) == ["Ben", "Cho"]
    table.run("A #")
    assert table.night.rounds == 3


def test_too_few_players_are_offered_the_ways_on():
    table = bust_ann(2)
    assert lines(table) == ["[1]Rebuy", "[2]Add a player", "[4]End the night", "[5]Fresh stacks"]
    table.run("1 1 # #")
    assert dealt_in(table) == ["Ann", "Ben"]


def test_too_many_players_are_asked_who_sits_out():
    table = seated("draw", 7)
    table.tap("#")
    assert "seats 6 at most" in table.text
    table.run("# 7 #")
    assert len(dealt_in(table)) == 6


def late_arrival(**settings):
    table = seated("holdem", 3, **settings)
    table.run("#AA D12 ### #")
    return table


@pytest.mark.parametrize(("answer", "players", "pot"), [("1", 4, 25), ("2", 3, 15), ("3", 4, 15)])
def test_a_late_arrival_posts_waits_or_is_let_in_free(answer, players, pot):
    table = late_arrival()
    table.run("# {cut} #")
    assert table.text.startswith("P4 missed the BB") and table.night.rounds == 1
    table.tap(answer)
    assert (len(dealt_in(table)), table.night.pot) == (players, pot)
    table.run("*# #")
    assert table.text.startswith("P4 missed the BB")


def test_the_question_can_be_turned_off():
    table = late_arrival(missed_blinds=False)
    assert (len(dealt_in(table)), table.night.pot) == (4, 15)


def test_someone_who_waits_can_choose_again():
    table = seated("holdem", 4)
    table.run("#AAA D16 3 2 #2 AA D14 2 #1")
    assert (len(dealt_in(table)), table.night.pot) == (4, 25)


@pytest.mark.parametrize(("game", "card"), [("draw", "Jack"), ("blackjack", "J♠")])
def test_with_oyas_cards_the_first_dealer_is_drawn_for(game, card):
    dealers = set()
    for seed in range(12):
        table = seated(game, 3, seed=seed, draws=True)
        table.tap("#")
        dealers.add(name := table.night.names[table.night.round.dealer])
        assert table.text.startswith(f"{card}: {name} deals")
        table.run("D21# #")
        assert table.text.startswith(f"{name} deals")
    assert dealers == {"Ann", "Ben", "Cho"}
