"""The score pad, free chips and the score sheet through the keypad."""

import pytest

from support.frames import shallow_stack
from support.games_at_table import LONG_NAMES, deal_on, read_pages
from support.table import seated


def sheet(table):
    return [line.split() for line in table.text.splitlines()[:-1]]


def test_a_score_pad_match_takes_negatives_and_zeros_and_the_lowest_can_win():
    table = seated("score", 3, wins="low", target=50)
    table.run("# 26# A5# #")
    assert table.night.totals() == [26, -5, 0]
    table.run("# 9# *# 30# 7# 1#")
    assert table.night.totals() == [56, 2, 1]
    table.run("#")
    assert table.text.index("Cho") < table.text.index("Ben") < table.text.index("Ann")


def test_free_chips_move_between_players_and_the_pot():
    table = seated("free", 3)
    table.run("#")
    assert "[B]" not in table.text
    table.run("A1 10# A2# A3#")  # the same again is three presses
    table.run("C1 2 5# B3 4# B2 27#")
    assert "The most is 26" in table.text
    table.run("#")
    assert table.night.totals() == [85, 121, 94]
    assert "Ben  +21  121" in table.text
    table.run("# A1 3# #")
    assert (table.night.in_round, table.night.pot) == (False, 3)


def test_the_sheet_pages_through_every_round_and_player():
    table = seated("score", 5)
    for number in range(1, 8):
        deal_on(table)
        table.run("".join(f"{number * seat}#" for seat in range(1, 6)))
    with shallow_stack():
        table.run("{cut} A")
    latest = sheet(table)
    assert latest == [
        ["4", "5", "6", "7", "Sum"],
        *(
            [name, *(str(n * seat) for n in (4, 5, 6, 7, 28))]
            for seat, name in enumerate(["Ann", "Ben", "Cho", "Dai"], 1)
        ),
    ]
    table.run("B B C")
    assert sheet(table) == [["1", "2", "3", "Sum"], ["Eve", "5", "10", "15", "140"]]
    table.run("A C")
    assert sheet(table) == latest


def test_the_sheet_adds_up_after_a_void_a_correction_a_newcomer_and_another_game():
    table = seated("score", 2)

    def add(*entries):
        table.journal.add(*entries)
        table.run("{cut}")

    table.run("# 90# 90#")
    add(("match",))
    table.run("# 1# 2# # 50#")
    add(("void",))
    add(("game", "free"))
    table.run("# C1 2 9# #")
    add(("game", "score"), ("join", "Cho", 0, 0))
    table.run("# 3# 3# 3#")
    add(("correct", 2, False, [10, 0]))
    table.run("A")
    assert sheet(table) == [
        ["2*", "5", "Sum"],
        ["Ann", "11", "3", "14"],
        ["Ben", "2", "3", "5"],
        ["Cho", "-", "3", "3"],
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_everything_fits_with_ten_long_names_and_large_figures(language):
    table = seated("score", 10, None, language, LONG_NAMES[language])
    for _ in range(4):
        deal_on(table)
        table.run("A9999999# 0BB*" + "9999999#" * 9)
    table.run("A" + "C" * 10 + "B*")
    assert sum(table.night.totals()) == 4 * 8 * 9_999_999
    table = seated("free", 10, 9_999_999, language, LONG_NAMES[language])
    table.run("# A0 9999999# C1 0 9999999# 0BB* B0#")
    assert "19999998" in read_pages(table)
