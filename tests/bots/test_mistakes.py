"""A move is marked only where the strong level would clearly have done otherwise."""

from oya_bots.mistakes import mistake
from oya_host.formats.spelling import cards
from support.bot_play import finished, position

SHOVE = "game holdem; players A B; round; cards A {}; B raise 1000"


def judged(text, made):
    return finished(mistake(position(text), made))


def test_folding_aces_is_a_mistake_and_calling_with_them_is_not():
    better, reason, cost = judged(SHOVE.format("As Ah"), ("fold",))
    assert better == ("call",) and reason["kind"] and cost > 0
    assert judged(SHOVE.format("As Ah"), ("call",)) is None


def test_calling_all_in_with_nothing_is_a_mistake():
    assert judged(SHOVE.format("7s 2h"), ("call",))[0] == ("fold",)


def test_the_size_of_a_bet_is_not_judged():
    assert judged("game holdem; players A B; round; cards B As Ah", ("bet", 55)) is None


def test_not_bluffing_is_no_mistake():
    text = (
        "game holdem; players A B; round; cards B 2c 3h; board Qs Js 9h 8d 7d; B call; A check; "
        "A check; B check; A check; B check; A check"
    )
    assert judged(text, ("check",)) is None


def test_breaking_up_a_hand_is_a_mistake_and_keeping_a_kicker_is_not():
    text = "game draw-first; players A B; round; cards A 9s 9h Ad 4c 2d"
    assert judged(text, ("draw", cards("9s 9h")))[0] == ("draw", cards("Ad 4c 2d"))
    assert judged(text, ("draw", cards("4c 2d"))) is None


def test_the_costlier_mistake_has_the_larger_cost():
    small = judged("game holdem; players A B; round; cards A 7s 2h; B raise 100", ("call",))
    assert small[2] < judged(SHOVE.format("7s 2h"), ("call",))[2]
