"""A buy-in that is corrected, a leaver and a late currency all leave the books right."""

import pytest

from oya_engine.accounts.standings import standings
from scripted import cards
from support.books import fold_a_hand, owed, section, start_tournament
from support.lists import lines, menu
from support.table import Table, seated


def keyed(script):
    """As `oya sim --seed 1 --keys` plays it."""
    table = Table(seed=1)
    table.run(script)
    return table


def places(table):
    now = standings(table.night)
    (contest,) = now["running"] + now["finished"]
    return {table.night.names[row.player]: row.place for row in contest.places}


@pytest.mark.parametrize("cut", ["", "{cut}"])
@pytest.mark.parametrize("hand", ["", "## A", "## CB A"], ids=["at once", "lost", "won"])
def test_a_rebuy_that_is_taken_back_leaves_a_shared_place_shared(hand, cut):
    # Three play for 10 each, and 65-35 pays 20 and 10. P2 and P3 bust together on equal stacks.
    table = keyed(f"#223#### D36110#34#* #CC#BB D112# {cut} {hand} {cut} D2821# {cut} D4#")
    assert places(table) == {"P1": 1, "P2": 2, "P3": 2}
    assert section(table, "Who pays whom") == ["P2 → P1 5", "P3 → P1 5"]


@pytest.mark.parametrize("cut", ["", "{cut}"])
def test_a_rebuy_that_is_taken_back_after_another_round_gives_the_first_place_back(cut):
    table = seated("holdem", 5, 1000)
    start_tournament(table, 10)
    hands = "As Ad", "2c 7d", "4c 9d", "5c Td", "3c 8d"
    table.deal(*map(cards, hands), board=cards("Ks Kh 6d Qs Qc"))
    table.run("A A CC# B B")  # Ben and Eve lose all their chips to Ann.
    menu(table, "Players", "Rebuy")
    table.run("5#" + cut)
    table.tap("#")  # Ben is told that he is out.
    fold_a_hand(table)
    assert table.night.rounds == 2 and table.night.ledger.chips[4] == 1000
    table.run(cut)
    menu(table, "Mend a slip", "Correct a buy-in")
    table.run("5 1#" + cut)
    assert table.night.tournament.alive == [0, 2, 3]
    assert (places(table)["Ben"], places(table)["Eve"]) == (4, 4)


@pytest.mark.parametrize("cut", ["", "{cut}"])
def test_with_real_chips_it_puts_the_player_back_behind_those_who_went_out_since(cut):
    # P4 goes out and is bought in again by mistake. Then P3 goes out, and last of all P2.
    table = keyed(f"#2BB74### D361110#34#* 4# 4# {cut} 3# {cut} D2841# {cut} 2# D4#")
    assert places(table) == {"P1": 1, "P2": 2, "P3": 3, "P4": 4}
    assert owed(table) == [26 - 10, 14 - 10, -10, -10]  # 65-35 of four buy-ins of 10


def test_correcting_a_cash_buy_in_from_before_fresh_stacks_leaves_the_fresh_stack():
    # P3 is keyed in for three stacks of $20, had bought two, and neither wins nor loses.
    table = keyed("#223#### D371# D113# D113# #AA D34# D2832000# {cut} D4#")
    assert table.night.ledger.chips == [1000, 1000, 1000]
    assert "P3 $40 $40" in section(table, "Paid in, taken out")


def test_the_real_chips_that_left_with_a_leaver_are_not_missed_at_the_count():
    # P4 has left with 500 of the 4,000 chips.
    table = keyed("#2BB74### D361110##* D154 D365 1500#1000#1000#")
    assert table.text.startswith("Each stack's ICM share") and not table.night.miscount
    assert [row.split()[1] for row in lines(table)] == ["1500", "1000", "1000"]


def test_a_buy_in_of_20_that_is_called_yen_afterwards_is_still_paid():
    # P2 has the most chips when the night ends, and with three players the winner takes all.
    table = keyed("#223#### D36120##* #AA D374# D4#")
    assert section(table, "Who pays whom") == ["P1 → P2 ¥20", "P3 → P2 ¥20"]
