"""The weekly game at the keypad: money, real chips, tournaments and the all-time table."""

import json

import pytest

from oya_engine.accounts.standings import standings
from oya_host import folders
from scripted import cards
from support.books import (
    DOLLARS,
    YEN,
    count,
    fold_a_hand,
    ledger,
    owed,
    section,
    start_tournament,
    to_the_home_screen,
)
from support.lists import lines, menu
from support.saved_nights import oya
from support.table import Table, seated


def test_a_ledger_settles_buy_ins_and_counts_in_rounded_money():
    table = ledger()
    table.run("2# {cut} ##")  # Ben buys in again.
    count(table, 2670, 1330, 0)
    assert section(table, "Won or lost") == [
        "1 Ann 2670 +$33.40",
        "2 Ben 1330 -$13.40",
        "3 Cho 0 -$20",
    ]
    assert section(table, "Who pays whom") == ["Cho → Ann $20", "Ben → Ann $13", "Rounded to $1"]


def test_counts_that_miss_the_buy_ins_keep_the_night_open_until_one_is_counted_again():
    table = ledger()
    table.run("##")
    count(table, 1500, 900, 500)
    assert table.text.startswith("100 chips short")
    table.run("{cut}")
    assert not table.night.ended
    table.run("## ###")
    table.pick("Count one again")
    table.run("2 1000#")
    assert table.night.ended and section(table, "Who pays whom") == ["Cho → Ann $10"]


def test_the_difference_is_shared_in_proportion_to_the_stacks():
    table = ledger()
    table.run("##")
    count(table, 2200, 1100, 0)
    assert table.text.startswith("300 chips over")
    table.pick("Share the difference")
    table.tap("#")
    assert table.night.ledger.chips == [2000, 1000, 0]


def test_a_buy_in_that_was_missed_is_added_at_the_count():
    table = ledger()
    table.run("##")
    count(table, 3000, 1000, 0)
    table.pick("A buy-in was missed")
    table.run("3#")
    assert section(table, "Who pays whom") == ["Cho → Ann $40"]


def test_someone_who_leaves_early_is_counted_then():
    table = ledger()
    menu(table, "Players", "Leave")
    table.run("3 1500#")
    assert "Net +$10" in table.text
    table.run("# ##")
    count(table, 500, 1000)
    assert section(table, "Who pays whom") == ["Ann → Cho $10"]


def test_five_at_2000_with_two_rebuys_and_knock_outs_of_two_presses():
    table = seated("ledger", 5, 1000)
    start_tournament(table, 2000, YEN, "50-30-20")
    table.run("5# 5# 4# 4#")  # Eve and Dai go out, and buy in again.
    table.run("5# 4# {cut} 3# 2#")
    assert "★Ann★\nwins the tournament\n¥7000" in table.text
    table.run("##")
    assert section(table, "Places") == [
        "1 Ann ¥7000",
        "2 Ben ¥4200",
        "3 Cho ¥2800",
        "4 Dai",
        "5 Eve",
    ]
    nets = ["1 Ann +¥5000", "2 Ben +¥2200", "3 Cho +¥800", "4 Dai -¥4000", "4 Eve -¥4000"]
    assert section(table, "Won or lost") == nets


def test_the_clock_shows_the_field_and_takes_knock_outs():
    table = seated("ledger", 5, 1000)
    start_tournament(table, 20, DOLLARS, more="6 10#", clock="1##")
    menu(table, "Game and stakes", "Tournament", "Add-on")
    table.run("12# C 5# {wait 4000}")
    assert "Left 4/5  Avg 1750" in table.text
    table.wait(3000)
    assert "Pool $120  Break in 60m" in table.text


@pytest.mark.parametrize("entries_close", [False, True])
def test_the_winners_screen_says_if_a_rebuy_could_still_change_the_prize(entries_close):
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20, DOLLARS, more="5 1#", clock="1##")
    if entries_close:
        table.wait(16 * 60_000)
    table.run("2#")
    assert "$40" in table.text and ("If nobody rebuys" in table.text) != entries_close


def test_rebuys_and_late_entry_end_with_their_level():
    table = seated("ledger", 3, 1000)
    start_tournament(table, 20, DOLLARS, more="5 1#", clock="1##")
    menu(table, "Players", "Add a player")
    table.run("##")
    assert table.night.tournament.field(table.night)["pool"] == 8000
    table.run("3# CB#* 3")
    assert "Entries closed" in table.text and table.night.tournament.entries == [0, 1, 2, 3]


def test_a_deal_pays_each_stacks_icm_share():
    table = seated("ledger", 4, 2500)
    start_tournament(table, 250, DOLLARS, "50-30-20")
    table.run("4#")
    menu(table, "Game and stakes", "Tournament", "A deal by ICM")
    count(table, 3000, 5000, 2000)
    assert lines(table) == ["Ben 5000 $383.93", "Ann 3000 $327.50", "Cho 2000 $288.57"]
    table.run("###")
    assert section(table, "Places") == ["1 Ben $384", "2 Ann $327", "3 Cho $289", "4 Dai"]


def test_the_icm_tool_needs_no_night():
    table = seated("rummy")
    menu(table, "Tools", "ICM shares")
    count(table, 3, 5000, 3000, 2000, 500, 300, 200)
    assert lines(table) == ["5000 383.93", "3000 327.50", "2000 288.57"]


def test_a_straddle_is_two_presses_and_is_gone_after_a_look():
    table = seated("holdem", 3, straddle=True)
    table.run("#CD")
    assert "Cho straddled" in table.text and "To call 15" in table.text
    table.run("*# {hold #}{release #}")
    assert "Straddle" not in table.text
    table.run("CD")
    assert table.app.table.glance()["contributions"] == [5, 10, 0]


def test_a_beaten_hand_stays_down_until_its_owner_shows_it():
    table = seated("holdem", 2, muck=True)
    table.deal(cards("As Ad"), cards("7c 2d"), board=cards("Ks 9h 4d 3s Jc"))
    table.run("B" * 8)
    assert "Ben mucked" in table.text
    table.tap("A")
    assert "7♣" not in table.text
    table.run("C2 {cut} A")
    assert "7♣" in table.text


def test_the_dealer_changes_game_in_two_presses_and_each_keeps_its_stakes():
    table = seated("holdem", 3)
    menu(table, "Game and stakes", "Stakes and rules", "Big blind")
    table.run("40##")
    menu(table, "Game and stakes", "Mixed games", "The dealer chooses", "Seven-card stud")
    table.run("# B2")
    assert table.night.game == "stud"
    menu(table, "Game and stakes", "Stakes and rules", "Ante")
    table.run("3## {cut} B1")
    assert table.night.game == "holdem" and table.night.settings["big_blind"] == 40
    table.run("B2")
    assert table.night.settings["ante"] == 3


@pytest.mark.parametrize(("way", "hands"), [("2", 3), ("32#", 2)])
def test_games_come_round_by_orbits_or_hands(way, hands):
    table, played = seated("holdem", 3), []
    menu(table, "Game and stakes", "Mixed games")
    table.run(way + "7#")
    for _ in range(2 * hands + 1):
        if table.text.endswith("[#]Next"):
            table.run("# {cut}")
        fold_a_hand(table)
        played.append(table.night.game)
    assert played == ["holdem"] * hands + ["omaha"] * hands + ["holdem"]


def three_nights():
    """Nets in dollars, of Ann, Ben and Cho: 20 -10 -10; -20 40 -20; and -20 -20 40."""
    table = ledger()
    table.run("##")
    count(table, 2000, 500, 500)
    to_the_home_screen(table)

    menu(table, "Same as last time")
    table.tap("#")
    start_tournament(table, 20)
    table.run("1# 3# ##")
    to_the_home_screen(table)

    menu(table, "Same as last time")
    table.run("#*")  # It offers the tournament again.
    menu(table, "Game and stakes", "Change game", "Texas hold'em")
    table.run("##")
    table.pick("Nothing to count")
    table.deal(cards("2c 7d"), cards("3c 8d"), cards("As Ad"), board=cards("Ks 9h 4d Qs Jc"))
    table.run("CC# BB")
    menu(table, "End the night")
    to_the_home_screen(table)
    return table


def test_a_season_of_three_nights_with_a_tournament(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "data", lambda: tmp_path / "data")
    folders.write_tree(tmp_path / "flash", three_nights().board.files.contents)
    for _ in range(2):
        oya("pull", "--flash", tmp_path / "flash")
    season = json.loads(oya("season", "--json"))
    rows = {row["name"]: (row["nights"], row["wins"], row["net"]) for row in season["players"]}
    assert rows == {"Ann": (3, 1, -20), "Ben": (3, 1, 10), "Cho": (3, 1, 10)}


def test_the_all_time_table_outlasts_deleting_a_night():
    table = three_nights()
    menu(table, "Earlier nights", "Night 1", "Delete")
    table.tap("#")
    table = Table(table.board.files, 2)
    menu(table, "Tools", "All-time table")
    assert lines(table) == ["Ann 1/3", "Ben 1/3", "Cho 1/3"]
    table.tap("#")
    assert lines(table) == ["Ben +$10", "Cho +$10", "Ann -$20"]


def test_a_night_that_is_resumed_counts_once_in_the_all_time_table():
    table = three_nights()
    menu(table, "Tools", "All-time table")
    table.run("## {cut}")
    menu(table, "Earlier nights", "Night 1", "Resume")
    while not table.text.endswith("[#]Settle"):
        table.tap("#")
    table.run("##")
    count(table, 2000, 1000, 0)
    to_the_home_screen(table)
    menu(table, "Tools", "All-time table")
    table.tap("#")
    assert lines(table) == ["Ben +$20", "Cho $0", "Ann -$20"]


def four_for_20_with_one_out():
    table = seated("ledger", 4, 1000)
    start_tournament(table, 20, DOLLARS, "65-35")
    table.run("4#")
    return table


@pytest.mark.parametrize(
    "way", [("End the night",), ("Game and stakes", "Tournament", "End the tournament")]
)
def test_real_stacks_decide_the_prizes_of_a_tournament_cut_short(way):
    table = four_for_20_with_one_out()
    menu(table, *way)
    table.tap("#")
    count(table, 500, 2500, 1000)
    to_the_home_screen(table)
    assert table.night.ended and owed(table) == [-2000, 3200, 800, -2000]


def test_a_cash_game_after_a_tournament_starts_with_no_real_chips():
    table = four_for_20_with_one_out()
    menu(table, "Game and stakes", "Tournament", "End the tournament")
    table.tap("#")
    count(table, 500, 2500, 1000)
    table.pick("Play on for cash")
    while not table.text.endswith("[#]Settle"):
        table.tap("#")
    table.run("1# 4# ##")
    count(table, 2000, 0, 0, 0)
    assert table.night.ended and owed(table) == [0, 3200, 800, -4000]


def test_a_cash_game_after_a_tournament_has_its_own_stacks():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS, more="2 9000#")
    fold_a_hand(table)
    menu(table, "Game and stakes", "Tournament", "A deal by ICM")
    table.run("##")
    table.pick("Play on for cash")
    assert table.night.ledger.chips == [1000] * 3
    assert table.app.words.event(table.app.table.events[1], [])[0] == "Tournament over"


def test_fresh_stacks_before_the_first_hand_keep_the_tournament_and_later_ask_to_end_it():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS)
    menu(table, "Game and stakes", "Fresh")
    table.run("5000#")
    table.deal(cards("2c 7d"), cards("3c 8d"), cards("As Ad"), board=cards("Ks 9h 4d Qs Jc"))
    table.run("CC# BB")
    assert owed(table) == [-2000, -2000, 4000]
    menu(table, "Game and stakes", "Fresh")
    table.tap("#")
    assert "End the tournament?" in table.text.replace("\n", " ")
    table.tap("#")
    assert table.night.ledger.chips == [1000] * 3 and owed(table) == [-2000, -2000, 4000]


def after_a_cash_hand(money=""):
    """Ann has lost her 1,000 to Cho, and Ben his big blind."""
    table = seated("holdem", 3, 1000)
    if money:
        menu(table, "Game and stakes", "Chip value")
        table.run(money)
    table.deal(cards("2c 7d"), cards("3c 8d"), cards("As Ad"), board=cards("Ks 9h 4d Qs Jc"))
    table.run("CC# BA")
    return table


def test_a_tournaments_stack_is_not_paid_in_as_cash():
    table = after_a_cash_hand(DOLLARS)
    start_tournament(table, 10, more="2 10000#")
    table.journal.add(("leave", 0), ("leave", 1), ("end",))
    assert [row[2] for row in standings(table.night)["accounts"]] == [2000, 2000, 2000]


def test_a_buy_in_after_a_game_for_plain_chips_asks_what_they_are_worth():
    table = after_a_cash_hand()
    menu(table, "Game and stakes", "Tournament")
    table.run("1 20# 2 10000# #")
    table.run(DOLLARS + "#*")
    assert table.night.tournament and owed(table) == [-2000, 0, 2000]


def test_prizes_in_plain_units_can_be_called_dollars_afterwards():
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20)
    table.run("2#")
    table.journal.add(("tournament", "over"), ("money", "$", 1000, 20, 100))
    assert owed(table) == [2000, -2000]
    assert table.night.finished[0].payouts == [(2000, 4000), (2000, 0)]


def test_undoing_a_tournaments_start_stops_its_clock():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS, clock="1##")
    table.run("*# #")
    assert table.night.in_round and not table.night.tournament


def test_the_winners_screen_takes_a_rebuy():
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20, DOLLARS)
    table.run("2# 2")
    assert "Buy-in $20" in table.text
    table.tap("#")
    assert table.night.tournament.entries == [0, 1, 1]


def test_nobody_comes_back_into_a_tournament_that_has_closed():
    table = seated("ledger", 4, 1000)
    menu(table, "Players", "Leave")
    table.run("4 1000# #")
    start_tournament(table, 20, DOLLARS, more="5 1#", clock="1##")
    table.run("CB#*")
    menu(table, "Players", "Come back")
    table.tap("4")
    assert "Entries closed" in table.text and table.night.tournament.entries == [0, 1, 2]


def test_same_as_last_time_offers_a_tournaments_terms_again():
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20, DOLLARS, more="2 10000#")
    table.run("2# ##")
    to_the_home_screen(table)
    menu(table, "Same as last time")
    table.tap("#")
    assert table.night.ledger.chips == [1000, 1000]
    table.run("#* 1#")
    assert owed(table) == [-2000, 2000]


def test_after_a_rebuy_the_usual_key_counts_the_stacks_before_a_tournament():
    table = ledger()
    table.run("2#")
    menu(table, "Game and stakes", "Tournament")
    table.tap("#")
    count(table, 3000, 0, 1000)
    assert owed(table) == [4000, -4000, 0]


def test_someone_who_has_left_bears_none_of_the_difference():
    table = ledger()
    menu(table, "Players", "Leave")
    table.run("3 1500# # ##")
    count(table, 1200, 600)
    table.pick("Share the difference")
    table.tap("#")
    assert table.night.ledger.chips == [1000, 500, 1500]


def test_with_real_chips_a_mix_has_no_game_that_needs_oyas():
    table = seated("holdem", 3, 1000, bets=False)
    table.journal.add(("mix", 0, ["holdem", "blackjack", "stud"]))
    table.run("{cut} B2")
    assert table.night.game == "holdem"
    table.tap("3")
    assert table.night.game == "stud" and table.night.real_chips


def test_an_all_in_hand_is_shown_though_part_of_its_bet_came_back():
    table = seated("holdem", 2, [500, 1000], muck=True)
    table.deal(cards("As Ad"), cards("7c 2d"), board=cards("Ks 9h 4d 3s Jc"))
    table.run("CC# B")
    assert table.app.table.glance()["hands"][1] == cards("7c 2d")


def test_undoing_the_deal_does_not_bring_back_a_straddle_after_a_look():
    table = seated("holdem", 3, straddle=True)
    table.run("# {hold #}{release #} *# # CD")
    assert table.app.table.glance()["contributions"] == [5, 10, 0]


def test_a_stack_of_two_big_blinds_can_straddle():
    table = seated("holdem", 3, [1000, 1000, 20], straddle=True)
    table.run("#CD")
    assert table.app.table.glance()["contributions"] == [5, 10, 20]


def test_a_full_all_time_table_makes_room_for_newcomers():
    table = three_nights()
    guests = {f"g{at}": [f"G{at}", 1, 0, {}, 0] for at in range(40)}
    table.app.table.documents.save("all-time", [[], guests])
    menu(table, "Tools", "All-time table")
    assert lines(table)[:3] == ["Ann 1/3", "Ben 1/3", "Cho 1/3"]


def test_a_night_can_be_deleted_from_a_full_flash_and_still_counts():
    table = seated("holdem", 3)
    for _ in range(12):
        fold_a_hand(table)
    menu(table, "End the night")
    to_the_home_screen(table)
    menu(table, "Same as last time")
    table.tap("#")
    guests = {f"g{at}": [f"G{at}", 1, 0, {}, 0] for at in range(30)}
    table.app.table.documents.save("all-time", [[], guests])
    files = table.board.files
    files.blocks -= files.free_blocks() - 1
    menu(table, "Earlier nights", "Night 1", "Delete")
    table.tap("#")
    assert "nights/1" not in files.contents
    assert table.app.table.documents.load("all-time", None)[1]["ann"][1] == 1


def test_declining_last_times_tournament_leaves_the_new_night_on_the_screen():
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20, DOLLARS)
    table.run("2# ##")
    to_the_home_screen(table)
    menu(table, "Same as last time")
    table.run("# *")
    assert table.text.endswith("[#]Settle") and not table.night.tournament


def test_leaving_a_miscount_keeps_the_count_and_goes_back_to_the_menu():
    table = ledger()
    menu(table, "End the night")
    table.tap("#")
    count(table, 1500, 900, 500)
    table.tap("*")
    assert table.text.startswith("Menu") and table.night.ledger.chips == [1500, 900, 500]


def test_leaving_the_rebuy_that_a_bust_offers_deals_nothing():
    table = after_a_cash_hand()
    table.run("# A *")
    assert table.text.endswith("[#]Deal") and table.night.ledger.chips[0] == 0
