"""A move is marked only where the strong level would clearly have done otherwise."""

from oya_bots.mistakes import mistake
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
