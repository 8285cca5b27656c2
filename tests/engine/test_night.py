"""The ledger over a night: slips, changes of game, results that stand, and snapshots."""

from oya_engine.accounts.standings import nets
from oya_engine.games import MOST_CHIPS
from oya_engine.games.every import GAMES, NAMES
from oya_engine.night import REVISION
from oya_engine.snapshot import night_from, snapshot_of
from scripted import Table

PASSED_OUT = "round; A check; B check; C check"


def test_each_games_players_and_chips():
    for games, most, chips in (
        ("stud razz stud8", 8, 1000),
        ("holdem omaha omaha8", 10, 1000),
        ("draw", 6, 100),
        ("draw-first", 7, 100),
        ("rummy seven-bridge", 6, 0),
        ("blackjack", 7, 20),
        ("three-card", 8, 100),
    ):
        for game in games.split():
            assert (GAMES[game].most, GAMES[game].chips) == (most, chips)


def test_settings_are_checked():
    table = Table("holdem", 2)
    for line in (
        "set ante -1",
        "set ante yes",
        "set limit spread",
        "set bets 1",
        "set big_blind 0",
    ):
        assert table.refusal(line) == "setting"
    assert table.refusal("game canasta") == "no-such-game"


def test_names_and_amounts_are_checked():
    table = Table("stud", 2)
    assert table.refusal("join a 0 5") == table.refusal("B rename a") == "name-taken"
    assert table.refusal("A rebuy 0") == table.refusal(("rebuy", 0, MOST_CHIPS + 1)) == "chips"
    assert table.refusal("chips 5") == table.refusal("A move A 1") == "players"
    assert table.refusal("A move B 1001") == "amount"
    assert table.play("A rename a").night.names == ["a", "B"]


def test_some_entries_come_only_between_rounds():
    table = Table("stud", 2).deal()
    for line in ("round", "set ante 2", "dealer A", "game razz", "chips 5 5", "A move B 1", "end"):
        assert table.refusal(line) == "mid-round"


def test_a_void_returns_the_stakes_and_keeps_the_carry():
    table = Table("draw", 3).play(PASSED_OUT + "; round; B bet 5; void")
    assert (table.totals, table.pot, table.dealer) == ([99, 99, 99], 3, "A")
    assert table.refusal("void") == table.refusal("C call") == "no-round"


def test_a_round_that_is_over_offers_only_the_next():
    for game in NAMES:
        table = Table(game, 2).play("round; void")
        assert [table.night.choices(player) for player in (None, 0, 1)] == [{"round": {}}, {}, {}]


def test_carried_chips_go_back_from_the_left():
    for closing in ("end", "game stud"):
        table = Table("draw", 3).play(PASSED_OUT + "; join X 2 100; " + closing)
        assert (table.totals, table.pot) == ([99, 100, 100, 101], 0)


def test_chips_are_kept_through_a_change_of_game_and_points_lie_apart():
    table = Table("holdem", 2).play("round; B fold; game rummy; round; A out; B left 9")
    assert table.totals == [9, 0]
    assert table.play("game blackjack").totals == [1005, 995]
    assert table.play("game rummy").totals == [9, 0]
    assert table.play("game seven-bridge").totals == [0, 0]


def test_a_first_chip_game_brings_its_own_chips():
    assert Table("rummy", 2).play("game blackjack").totals == [20, 20]


def test_fresh_stacks_keep_what_was_won():
    table = Table("holdem", 2).play("round; B fold; chips 20 20; B rebuy 7; A move B 2")
    assert (table.totals, nets(table.night)) == ([18, 29], [3, -3])


def test_a_correction_moves_the_totals_and_later_rounds_stand():
    table = Table("seven-bridge", 2).play("round; A out; B left 9; round; B out; A left 2")
    assert table.refusal(("correct", 3, False, [1, -1])) == "no-such-round"
    assert table.refusal(("correct", 1, False, [1, 0])) == "unbalanced"
    table.night.apply(("correct", 1, False, [-3, 3]))
    assert table.totals == [4, -4]


def test_a_correction_of_chips_must_balance():
    table = Table("holdem", 2).play("round; B fold")
    assert table.refusal(("correct", 1, True, [5, 0])) == "unbalanced"
    assert table.refusal(("correct", 1, False, [5, 0])) == "no-points"


def test_a_stated_result_stands_against_the_rules():
    table = Table("holdem", 2).play("round; B fold")
    assert table.night.result() == ("result", [5, -5], None)
    assert table.refusal(("result", [8, -7], None)) == "unbalanced"
    assert table.refusal(("result", [7, -7], 2)) == "players"
    table.night.apply(("result", [7, -7], None))
    assert table.totals == [1007, 993]
    assert table.refusal(("result", [5, -5], None)) == "no-round"


def test_under_another_revision_only_the_result_counts():
    table = Table("blackjack", 3)
    for entry in (("round", REVISION + 1, None), ("split", 0), ("result", [4, -2, -3], 1)):
        table.night.apply(entry)
    assert (table.totals, table.pot, table.dealer) == ([24, 18, 17], 1, "B")
    assert table.deal().turn == "C"


def test_an_open_round_of_another_revision_can_be_voided():
    table = Table("holdem", 3)
    table.night.apply(("round", REVISION + 1, None))
    table.play("C raise 50; void")
    assert (table.totals, table.dealer) == ([1000] * 3, "C")


def test_a_result_in_mid_round_leaves_the_bank_where_it_is():
    table = Table("three-card", 3).deal()
    table.night.apply(("result", [4, -2, -2], None))
    assert table.dealer == "C"


def test_a_snapshot_is_a_copy_of_the_night():
    table = Table("draw", 3, ante=2).play(PASSED_OUT + "; B sit-out")
    snapshot = snapshot_of(table.night)
    table.play("B back; join X 1 5; set ante 9; end")
    assert night_from(snapshot_of(table.night)).ended
    table.night = night_from(snapshot)
    assert (table.deal().totals, table.pot, table.dealer) == ([96, 98, 96], 10, "A")


def test_the_score_pad_takes_any_points_in_any_order():
    table = Table("score", 2, target=10).play("round; B score -4")
    assert table.refusal("B score 1") == "not-turn"
    assert table.play("A score 10").totals == [10, -4]
    assert table.refusal("round") == "match-over"


def test_free_chips_move_as_the_table_says():
    table = Table("free", [10, 10, 0]).play("round; A put 6; B pay C 3; C collect 4")
    assert table.refusal("A put 5") == table.refusal("A collect 3") == "amount"
    assert (table.play("done").totals, table.pot) == ([4, 7, 7], 2)
    assert not table.play("round; B collect 2").night.in_round
