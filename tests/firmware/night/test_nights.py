"""The end of a night, earlier nights, and the room that they take."""

import pytest

from oya_table.storage.layout import LOW_BLOCKS
from oya_table.storage.shelf import night_numbers
from support.lists import lines, menu, pages, stacks
from support.table import seated


def test_standings_share_places_and_settle_in_the_fewest_transfers():
    table = seated("holdem", 5)
    for giver, taker, chips in ((3, 1, 4), (4, 2, 3), (5, 2, 1), (5, 1, 1)):
        menu(table, "Mend a slip", "Move chips")
        table.run(f"{giver} {taker} {chips}#")
    table.tap("0")
    assert [row.split()[-1] for row in lines(table)] == ["+5", "+4", "-2", "-3", "-4"]
    table.tap("#")
    assert lines(table)[0] == "Ann 1000 1005"
    table.tap("#")
    assert sorted(lines(table)) == ["Cho → Ben 4", "Dai → Ann 3", "Eve → Ann 2"]
    table.tap("#")
    menu(table, "Mend a slip", "Move chips")
    table.run("1 4 1# 0")
    assert [row.split()[0] for row in lines(table)] == ["1", "1", "3", "3", "5"]


def test_ending_with_a_round_open_voids_it_and_can_be_taken_back():
    table = seated("holdem", 3)
    table.run("# B")
    menu(table, "End the night")
    assert "Void the open round" in table.text
    table.run("# ## {cut}")
    assert (table.night.ended, table.night.ledger.chips) == (True, [1000] * 3)
    table.pick("Last night")
    table.pick("Go on playing")
    table.run("*#")
    assert table.night.pot == 25


def two_nights():
    table = seated("holdem", 3)
    table.run("# AA")
    menu(table, "End the night")
    table.run("# ### 2")
    table.pick("Rummy")
    table.run("#####")
    menu(table, "Earlier nights", "Night 1 ★Ben")
    return table


def test_an_earlier_night_is_viewed_and_resumed_and_tonight_is_kept():
    table = two_nights()
    table.pick("Standings")
    assert lines(table) == ["1 Ben 1005 +5", "2 Cho 1000 0", "3 Ann 995 -5"]
    table.tap("*")
    table.pick("History")
    assert lines(table) == ["Ben +5", "Ann -5", "Cho folded", "Ann folded", "Night ended"]
    table.tap("*")
    table.pick("Resume")
    table.run("{cut} #")
    assert (table.night.rounds, stacks(table)["Ben"]) == (2, 1005)
    menu(table, "Earlier nights", "Night 2", "Resume")
    assert table.night.game == "rummy"
    assert table.night.in_round


def test_a_night_is_deleted_only_when_that_is_confirmed():
    table = two_nights()
    table.run("4 *")
    assert night_numbers(table.board.files) == [1, 2]
    table.run("4 #")
    assert night_numbers(table.board.files) == [2]
    assert "no earlier" in table.text


def test_a_night_that_cannot_be_read_is_listed_and_can_be_deleted():
    table = two_nights()
    for path in [path for path in table.board.files.contents if path.startswith("nights/1")]:
        table.board.files.contents[path] = b"spoilt"
    table.tap("*")
    table.pick("Night 1: damaged")
    table.run("4 #")
    assert night_numbers(table.board.files) == [2]


def test_knock_outs_give_the_places_under_the_clock_and_its_blinds_do_not_reach_next_time():
    table = seated("holdem", 3, cards="real")
    table.app.table.documents.save("clocks", [{"name": "Ours", "levels": [[10, 50, 100, 0]]}])
    menu(table, "Tournament clock", "Ours")
    table.run("# 1 * #")
    menu(table, "Catch up", "Finish")
    table.run("0# 1000# 1000# 3 ##")  # Cho puts Ben out
    menu(table, "Catch up", "Finish")
    table.run("950# 950# 3")  # and then Ann
    menu(table, "End the night")
    table.run("# {cut} 3 1")
    assert lines(table) == ["1 Cho 3000", "2 Ann 0", "3 Ben 0"]
    table.run("** ##")
    assert (table.night.rounds, table.night.settings["big_blind"]) == (0, 10)


@pytest.mark.parametrize("spare", [-1, 5])
def test_low_storage_is_told_at_the_start_of_a_night(spare):
    table = seated("holdem", 3)
    table.board.files.blocks = LOW_BLOCKS + spare
    table.run("# {cut} D91#")
    assert ("Storage is getting" in table.text) == (spare < 0)
    assert night_numbers(table.board.files) == [1, 2]


def test_low_storage_is_told_in_a_night_that_goes_on_and_on():
    table = seated("holdem", 2)
    table.board.files.blocks = LOW_BLOCKS
    table.run("#A" * 50)
    assert "Storage is getting" in pages(table)
