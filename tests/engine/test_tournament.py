"""A tournament's places, and what its chips are not."""

from oya_engine.accounts.standings import nets, standings
from oya_engine.snapshot import night_from, snapshot_of
from scripted import Table


def placed(night):
    found = standings(night)
    contest = (found["finished"] + found["running"])[-1]
    return " ".join(str(row[0]) + night.names[row[1]] for row in contest[3])


def won():
    table = Table("holdem", [20, 30, 500, 40]).play("tournament; round; finish 5 10 40 40; win C")
    return table.play("round; finish 15 20 20 0; win C")


def test_those_knocked_out_later_or_with_more_chips_place_higher():
    assert placed(won().night) == "1C 2B 3A 4D"


def test_equal_stacks_that_go_out_together_share_a_place():
    table = Table("holdem", [30, 30, 500, 20]).play("tournament; round; finish 30 30 30 20; win C")
    assert placed(table.night) == "1C 2A 2B 4D"


def test_the_places_stay_whatever_follows():
    for script in ("game stud", "chips 100 100 100 100", "tournament over", "end"):
        night = won().play(script).night
        assert placed(night) == placed(night_from(snapshot_of(night))) == "1C 2B 3A 4D"


def test_its_chips_are_no_debts_but_those_of_a_cash_game_before_and_after_are():
    table = Table("holdem", 2).play("round; B fold; tournament; round; finish 1005 995; win A")
    assert (nets(table.night), placed(table.night)) == ([5, -5], "1A 2B")
    assert nets(table.play("chips 200 200; round; B fold").night) == [10, -10]


def test_whoever_goes_home_goes_out_then_and_their_chips_leave_play():
    table = Table("holdem", [900, 50, 50]).play("tournament; round; C fold; A fold; leave A")
    assert table.totals == [0, 55, 50]
    assert placed(table.play("round; finish 0 50 50; win B").night) == "1B 2C 3A"
    assert nets(table.night) == [0, 0, 0]


def test_whoever_sits_out_pays_the_blind_and_folds():
    table = Table("holdem", 3).play("tournament; sit-out B; round")
    assert table.round.implied() == ("drop", 1)
    assert table.play("B drop; C call; A fold").totals == [995, 990, 1015]


def test_an_absent_big_blind_is_lost_whole_when_nobody_calls_it():
    hand = "round; B drop; C fold"
    assert Table("holdem", 3).play("tournament; sit-out B; " + hand).totals == [1010, 990, 1000]
    assert Table("holdem", 3).play(hand).totals == [1005, 995, 1000]  # Any other comes back.


def test_whoever_sits_out_folds_even_if_the_forced_bets_leave_nobody_a_turn():
    table = Table("holdem", [1000, 3]).play("tournament; sit-out A")
    assert table.deal("As Ah", "7c 2d", board="Kd 9s 5c 3d Js").totals == [990, 13]
    assert Table("holdem", [1000, 3]).play("tournament; sit-out A; round").totals == [990, 13]
    assert Table("stud", [1000, 1]).play("tournament; sit-out A; round").totals == [999, 2]


def test_a_cash_game_after_it_starts_from_what_was_bought_for_that():
    night = won().play("chips 100 100 100 100").night
    assert (night.ledger.bought, night.ledger.cashed) == ([100] * 4, [0] * 4)


def test_a_rebuy_after_the_last_knock_out_goes_on_with_the_same_tournament():
    table = won().play("game stud")
    assert table.totals == [0, 0, 590, 0]
    night = table.play("rebuy D 1000").night
    assert (placed(night), night.finished, nets(night)) == ("1D 2C 3B 4A", [], [0] * 4)


def test_once_it_is_over_the_same_stacks_are_cash_and_an_unplayed_one_has_no_places():
    night = Table("holdem", 2).play("tournament; round; void; tournament over; round; B fold").night
    assert standings(night)["cash"] == [(1, 0, 1005, 1000, 1005, 5), (2, 1, 995, 1000, 995, -5)]
    assert night.finished == []


def test_its_chips_stay_out_of_an_earlier_cash_games_figures():
    table = Table("holdem", 2).play("round; B fold; chips 5000 5000; tournament; round")
    for script in ("finish 5000 5000; win B", "end"):
        cash = standings(table.play(script).night)["cash"]
        assert [row[3:] for row in cash] == [(1000, 1005, 5), (1000, 995, -5)]


def test_a_ninth_player_at_stud_can_still_sit_out():
    assert Table("stud", 9).play("tournament; sit-out I; round").round.order == list(range(8))


def test_someone_who_leaves_while_all_in_gives_up_the_hand():
    table = Table("holdem", 3).play("tournament; round; finish 1000 1000 1000; leave A")
    assert table.round.implied() == ("muck", 0)
