"""Mending slips, catching up with the table, and the history that shows both."""

import pytest

from oya_engine.accounts.standings import nets
from oya_engine.cards import card_of
from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.formats.record import read_record, write_record
from oya_host.formats.textfile import LineError
from oya_host.story import Story, tell
from oya_host.story.prose import story_lines
from support.lists import lines, menu, pages, stacks
from support.table import seated


def history(table, keys=""):
    menu(table, "History")
    table.run(keys)
    return lines(table)


def test_a_void_returns_the_stakes_and_shows_in_the_history():
    table = seated("holdem", 3)
    table.run("# B")
    menu(table, "Mend a slip", "Void")
    table.tap("#")
    assert (table.night.ledger.chips, table.night.dealer) == ([1000] * 3, 2)
    assert history(table) == ["Round voided", "Cho called"]


def test_an_absent_player_folds_out_of_turn():
    table = seated("holdem", 4)
    table.tap("#")
    menu(table, "Mend a slip", "Fold someone")
    table.tap("4")
    assert (table.night.round.live, table.night.round.turn) == ([0, 1, 2], 2)


def test_chips_move_and_the_deal_is_set_between_rounds_only():
    table = seated("stud", 3)
    menu(table, "Mend a slip", "Move chips")
    table.run("1 2 * 3 2000#")
    assert "The most is 1000" in table.text
    table.run("25#")
    menu(table, "Mend a slip", "Set the dealer")
    table.tap("2")
    assert stacks(table) == {"Ann": 975, "Ben": 1000, "Cho": 1025}
    assert history(table)[-2:] == ["Ann→Cho 25", "Ben takes the deal"]
    table.run("** #")
    assert table.night.dealer == 1
    menu(table, "Mend a slip")
    assert lines(table) == ["[1]Void this round", "[2]Fold someone absent", "[6]Undo"]


def test_redo_is_on_the_menu_after_an_undo():
    table = seated("holdem", 3)
    table.run("# A *#")
    menu(table, "Mend a slip", "Redo")
    assert table.night.round.live == [0, 1]


def test_a_chip_correction_has_to_balance_and_shows_in_both_rounds():
    table = seated("holdem", 3)
    table.run("# AA # AA")  # Ben wins Ann's blind, and then Cho wins Ben's
    menu(table, "Mend a slip", "Correct a round")
    table.run("1#")
    assert lines(table) == ["[1]Ann -5", "[2]Ben +5", "[3]Cho 0"]
    table.run("2 0#")
    assert "Off by -5" in table.text
    table.tap("#")
    assert "equal what is lost" in table.text
    table.run("# 3# #")  # Cho is offered the amount that balances
    assert stacks(table) == {"Ann": 995, "Ben": 995, "Cho": 1010}
    assert history(table)[-3:] == ["Round 1 corrected", "Cho +5", "Ben -5"]
    table.tap("#")
    assert lines(table)[:5] == ["Ben +5", "Ann -5", "Corrected later:", "Cho +5", "Ben -5"]
    table.run("**")
    menu(table, "Mend a slip", "Correct a round")
    table.run("1#")
    assert lines(table) == ["[1]Ann -5", "[2]Ben 0", "[3]Cho +5"]


def test_the_history_goes_to_any_round_across_pages_of_the_archive():
    table = seated("score", 2)
    for number in range(1, 13):
        table.run(f"# {number}# {number}#")
    assert "Ann +12" in history(table)
    for keys, shown in (("3#", 3), ("C", 4), ("##", 2), ("11#", 11), ("CC", 12)):
        table.run(keys)
        assert table.text.startswith(f"{shown}: Score pad")
        assert f"Ann +{shown}" in lines(table)
    table.run("0#")
    assert "Ben joined" in lines(table)


def test_the_history_tells_an_earlier_game_in_its_own_words_and_hides_the_discards():
    table = seated("draw-first", 2)
    table.run("# {hold #}{release #} 12# B {wait 600} B")
    menu(table, "Mend a slip", "Void")
    table.tap("#")
    menu(table, "Game and stakes", "Change game", "Rummy")
    table.run("##")
    table.journal.add(("draw", table.night.round.turn))
    table.run("{cut}")
    assert history(table)[0].endswith(" drew")
    table.tap("#")
    assert lines(table) == ["Round voided", "Ann drew 2", "Ben stood", "Game: Rummy"]


def test_the_history_tells_a_bust_hands_feint_as_a_hit():
    table = seated("blackjack", 2)
    table.deal([card_of(8, suit) for suit in range(4)], [card_of(2, suit) for suit in range(4)])
    table.journal.add(("bet", 0, 1))
    table.journal.add(("hit", 0))
    table.journal.add(("feint", 0))
    table.run("{cut}")
    assert history(table) == ["Ann bet 1", "Ann hit", "Ann hit"]


def real(game="holdem", chips=None, players=4):
    table = seated(game, players, chips, cards="real")
    table.tap("#")
    return table


def test_catching_up_is_for_real_cards_alone():
    table = seated("holdem")
    table.run("# D")
    assert "Catch up" not in pages(table)


def test_all_call_and_all_check_each_close_one_street_in_one_step():
    table = real()
    menu(table, "Catch up", "All call")
    menu(table, "Catch up", "All check")
    assert (table.night.round.street, table.night.pot) == (2, 40)
    table.run("*#")
    assert (table.night.round.street, table.night.round.turn) == (1, 0)
    table.run("*#")
    assert (table.night.round.street, table.night.pot) == (0, 15)


def test_all_call_takes_in_the_bring_in():
    table = real("stud")
    table.tap("2")
    menu(table, "Catch up", "All call")
    assert (table.night.round.phase, table.night.pot) == ("first", 4 * (1 + 2))


@pytest.mark.parametrize(("seat", "live"), [("4", [0, 1, 3]), ("1", [0, 1]), ("2", [1])])
def test_folding_round_to_a_seat_is_one_step(seat, live):
    table = real()
    menu(table, "Catch up", "Folds around to")
    table.tap(seat)
    assert table.night.round.live == live
    table.run("*#")
    assert table.night.round.live == [0, 1, 2, 3]


def test_a_hand_with_a_side_pot_is_finished_from_totals_in_one_step():
    table = real(chips=[1000, 1000, 60, 1000])
    menu(table, "Catch up", "Finish")
    table.run("3#")
    assert "at least 5" in " ".join(table.text.split())
    table.run("# 200# # # 99# * 20#")  # Ben calls, Cho is all-in, and Dai folded at 20
    table.run("3 2")
    # Cho wins 3 x 60 + 20, and Ben the 2 x 140 on the side.
    assert stacks(table) == {"Ann": 800, "Ben": 1080, "Cho": 200, "Dai": 980}
    table.run("*#")
    assert table.night.pot == 15


def test_whoever_is_keyed_as_folded_cannot_win_although_they_had_called():
    table = real()
    table.run("30# B")  # Cho raises and Dai calls
    menu(table, "Catch up", "Finish")
    table.run("30# 0# 0# 0#")
    assert stacks(table) == {"Ann": 1070, "Ben": 990, "Cho": 970, "Dai": 970}


def test_a_fold_keyed_in_catch_up_is_told_as_a_fold():
    table = real()
    table.run("30# B")  # Cho raises and Dai calls
    menu(table, "Catch up", "Finish")
    table.run("30# 0# 0# 0#")
    assert "folded" in table.text and "muck" not in table.text
    assert history(table)[-4:] == ["Totals keyed in", "Ben folded", "Cho folded", "Dai folded"]
    record = list(write_record(Shelf(table.board.files.contents).night(1).entries))
    assert "finish Ann=30 Ben=10 Cho=30 Dai=30 folded Ben Cho Dai\n" in record
    (story,) = [item for item in tell(read_record(record)) if isinstance(item, Story)]
    told = "\n".join(story_lines(story))
    assert "Folded: Ben/Cho/Dai" in told and "muck" not in told
    assert story.changes == [70, -10, -30, -30]


@pytest.mark.parametrize("folded", ["A B", "C"])
def test_a_finish_cannot_fold_all_who_put_in_most_or_someone_who_is_out(folded):
    record = f"game holdem;players A B C;round;C fold;finish A=30 B=30 folded {folded}"
    with pytest.raises(LineError):
        list(read_record(record.split(";")))


def test_a_side_pot_that_everyone_is_keyed_as_having_folded_in_is_asked_about():
    table = real(chips=[20, 1000, 1000, 1000])
    table.run("100# B")
    menu(table, "Catch up", "Finish")
    table.run("20# 0# 0# 0# 1")
    assert "Side pot" in table.text and table.night.in_round


def test_a_finished_hand_can_have_a_tie_and_a_low():
    table = real("omaha8")
    menu(table, "Catch up", "Finish")
    table.run("100# ### A 12# 3")
    assert stacks(table) == {"Ann": 1000, "Ben": 1000, "Cho": 1100, "Dai": 900}


def ann_loses_all():
    table = seated("holdem", 3, cards="real")
    table.run("# A CC# B 2")
    assert stacks(table) == {"Ann": 0, "Ben": 2000, "Cho": 1000}
    return table


def test_a_correction_from_before_fresh_stacks_changes_the_nets_and_not_the_stacks():
    table = ann_loses_all()
    table.run("D34 10# #AA D23 1# 1 1000# 2# #")
    assert stacks(table) == {"Ann": 10, "Ben": 5, "Cho": 15}
    table.run("{cut}")
    assert nets(table.night) == [1000, -1005, 5]
    entries = Shelf(table.board.files.contents).night(1).entries
    record, night = list(write_record(entries)), Night()
    assert record[-1] == "correct 1 nets Ann=+2000 Ben=-2000\n"
    assert list(read_record(record, night)) and nets(night) == [1000, -1005, 5]


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("1 0# 2#", "would be back in with 1000"),
        ("3 A1500# 2#", "Cho in debt, at -500"),
    ],
)
def test_a_correction_that_revives_someone_or_puts_them_in_debt_says_so_first(keys, warning):
    table = ann_loses_all()
    table.run(f"D23 # {keys} #")
    assert warning in table.text.replace("\n", " ")
    table.tap("*")
    assert stacks(table) == {"Ann": 0, "Ben": 2000, "Cho": 1000}
    table.run("##")
    assert table.journal.last_step[0][0] == "correct"
