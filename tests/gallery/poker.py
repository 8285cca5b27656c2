"""Every kind of poker, with Oya's cards, with real cards, and with Oya only dealing."""

from support.games_at_table import HOLD
from support.menus import card_keys


def no_limit(t):
    t.sit("holdem", uneven=True)
    t.keys("##{wait 1300}")
    t.look("look")
    t.table_view("table")
    t.keys("0" + t.seat(t.round.order[4]))
    t.look()
    t.keys("**C", "sizes")
    t.keys("1#99999999#*C#", "turn")
    t.keys("*")
    t.keys("#*A")
    t.repeat("B", lambda: t.round.street)
    t.keys("*#BBC#CC#A")
    t.through("bet")
    t.result("result")
    t.history("history")


def warnings(t):
    t.sit("holdem", 3)
    t.keys("#B")
    t.look()
    t.keys("*#BBB")
    t.look()
    t.keys("*#B", "warning")
    t.repeat("C#AA", lambda: t.round.over)
    t.look()
    t.history()
    for trick in (f"01{HOLD}**B", f"BBB02{HOLD}***#", f"B{HOLD}*#BB", f"BB*#{HOLD}*#BB"):
        t.sit("holdem", 3)
        t.keys("#" + trick)
        t.history()
    t.sit("holdem", 3)
    t.keys(f"#BB*#{HOLD}{{cut}}B")
    t.sit("holdem", 3)
    t.keys(f"#02{HOLD}**AA")
    t.history()
    t.sit("holdem", 3)
    t.table.app.table.set_remote([2])
    t.keys(f"#{HOLD}B")


def real_holdem(t):
    t.sit("holdem", cards="real")
    t.keys("#")
    t.repeat("B", lambda: t.round.street)
    t.through("bet")
    t.keys("A12345#")
    t.result()
    t.keys("*#C" + card_keys("As Ks Qs 9h 9d") + "#***C")
    t.keys(card_keys("As Js Ts") + "#")
    t.keys(card_keys("9s") + "9")
    t.keys("D#*C#A*C")
    t.repeat("#A", lambda: t.round.over)
    t.result()
    t.history()
    t.sit("holdem", cards="real")
    t.keys("#")
    t.through("bet", "A")


def high_and_low(t):
    t.sit("omaha8", uneven=True, cards="real", ante=t.amount(0))
    t.keys("#C*99999999#*")
    t.repeat("CC#B", lambda: t.round.phase != "bet")
    while not t.round.over:
        t.keys("1" + ("B" if t.round.pots[0].decided else "4"))
    t.result()
    t.history()
    t.sit("omaha8", 3, cards="real")
    t.keys("#")
    t.through("bet")
    t.keys("12**")
    t.sit("omaha8")
    t.keys("#")
    t.look()
    t.through("bet")
    t.result()
    t.sit("omaha", 3, small_blind=1, big_blind=t.amount(10))
    t.keys("#C*99999999#*")


def mucking(t):
    for players in (2, 6):
        t.sit("razz", players, cards="real")
        t.keys("#")
        while t.round.phase != "showdown":
            t.keys("1" * (t.round.phase == "first") + "B")
        t.keys("C" + card_keys("As Ad 2s 2d 3s 3d 4s") + "#")
        t.repeat("#A", lambda: t.round.over)
        t.result()


def real_stud(t):
    for players in (8, 7, 3):  # the pack runs out, needs its burns, and lasts
        t.sit("stud", players, cards="real")
        t.keys("#", "first" if players == 3 else "")
        t.keys("1")
        t.through("bet")
        t.keys("2C*")
        while t.round.phase != "showdown":
            t.keys("2" * (t.round.phase == "first") + "D51")
    t.keys("A12#")
    t.sit("razz", cards="real")
    t.keys("#1C")
    t.through("bet")


def dealt_stud(t):
    t.sit("stud8")
    t.keys("#BC")
    t.repeat("B", lambda: t.round.street == 4)
    t.table_view()
    t.look()
    t.through("bet")
    t.result()


def only_dealing(t):
    for game, players in (("stud", None), ("stud", 3), ("holdem", None)):
        t.sit(game, players, bets=False)
        t.keys(f"#1{HOLD}A#")
        t.keys("D" * t.largest)
        t.table_view()
        t.repeat("#", lambda: t.round.over)
        t.result()
    t.keys("0#")


def drawing(t):
    t.sit("draw", draws=True)
    t.keys("#*#A{wait 900}##")
    t.keys("#")
    t.repeat("B", lambda: t.round.over)
    t.keys("#C#")
    t.through("bet")
    t.open_hand()
    t.keys("45", "exchange")
    t.keys("#B{wait 600}B")
    t.table_view()
    t.repeat("B", lambda: t.round.over)
    t.result()
    t.sit("draw-first", cards="real", joker=True)
    t.keys("#3")
    t.through("exchange")
    t.keys(f"{t.amount(5)}#{t.amount(9)}#")
    t.through("bet")
    t.keys("CD*")
    t.sit("draw", cards="real")
    t.keys("A2")


def catching_up(t):
    t.sit("omaha8", cards="real")
    t.keys("#D5")
    t.keys("26D51D52" + t.seat(t.table.night.dealer) + "D5")
    t.pick("slips.finish")
    t.keys("1##")
    t.repeat("#", lambda: t.shows("poker.best_high"))
    t.keys(t.seat(t.round.live[0]) + "B")
    t.keys("*#*A")
    t.history()
    t.sit("holdem", 2, cards="real")
    t.keys("#BD5")  # The dealer calls, and is then keyed as having folded.
    t.pick("slips.finish")
    t.keys("#0#**")
    t.history()


SCENES = [
    no_limit,
    warnings,
    real_holdem,
    high_and_low,
    mucking,
    real_stud,
    dealt_stud,
    only_dealing,
    drawing,
    catching_up,
]
