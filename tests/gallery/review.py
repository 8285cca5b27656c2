"""Review, in each game, and each of its endings."""

from support.bot_play import DEALT
from support.practice import play, play_out

_MOST_DECISIONS = 12  # that are looked at in a round


def a_bad_call(t):
    t.sit("holdem", 2, computers=[0, 1])
    stack = t.table.night.totals()[1]
    hands, script = ["7s 2h", "As Ad"], [(1, "call"), (0, "check"), (0, "check")]
    play(t.table, hands, *script, (1, "bet", stack // 2), (0, "fold"), board="Kc Qd 9h")
    t.keys("1{wait 200}C{wait 200}#{wait 700}")
    t.sit("holdem", 2, computers=[0, 1])
    play(t.table, hands, (1, "bet", stack), (0, "call"))
    t.keys("1{wait 200}", "review")
    t.keys("#", "review-why")
    t.keys("#{wait 200}#{wait 700}")
    t.sit("holdem", 2, computers=[0, 1])
    play(t.table, hands, (1, "fold"))
    t.keys("1{wait 200}#")


def a_call_let_go(t):
    t.sit("rummy", 3, computers=[0, 1, 1])
    hands = ["9c 9d 2c 4d 6h 8s Jc Kd", "9h 2d 4h 6s 8c Jd Kh Qc", "2h 4s 6c 8d Jh Ks Qd 3c"]
    script = [(0, "draw"), (0, "discard", 45), (1, "draw"), (1, "discard", 30), (2, "draw")]
    play(t.table, hands, *script, board="As")
    t.table.journal.add(("void",))
    t.keys("{wait 700}1" + "{wait 300}#" * 6)


def every_game(t):
    for game in [*DEALT, "omaha5", "triple-draw", "baseball"]:
        t.sit(game, computers=[0] + [1] * 9)
        play_out(t.table)
        t.keys("1{wait 300}")
        for _ in range(_MOST_DECISIONS):
            if t.shows("review.table"):
                t.keys("B")
                t.pages()
                t.keys("*")
            if t.table.in_menu:
                t.keys("#{wait 300}")


SCENES = [a_bad_call, a_call_let_go, every_game]
