"""What Oya says is owed is owed: seats that change hands, clocks, counts and corrections."""

import pytest

from oya_engine.accounts.standings import standings
from oya_engine.snapshot import night_from, snapshot_of
from oya_host import folders
from oya_host.sim.files import MemoryFiles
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
from support.faces import Faces
from support.lists import every_page, lines, menu
from support.released import FILES, flash
from support.saved_nights import oya
from support.table import Table, seated


def said(table):
    return table.text.replace("\n", " ")


def payments(table):
    return [
        (pay["from"], pay["to"], pay.get("money") or pay["chips"])
        for pay in Faces(table).json["transfers"]
    ]


def cho_takes_every_chip(table):
    table.deal(cards("2c 7d"), cards("3c 8d"), cards("As Ad"), board=cards("Ks 9h 4d Qs Jc"))
    table.run("CC# BB")


def give_to_a_computer(table, seat):
    menu(table, "Players", "Computer or person")
    table.run(f"{seat}#")


def test_a_prize_stays_with_the_person_whose_seat_then_goes_to_a_computer():
    table = Table(MemoryFiles(), 1)
    table.run("#223####D36110##*#CC#BBD1932D4#")
    assert section(table, "Who pays whom") == ["P1 → P3 10", "P2 → P3 10"]
    to_the_home_screen(table)
    menu(table, "Tools", "All-time table")
    assert lines(table) == ["P3 1/1", "P1 0/1", "P2 0/1"]


def test_a_fee_stays_with_the_person_who_paid_it():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 10)
    cho_takes_every_chip(table)
    give_to_a_computer(table, 1)
    assert owed(table) == [-10, -10, 20]
    table.journal.add(("end",))
    assert standings(night_from(snapshot_of(table.night)))["owed"] == [-10, -10, 20]


def test_a_place_that_a_computer_wins_pays_no_person():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 100, shares="65-35")
    fold_a_hand(table)
    table.journal.add(("leave", 0), ("computer", 2, 1), ("leave", 1), ("computer", 2, 0))
    # Ben's prize of 105 leaves him 5 ahead, which the two people who are behind share.
    assert owed(table)[1] == 5 and sorted(owed(table)) == [-3, -2, 5]


def test_a_computers_fee_is_not_owed_by_the_person_who_takes_its_seat():
    table = seated("holdem", 3, 1000, computers=(1, 0, 0))
    start_tournament(table, 10)
    table.journal.add(("computer", 0, 0))
    cho_takes_every_chip(table)
    assert owed(table) == [0, -10, 10]


def test_a_prize_that_format_2_dropped_is_paid_again():
    table = Table(MemoryFiles(flash("prize-of-a-seat-given-away")), 1)
    assert owed(table) == [-10, -10, 20]


def with_a_clock(purpose):
    table = seated("holdem", 3, 1000)
    table.run("D95 1##")
    assert table.text.startswith("The clock is for")
    table.pick(purpose)
    table.run("* {wait 960000} {cut}")
    fold_a_hand(table)
    assert table.night.settings["big_blind"] == 20
    return table


def test_hands_under_a_cash_games_clock_are_owed():
    table = with_a_clock("Cash")
    assert not table.night.tournament and owed(table) == [-10, 10, 0]


def test_hands_under_a_tournaments_clock_are_for_places():
    table = with_a_clock("A tournament")
    assert table.night.tournament and owed(table) == [0, 0, 0]


def test_a_clock_started_in_mid_hand_asks_before_the_next_deal():
    table = seated("holdem", 3, 1000)
    table.run("# D95 1## * AA #")
    assert table.text.startswith("The clock is for") and table.night.rounds == 1
    table.tap("#")
    assert table.night.in_round and not table.night.tournament


def tournament_at_high_blinds(buy_in):
    table = seated("holdem", 3, 1000, small_blind=10, big_blind=20)
    start_tournament(table, buy_in, DOLLARS, more="2 9000#", clock="1 400# #")
    fold_a_hand(table)
    assert table.night.settings["big_blind"] == 400
    return table


@pytest.mark.parametrize(
    ("way", "keys"),
    [
        (("Tournament", "End the tournament"), "# 2 ####"),
        (("Tournament", "A deal by ICM"), "## 2 ####"),
        (("Fresh stacks",), "# #"),
    ],
)
def test_the_cash_game_after_a_tournament_has_the_tables_own_stakes(way, keys):
    table = tournament_at_high_blinds(20)
    menu(table, "Game and stakes", *way)
    table.run(keys.rstrip("#") + "#")
    while not table.text.endswith("[#]Deal"):
        table.tap("#")
    assert "Texas hold'em  10/20" in table.text
    table.tap("#")
    assert not table.night.tournament and table.app.table.glance()["pot"] == 30


def only_deals(money):
    table = seated("holdem", 3, 1000, bets=False)
    if money:
        menu(table, "Game and stakes", "Chip value")
        table.run(money)
    return table


def play_out(table):
    while table.night.in_round:
        table.tap("#")


def cho_leaves_in_mid_hand():
    table = only_deals(DOLLARS)
    table.tap("#")
    menu(table, "Players", "Leave")
    table.run("3 2")
    play_out(table)
    return table


def test_someone_who_leaves_during_a_hand_is_counted_after_it():
    table = cho_leaves_in_mid_hand()
    while not table.text.startswith("Cho has left"):
        table.tap("#")
    table.run("# 400#")
    play_out(table)
    table.run("D4#")
    count(table, 1600, 1000)
    assert section(table, "Who pays whom") == ["Cho → Ann $12"]


def test_a_leaver_who_is_left_for_later_is_counted_at_the_end():
    table = cho_leaves_in_mid_hand()
    while not table.text.startswith("Cho has left"):
        table.tap("#")
    table.run("2 {cut}")
    play_out(table)
    table.run("D4#")
    count(table, 1600, 1000, 400)
    assert section(table, "Who pays whom") == ["Cho → Ann $12"]


def test_someone_who_left_before_the_chips_had_a_value_is_counted_too():
    table = only_deals("")
    table.tap("#")
    play_out(table)
    menu(table, "Players", "Leave")
    table.run("3 #")
    play_out(table)
    menu(table, "Game and stakes", "Chip value")
    table.run(DOLLARS + "D4#")
    count(table, 1600, 1000, 400)
    assert section(table, "Who pays whom") == ["Cho → Ann $12"]


@pytest.mark.parametrize("counted_before", [False, True])
def test_an_early_leaver_is_no_miscount(counted_before):
    table = ledger()
    if counted_before:
        menu(table, "Game and stakes", "Count the stacks")
        count(table, 900, 900, 1200)
    table.run("D15 3 1730# #")
    faces = Faces(table)
    assert "counts are" not in faces.tv + faces.report and "miscount" not in faces.json
    assert "Payments wait until every stack is counted." in faces.report
    assert faces.json["uncounted"] == ["Ann", "Ben"] and faces.json["transfers"] == []
    menu(table, "Game and stakes", "Count the stacks")
    count(table, 1000, 370)
    assert "The counts are 100 over" in Faces(table).report


def three_left_of_8000():
    table = seated("ledger", 4, 2000)
    start_tournament(table, 100, DOLLARS, "50-30-20")
    table.run("4#")
    return table


@pytest.mark.parametrize(
    ("way", "keys"),
    [
        (("Game and stakes", "Tournament", "A deal by ICM"), ""),
        (("Game and stakes", "Tournament", "End the tournament"), "#"),
        (("End the night",), "#"),
    ],
)
def test_real_stacks_that_decide_prizes_have_to_add_up(way, keys):
    table = three_left_of_8000()
    menu(table, *way)
    table.run(keys)
    count(table, 3000, 27500, 2000)
    assert table.text.startswith("24500 chips over")
    table.pick("Count one again")
    table.run("2 3000#")
    now = standings(table.night)
    places = (now["running"] + now["finished"])[0][3]
    assert [row[2] for row in places] == [3000, 3000, 2000, 0] and "chips over" not in table.text


def test_a_rebuy_that_was_missed_joins_the_pool_at_the_count():
    table = three_left_of_8000()
    menu(table, "End the night")
    table.tap("#")
    count(table, 5000, 3000, 2000)
    table.pick("A buy-in was missed")
    table.run("3#")
    assert table.night.ended and owed(table) == [15000, 5000, -10000, -10000]


def test_counts_that_are_off_can_be_used_as_they_are():
    table = three_left_of_8000()
    menu(table, "End the night")
    table.tap("#")
    count(table, 3000, 3000, 1900)
    table.pick("Use them as counted")
    table.tap("#")
    assert table.night.ended and owed(table) == [6000, 6000, -2000, -10000]


def correct_buy_in(table, keys):
    menu(table, "Mend a slip", "Correct a buy-in")
    table.run(keys)


@pytest.mark.parametrize("leaves", [False, True])
def test_a_ledgers_buy_in_keyed_twice_is_corrected(leaves):
    table = ledger()
    table.run("3# 3# 2#")
    if leaves:
        table.run("D15 3 500# #")
    correct_buy_in(table, "3 2000#")
    assert "Cho buy-in -1000" in table.text
    table.run("##")
    count(table, 3000, 1500, *([] if leaves else [500]))
    assert section(table, "Who pays whom") == ["Cho → Ann $30", "Ben → Ann $10"]


def test_a_buy_in_of_oyas_chips_is_taken_back_with_its_chips_and_later_rounds_stand():
    table = seated("holdem", 3, 1000)
    table.run("D111# D111#")
    fold_a_hand(table)
    correct_buy_in(table, "1 2000#")
    assert table.night.ledger.chips == [1995, 1005, 1000]
    assert Faces(table).json["standings"][0]["places"][2] == {
        "place": 3, "name": "Ann", "bought": 2000, "chips": 1995, "net": -5
    }  # fmt: skip


def test_a_tournaments_rebuy_keyed_twice_is_paid_for_once():
    table = seated("ledger", 3, 1000)
    start_tournament(table, 20, DOLLARS)
    table.run("3# 3# D113# 3#")
    correct_buy_in(table, "3 2#")
    assert table.night.tournament.field(table.night) == {
        "left": 2, "entrants": 3, "average": 2000, "pool": 8000
    }  # fmt: skip
    table.run("2#")
    assert owed(table) == [6000, -2000, -4000]


def test_fresh_stacks_are_not_more_money_paid_in():
    table = seated("holdem", 3, 1000)
    menu(table, "Game and stakes", "Chip value")
    table.run(DOLLARS + "D112#")
    fold_a_hand(table)
    table.run("D34#")
    paid = {row[1]: row[2:] for row in standings(table.night)["accounts"]}
    assert paid == {0: (2000, 1990, -10), 1: (4000, 4010, 10), 2: (2000, 2000, 0)}


def test_someone_who_loses_a_fresh_stack_too_has_paid_for_both():
    table = seated("holdem", 3, 1000)
    menu(table, "Game and stakes", "Chip value")
    table.run(DOLLARS)
    for _ in range(2):
        table.journal.add(("dealer", 2))
        cho_takes_every_chip(table)
        table.run("D34#")
    paid = {row[1]: row[2:] for row in standings(table.night)["accounts"]}
    assert paid == {0: (4000, 0, -4000), 1: (4000, 0, -4000), 2: (2000, 10000, 8000)}


def test_ending_the_night_in_mid_tournament_says_that_the_stacks_decide():
    table = seated("holdem", 3, 1000)
    start_tournament(table, 20, DOLLARS)
    fold_a_hand(table)
    table.run("D4")
    assert "The tournament is not over, so the stacks decide its prizes" in said(table)
    table.tap("#")
    assert "ended with 3 players left, so their stacks decided" in Faces(table).report


@pytest.mark.parametrize(("stack", "is_rounded"), [(1670, True), (1650, False)])
def test_every_face_says_so_when_payments_are_rounded(stack, is_rounded):
    table = ledger(2)
    table.run("##")
    count(table, stack, 2000 - stack)
    faces = Faces(table)
    assert ("Rounded to $1" in section(table, "Who pays whom")) == is_rounded
    assert ["rounded to steps of $1" in text for text in (faces.tv, faces.report)] == [
        is_rounded
    ] * 2
    assert faces.json.get("rounded_to") == (1 if is_rounded else None)


@pytest.mark.parametrize(
    ("first", "keys", "money"),
    [
        (DOLLARS, "14#", ("¥", 1000, 2000, 100)),
        (YEN, "11#", ("$", 1000, 20, 100)),
        ("4 3 50# #", "12#", ("€", 100_000, 50, 100)),
        (DOLLARS, "13#", ("£", 1000, 20, 100)),
    ],
)
def test_another_currency_keeps_the_size_of_the_stakes(first, keys, money):
    table = ledger(money=first)
    menu(table, "Game and stakes", "Chip value")
    table.run(keys)
    assert table.night.money == money


def test_a_tournaments_prices_follow_the_currency():
    table = seated("ledger", 2, 1000)
    start_tournament(table, 20, DOLLARS)
    menu(table, "Game and stakes", "Chip value")
    table.run("14# 2#")
    assert owed(table) == [2000, -2000] and table.night.money.sign == "¥"


@pytest.mark.parametrize(
    ("game", "settings", "allowed"),
    [
        ("blackjack", {}, False),
        ("three-card", {}, False),
        ("draw", {"ante": 0}, False),
        ("draw", {}, True),
        ("holdem", {}, True),
    ],
)
def test_nobody_sits_out_of_a_tournament_with_no_forced_bet(game, settings, allowed):
    table = seated(game, 3, **settings)
    start_tournament(table, 20)
    table.run("D1")
    assert ("Sit out" in every_page(table)) == allowed


def test_whoever_sat_out_before_such_a_tournament_comes_back_or_leaves_before_the_deal():
    table = seated("blackjack", 3)
    table.run("D132")
    start_tournament(table, 20)
    table.tap("#")
    assert table.text.startswith("Nobody may sit out") and not table.night.in_round
    table.run("# 2 #")
    assert table.app.table.glance()["order"] == [0, 1, 2]


AS_FIRST_RELEASED = [("P4", "P3", 100), ("P2", "P3", 15), ("P1", "P3", 5)]


@pytest.mark.parametrize(
    "device", ["clock-running", "clock-ended", "format-1-clock-marked-all-night"]
)
def test_a_night_that_format_1_played_under_a_clock_keeps_its_payments_and_places(device):
    table = Table(MemoryFiles(flash(device)), 1)
    assert payments(table) == AS_FIRST_RELEASED
    assert Faces(table).places("tournament") == [(1, "P3"), (2, "P1"), (3, "P2"), (4, "P4")]
    menu(table, "Last night", "Standings") if table.night.ended else table.tap("0")
    assert section(table, "Places")[0] == "1 P3 1120"
    assert section(table, "Who pays whom") == ["P4 → P3 100", "P2 → P3 15", "P1 → P3 5"]


def test_such_a_night_keeps_its_payments_through_more_hands_and_fresh_stacks():
    table = Table(MemoryFiles(flash("clock-running")), 1)
    fold_a_hand(table)
    table.run("D34# {cut}")
    assert owed(table) == [-5, -15, 115, -95]


def test_a_pull_leaves_its_released_record_as_it_is(tmp_path):
    folders.write_tree(tmp_path / "flash", flash("clock-ended"))
    folders.write_tree(
        tmp_path / "out", {"2026-12-01-night-1.oya": FILES["clock-ended/night-1.oya"]}
    )
    assert "(unchanged)" in oya("pull", "--flash", tmp_path / "flash", "--out", tmp_path / "out")
    assert [path.read_bytes() for path in (tmp_path / "out").glob("*.oya")] == [
        FILES["clock-ended/night-1.oya"]
    ]


def test_a_night_of_voids_has_no_rounds_and_is_in_no_table():
    table = seated("holdem", 3)
    table.run("# D21# # D21# D4#")
    to_the_home_screen(table)
    table.run("##")
    menu(table, "Earlier nights", "Night 1")
    assert "×0" in table.text
    table.run("{cut}")
    menu(table, "Tools", "All-time table")
    assert "no earlier" in said(table)
