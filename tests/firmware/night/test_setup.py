"""Starting nights, naming players, and changing game or stakes."""

import pytest

from support.lists import lines, menu, stacks
from support.table import Table, seated


def home():
    table = Table(seed=1)
    table.run("#")
    return table


def test_the_first_decision_is_eight_presses_of_one_key_from_first_power_on():
    table = Table(seed=1)
    table.run("#" * 8)
    assert table.night.round.turn is not None
    assert table.night.names == ["P1", "P2", "P3", "P4"]


def test_star_goes_back_one_question_and_keeps_the_answers():
    table = home()
    table.run("# 2 5# 1 2# # 2")
    for question in ("Whose cards?", "Press a seat", "How many", "Which game?", "New night"):
        table.tap("*")
        assert question in table.text
        if question == "How many":
            table.run("*#####")
            break
    assert table.night.game == "holdem"
    assert table.night.names == ["A", "P2", "P3", "P4", "P5"]
    assert table.night.settings["cards"] == "real"


def test_going_back_steps_over_a_question_that_the_game_does_not_ask():
    table = home()
    table.tap("#")
    table.pick("Score pad")
    table.run("## *")
    assert "Press a seat" in table.text
    table.run("***")
    assert "New night" in table.text
    assert not table.app.table.sitting.live


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("2 66 C 66", "Ann"),
        ("2 66 {wait 1100} 66", "Ann"),
        ("5 0 222", "J C"),
        ("3 5 B 2222", "DJ2"),
        ("2 3 4 * 0", "Ad"),
        ("23456789 23", "Adgjmptw"),
        ("A 3 222 9", "さくら"),
        ("AA 33 B 88 B 000", "ジュン"),
        ("A 6 BB 444 B 2 3 5 7 6", "ぱっかさなま"),
    ],
)
def test_names_are_typed_as_on_a_telephone(keys, name):
    table = home()
    table.run("### 1" + keys + "# ###")
    assert table.night.names[0] == name
    assert table.app.table.documents.load("roster", []) == [name]


def test_the_roster_offers_whoever_is_not_seated_and_can_forget():
    table = home()
    table.app.table.documents.save("roster", ["Ann", "Ben", "Cho"])
    table.run("### 1 3 2")
    assert lines(table) == ["[1]Type a name", "[2]Ann", "[4]Cho", "[8]Forget a name"]
    table.run("8 4 #")
    assert table.app.table.documents.load("roster", []) == ["Ann", "Ben"]
    table.run("1 22 33 66 #")
    assert "Ben is someone" in table.text
    table.run("# 2 ###")
    assert table.night.names == ["Ben", "Ann", "P3", "P4"]


@pytest.mark.parametrize("ended", [True, False])
def test_same_as_last_time_takes_four_presses_at_most(ended):
    table = home()
    table.run("# 2 3# 1 2# # 2 1 500# 3 20# # # A")
    if ended:
        menu(table, "End the night")
        table.tap("#")
    table.run("{cut}")
    table.run("##" if ended else "D91#")
    night = table.night
    assert (table.journal.head.night, night.rounds, night.game) == (2, 0, "holdem")
    assert stacks(table) == {"A": 500, "P2": 500, "P3": 500}
    assert (night.settings["big_blind"], night.settings["cards"]) == (20, "real")


def test_same_as_last_time_can_be_changed():
    table = seated("holdem", 3)
    table.run("# D91 A # 2# ###")
    assert table.night.names == ["Ann", "Ben"]


def test_house_rules_are_saved_under_a_name_used_and_forgotten():
    table = home()
    table.run("# 2 ## 2 1 300# 3 40#")
    table.pick("Save as house")
    table.run("333 777 444 # # {cut} #")
    table.pick("★Fri")
    table.run("#### D")
    assert (table.night.game, table.night.settings["big_blind"]) == ("holdem", 40)
    assert (table.night.ledger.chips[0], table.night.settings["cards"]) == (300, "real")
    table.run("3 1")
    table.pick("Forget house")
    table.run("1 #")
    assert table.app.table.documents.load("rules", None) == []


def test_stakes_that_disagree_are_explained_and_not_taken():
    table = seated("holdem")
    menu(table, "Game and stakes", "Stakes")
    table.run("2 50# #")
    assert "cannot be" in table.text
    table.run("# 3 100# #")
    assert (table.night.settings["small_blind"], table.night.settings["big_blind"]) == (50, 100)
    table.run("*#")
    assert (table.night.settings["small_blind"], table.night.settings["big_blind"]) == (5, 10)


@pytest.mark.parametrize(("keys", "chips"), [("1#", [995, 1005]), ("2#", [20, 20])])
def test_a_new_game_keeps_the_chips_or_starts_from_its_own(keys, chips):
    table = seated("holdem", 2, cards="real")
    table.run("#A")  # heads-up, Ben has the button and the small blind
    menu(table, "Game and stakes", "Change game", "Blackjack")
    table.run(keys)
    assert (table.night.game, table.night.settings["cards"]) == ("blackjack", "real")
    assert sorted(table.night.ledger.chips) == chips
    table.tap("0")
    assert [row.split()[-1] for row in lines(table)] == ["+5", "-5"]


def test_each_game_comes_back_as_the_table_last_played_it():
    table = home()
    table.run("# 2 ### 3 30# #")
    menu(table, "Game and stakes", "Change game", "Rummy")
    table.run("#")
    menu(table, "Game and stakes", "Change game", "Texas")
    table.run("##")
    assert table.night.settings["big_blind"] == 30


def test_fresh_stacks_set_the_rebuy_and_the_cards_can_change_hands():
    table = seated("holdem", 2)
    menu(table, "Game and stakes", "Fresh stacks")
    table.run("250#")
    menu(table, "Players", "Rebuy")
    table.run("1#")
    menu(table, "Game and stakes", "Whose cards", "Real")
    assert stacks(table) == {"Ann": 500, "Ben": 250}
    assert table.night.settings["cards"] == "real"


def test_points_are_not_given_up_unasked():
    table = seated("score", 2)
    table.run("# 5# 7#")
    menu(table, "Game and stakes", "Change game", "Rummy")
    assert "from zero" in table.text
    table.run("****")
    assert table.night.ledger.points == [5, 7]
    menu(table, "Game and stakes", "New match")
    table.tap("#")
    assert table.night.ledger.points == [0, 0]


def test_names_and_settings_that_are_left_with_star_are_there_on_coming_back():
    table = home()
    table.run("# 2 3# 1 2# * 4# # # 3 40# * #")
    assert "Big blind  40" in table.text
    table.tap("#")
    assert table.night.names == ["A", "P2", "P3", "P4"]
    assert table.night.settings["big_blind"] == 40


def test_other_house_rules_do_not_take_the_settings_that_were_left():
    table = home()
    rules = {"name": "Ours", "game": "holdem", "chips": 500, "settings": {"big_blind": 20}}
    table.app.table.documents.save("rules", [rules])
    table.run("# 2 # # # 3 40# * * * *")
    table.pick("★Ours")
    table.run("####")
    assert table.night.settings["big_blind"] == 20
