"""A habitual key must never do harm. Scripts are those of `oya sim --seed 1 --keys`."""

import random
import re

import pytest

from oya_engine.accounts.standings import nets
from oya_engine.games.every import NAMES
from oya_table.storage.shelf import head_of
from support.games_at_table import HOLD
from support.lists import lines, menu, stacks
from support.menus import card_keys
from support.table import Table, modes, seated


def fresh(script):
    table = Table(seed=1)
    table.run(script)
    return table


def test_the_manuals_rebuy_is_a_rebuy_in_a_hand_with_real_cards():
    table = fresh("##2 6# #2# # 200# D11")
    assert table.text.startswith("Who buys chips?") and table.night.pot == 215


@pytest.mark.parametrize("before", ["", "{cut}", "#", "#{cut}"])
def test_d4_ends_the_night_at_any_moment(before):
    table = fresh(f"##2 3# ### #AA {before} D4#")
    assert table.night.ended and table.journal.head.night == 1


def test_a_line_that_does_not_apply_is_left_out_and_its_number_does_nothing():
    table = seated("rummy")
    table.run("D5")
    assert table.text.startswith("Menu")
    table.run("11")
    assert table.text.startswith("Players") and lines(table)[0] == "[2]Add a player"


# Lists of people, cards or nights, and not of things to do.
_OF_THINGS = re.compile(
    "Result of|Off by|Earlier nights|A digit edits|Name$|Press a seat|Forget|Delete|.* chooses"
    "|[A-Z]\\w+: "
)
_WORDS = [*"DDD99112233344556678##**BB0A", "D1", "D2", "D3", "D9", "D32", "D31", "{cut}", "#B"]


def numbered_lines(table):
    title, *rows = table.text.split("\n")  # The self-test has a screen with no text.
    if table.in_menu or title.startswith("Oya"):
        for row in rows[:-1]:
            found = re.fullmatch(r"\[(\d)\]([A-Z][^[]*?)(  .*)?", row)
            if found and not _OF_THINGS.match(title) and found[2] not in table.night.names:
                yield title.split("  ")[0], found[2], found[1]


@pytest.mark.parametrize("presses", [250, pytest.param(5000, marks=pytest.mark.long)])
def test_no_line_ever_changes_its_number_in_any_game(presses):
    numbers = {}
    for game in NAMES:
        titles = [seated().app.text("game." + name) for name in NAMES]
        for settings in modes(game):
            table, chance = seated(game, 3, **settings), random.Random(f"{game}{settings}")
            for word in chance.choices(_WORDS, k=presses // 2):
                table.run(word)
                for title, line, number in numbered_lines(table):
                    menu_name = "a game's own" if title in titles else title
                    assert numbers.setdefault((menu_name, line), number) == number, table.text
    assert len(numbers) > 100


def test_house_rules_do_not_move_the_games():
    table = Table(seed=1)
    table.app.table.documents.save("rules", [{"name": "Fri", "game": "omaha", "chips": 70}])
    table.run("##")
    assert "[2]Texas hold'em" in table.text and "[#]★Fri" in table.text
    table.run("#####")
    assert (table.night.game, table.night.totals()) == ("omaha", [70] * 4)


def test_come_back_and_corrections_list_people_by_seat():
    table = seated("stud", 5, cards="real")
    table.run("D13 4 D15 2# D14")
    assert lines(table) == ["[2]Ben [4]Dai"]
    table.run("4 #1B AAA D23 #")
    assert [line[:6] for line in lines(table)] == ["[1]Ann", "[3]Cho", "[4]Dai", "[5]Eve"]


def test_zero_is_a_score():
    assert fresh("##BBB53####5#0#7#").night.totals() == [5, 0, 7]


def test_zero_is_an_ante_and_a_number_of_cards():
    table = seated("three-card", 2)
    table.run("# 0B4#")
    assert table.night.round.stakes[0] == [0, 4, 0]
    table = seated("draw-first", 2, cards="real")
    table.run("#0")
    assert table.night.round.drawn == {0: 0}


def test_seat_ten_can_look_and_fold_where_oya_only_deals_and_the_table_is_in_the_menu():
    table = seated("holdem", 10, bets=False)
    table.tap("#")
    assert "[0]Table" not in table.text
    table.run("D0")
    assert "[1]Ann" in table.text
    table.run("* 0A")
    assert table.night.round.live == list(range(9))


def test_a_second_hold_in_the_draw_does_not_stand_pat():
    table = fresh("##4#### #" + HOLD + HOLD + "#")
    assert table.night.round.drawn == {} and "P1: pick discards" in table.text
    table.run("{twice B}")
    assert table.night.round.drawn == {0: 0}


def test_a_double_b_on_pass_it_on_does_not_stand_the_next_player():
    table = fresh("##4#### #" + HOLD + "12# {twice B}")
    assert table.night.round.drawn == {0: 2}
    table.run("B")
    assert table.night.round.drawn == {0: 2, 1: 0}


def test_a_double_b_that_lets_a_call_go_does_not_take_the_discard():
    table = seated("rummy", 3)
    table.run(f"# A{HOLD}1# C3# {{twice B}}")
    assert table.night.round.phase == "draw"


def test_a_double_hash_does_not_muck_the_next_real_hand():
    table = seated("draw-first", 2, cards="real")
    table.run("# BB 5# B C" + card_keys("2c 3d 5h 7s 9c") + "####")
    assert table.night.in_round and "Ben mucks" in table.text
    table.tap("A")
    assert table.night.totals() == [106, 94]


@pytest.mark.parametrize(
    ("game", "settings", "script"),
    [
        ("holdem", {}, "#AA"),  # a result
        ("holdem", {"cards": "real"}, "#AA"),
        ("holdem", {"bets": False}, "#"),  # the next street
        ("holdem", {}, "#C"),  # the least raise
        ("holdem", {}, "#45"),
        ("holdem", {}, "#CC"),  # all-in
        ("holdem", {}, "#B*"),  # an undo
        ("blackjack", {"max_bet": 0}, "#3"),
    ],
)
def test_holding_hash_to_look_never_deals_or_confirms(game, settings, script):
    table = seated(game, 3, **settings)
    table.run(script)
    before, shown = list(table.journal.steps), table.text
    table.run("{hold #}")
    assert "do not hold" in table.text
    table.run("{release #}")
    assert (table.journal.steps, table.text) == (before, shown)
    table.tap("#")
    assert table.journal.steps != before


def test_a_tap_of_hash_that_overlaps_the_next_key_comes_first():
    table = seated("holdem", 3)
    for key, down in (("#", True), ("B", True), ("#", False), ("B", False)):
        table.set_key(key, down)
    assert table.journal.last_step == [("call", 2)]


def change_to(table, game):
    menu(table, "Game and stakes", "Change game", game)
    while table.in_menu:
        table.tap("#")


def test_a_change_of_game_keeps_the_stakes_that_apply():
    table = fresh("##2 3# ## 2 25# 3 50# #")
    change_to(table, "Omaha")
    assert (table.night.settings["small_blind"], table.night.settings["big_blind"]) == (25, 50)
    assert table.night.settings["limit"] == "pot"
    change_to(table, "Seven-card stud")
    assert table.night.settings["ante"] == 1
    table.run("D32 5 3# 4 60# 3 30# #")
    change_to(table, "Razz")
    assert [table.night.settings[name] for name in ("ante", "small_bet", "big_bet")] == [3, 30, 60]
    change_to(table, "Omaha hi/lo")
    assert (table.night.settings["big_blind"], table.night.settings["ante"]) == (50, 0)


@pytest.mark.parametrize("then", ["", "D95 D4#", "D32 5 1# #", "D31 BB1 ##"])
def test_same_as_last_time_starts_from_the_first_blinds(then):
    table = fresh("##2 3# ## 2 25# 3 50# # D95 ###1* #AA {wait 1000000} #AA")
    assert table.night.settings["big_blind"] == 100
    table.run(then + "{cut} D4# {cut} ##")
    night = table.night
    assert (night.rounds, night.settings["small_blind"], night.settings["big_blind"]) == (0, 25, 50)


def test_a_late_arrival_in_a_points_game_gets_the_tables_buy_in():
    table = fresh("##2 3# ## 1 300# #")
    change_to(table, "Rummy")
    table.run("D12 # #")
    change_to(table, "Texas hold'em")
    assert table.night.totals() == [300] * 4


@pytest.mark.parametrize("way", ["D14 2", "D12 22 33 66 #"])
def test_someone_back_after_fresh_stacks_gets_one_too_and_keeps_their_net(way):
    table = seated("holdem", 3)
    table.run(f"#AA D15 2# D34 300# {{cut}} {way}")
    assert stacks(table) == {"Ann": 300, "Ben": 300, "Cho": 300}
    assert nets(table.night) == [-5, 5, 0]


def test_fresh_stacks_that_are_undone_do_not_set_the_rebuy():
    table = seated("holdem", 3)
    table.run("D34 300# *# D11 1#")
    assert stacks(table)["Ann"] == 2000


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("C12 30#", [-30, 30, 0]),
        ("A1 10# A2 20# C31 5#", [5, 0, -5]),  # the pot goes back to those who put it in
        ("A1 10# A2 20# B3 15#", [-5, -10, 15]),  # and so does what is left of it
        ("A1 9# ## C12 1#", [-7, 4, 3]),  # a pot carried from an earlier round is shared
    ],
)
def test_finished_payments_count_in_free_chips(script, expected):
    table = seated("free", 3)
    table.run("#" + script)
    assert nets(table.night) == expected
    table.run("D4#")
    assert table.night.ended and nets(table.night) == expected


def test_payments_count_in_a_night_that_was_never_ended():
    table = seated("free", 3)
    table.run("# C12 30# D91# D96 1 1")
    assert head_of(table.board.files, 1) and lines(table)[0] == "1 Ben 130 +30"


@pytest.mark.parametrize("pot", ["", "A3 5#"])
def test_a_long_evening_of_payments_never_meets_the_step_limit(pot):
    table = seated("free", 3, 1000)
    table.run("#" + pot + "C12 1#" * 620)
    assert table.night.totals()[:2] == [380, 1620] and table.night.pot == 5 * bool(pot)
    assert nets(table.night) == [-620, 620, 0]


def at_the_showing(players=2):
    table = seated("three-card", players, cards="real")
    table.run("#" + "5C1#" * (players - 1) + "B" * (players - 1))
    return table


def test_trips_are_never_of_one_colour_so_prime_is_lost_unasked():
    table = at_the_showing()
    table.run("1 5")
    assert table.night.round.lines[0] == [("ante", 5), ("play", 0), ("bonus", 20), ("prime", -1)]
    table.run("*#")
    assert "Ann holds?" in table.text


def test_a_flush_is_never_red_and_black():
    table = at_the_showing()
    table.run("1 3")
    assert "[1]" not in table.text and "[2]One colour" in table.text
    table.tap("1")
    assert table.night.in_round


def test_a_tie_with_the_dealers_known_hand_gives_the_kind_and_a_weak_hand_the_comparison():
    table = at_the_showing(3)
    table.run("2 2 2 1 2")  # Ann ties with a pair, and Ben ties too
    assert table.journal.last_step == [("versus", 1, 0), ("kind", 1, 1)]
    table = at_the_showing()
    table.run("2 C" + card_keys("Jh 9c 2d") + "#")
    assert table.night.totals() == [89, 111]


def test_a_blackjack_hand_that_someone_else_holds_is_not_offered():
    table = seated("blackjack", 3, cards="real")
    table.run("#11 C3 C")
    assert [line[:3] for line in lines(table)] == ["[1]", "[2]", "[4]", "[5]"]
