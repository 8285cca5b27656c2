"""Places, nets and the fewest transfers."""

from oya_engine.accounts.standings import nets, owed, places, standings
from oya_engine.accounts.transfers import transfers
from oya_engine.night import Night
from oya_engine.snapshot import night_from, snapshot_of
from scripted import Table


def settled_in(owed):
    paid, left = transfers(owed), list(owed)
    for payer, payee, chips in paid:
        assert chips > 0
        left[payer] += chips
        left[payee] -= chips
    assert not any(left)
    return len(paid)


def test_equal_scores_share_a_place():
    assert places({0: 5, 1: 9, 2: 5, 3: 1}) == [(1, 1), (2, 0), (2, 2), (4, 3)]


def test_low_may_win_on_the_score_pad():
    table = Table("score", 2, wins="low").play("round; A score 7; B score 3")
    assert standings(table.night)["running"] == [("score", 0, 1, [(1, 1, 3, 0), (2, 0, 7, 0)], [])]


def test_where_the_lowest_wins_those_who_missed_rounds_come_last():
    table = Table("score", 3, wins="low").play("round; A score 7; B score 3; C score 1")
    table.play("leave C; round; A score 1; B score 9")
    rows = [(1, 0, 8, 0), (2, 1, 12, 0), (3, 2, 1, 1)]
    assert standings(table.night)["running"][0].places == rows
    assert standings(table.play("match").night)["finished"] == [("score", 0, 2, rows, [])]


def test_nets_leave_out_the_round_in_play_and_share_the_carry():
    table = Table("draw", 3).play("round; A check; B check; C check; round; B bet 9")
    assert nets(table.night) == [0, 0, 0]


def test_the_fewest_transfers():
    assert settled_in([5, 4, -4, -3, -2]) == 3
    assert settled_in([9, 8, -6, -5, -3, -3]) == 4
    assert settled_in([0, 0]) == 0


def test_a_crowd_is_settled_too():
    assert settled_in([91] + [-chips for chips in range(1, 14)]) == 13


def test_five_trios_that_each_balance_settle_in_ten_payments():
    trios = [(901, -400, -501), (733, -20, -713), (-655, 310, 345), (187, -90, -97), (-59, 23, 36)]
    assert settled_in([trio[at] for at in range(3) for trio in trios]) == 10


def _with_a_computer():
    night = Night()
    night.apply(("game", "holdem"))
    for name in "ABCD":
        night.apply(("join", name, 0, 1000))
    night.apply(("computer", 3, 2))
    return night


def _owed(night):
    return owed(night_from(snapshot_of(night)))


def test_people_settle_only_what_they_won_from_each_other_round_by_round():
    for rounds, expected in (
        ([[50, -30, 0, -20]], [30, -30, 0, 0]),
        ([[10, -30, -20, 40]], [10, -6, -4, 0]),
        ([[40, 20, -30, -30]], [20, 10, -30, 0]),
        ([[300, 0, 0, -300], [0, -300, 0, 300]], [0, 0, 0, 0]),
        ([[300, -300, 0, 0], [0, 300, 0, -300]], [300, -300, 0, 0]),
    ):
        night = _with_a_computer()
        for changes in rounds:
            night.apply(("round", 1, None))
            night.apply(("result", changes, None))
        assert _owed(night) == expected


def test_a_round_is_owed_by_whoever_held_the_seat_at_its_deal():
    night = _with_a_computer()
    for entry in (("round", 1, None), ("computer", 0, 3), ("result", [-30, 30, 0, 0], None)):
        night.apply(entry)
    for entry in (("round", 1, None), ("computer", 0, 0), ("result", [80, -80, 0, 0], None)):
        night.apply(entry)
    assert _owed(night) == [-30, 30, 0, 0]
    night.apply(("correct", 2, True, [5, -5, 0, 0]))
    night.apply(("move", 0, 1, 7))
    assert _owed(night) == [-37, 37, 0, 0]
