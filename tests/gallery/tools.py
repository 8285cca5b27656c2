"""The clock, the tools, the help and the device's settings."""

from oya_device.hal.pins import KEYS
from oya_engine.games.every import NAMES
from support.menus import card_keys

_OWN_KEYS = ("holdem", "draw", "draw-first")  # Between them, these show every line about the keys.


def tournament(t):
    t.sit("holdem", cards="real", ante=t.amount(1))
    t.menu("clock")
    t.keys("#" + ("49999#" if t.largest else "#"))
    t.pages()
    t.keys("#1{wait 2000}")
    t.keys("#*C#B#*", "clock-between")
    t.keys("CB#B#B*B#*CD")
    t.pages()
    t.keys("1#D3#")
    t.keys("*")
    t.leave()
    t.keys("{cut}0*CD4#")
    t.sit("draw")
    t.menu("clock")
    t.keys("###1*")


def own_clock(t):
    t.alone()
    t.menu("clock", "clock.new")
    t.keys(f"#{t.amount(25)}##{t.amount(5)}#1")
    t.pages()
    t.keys("2####13#15##2#")
    t.keys("B#B#D4#")
    t.menu("clock", "clock.delete")
    t.keys("1#*")


def judge(t):
    for game, *hands in (
        ("holdem", "As Ks 9h 9d 4c", "Ad Qc", "Ah 2c", "4h 4d"),
        ("stud", "9s 8s 7s 6s 5s", "2c 2d 2h 2s 3c", "Ah Kh 9h 4h 3h", "4d 5c 6h 7d 8c"),
        ("stud", "Ah Kh 9c 4h 3h", "As Ks 9d 4s 3s"),
        ("stud8", "Ah Ad Kh 9c 8c", "As Ac Qs 9d 8d"),
        ("stud8", "Ah 2d 3h 4c 8c"),
        ("draw", "Ah Ad Kh 9c 8c", "As Ac Qs 9d 8d"),
        ("draw", "Ah Kd Qh Jc Tc", "As Kc Qs Jd Td"),
        ("draw-first", "Ah Ad Ac As Jo", "2c 2d 2h 5s 3c"),
        ("blackjack", "Js As", "Kd 9c"),
    ):
        t.alone()
        t.menu("tools")
        t.keys("", "tools")
        t.pick("tools.judge_hands", "game." + game)
        t.keys("#".join(map(card_keys, hands)) + "##", "judge" if game == "holdem" else "")
        t.pages()


def side_pots(t):
    t.alone()
    t.menu("tools", "tools.pots")
    players = 10 if t.largest else 4
    t.keys(f"{players}#" + "".join(f"{t.amount(50 * at + 50)}#" for at in range(players)))
    t.keys("#2#", "pots")
    t.pages()
    t.keys("#1#" + ("0#" if t.largest else "4#"))


def dealing(t):
    t.sit("holdem")
    t.menu("tools", "tools.dealer_draw")
    t.pages()
    t.keys("#")
    t.menu("dealer_draw")
    t.keys("##")
    t.sit("holdem", cards="real")
    t.menu("dealer_draw")
    t.alone()
    for players, each in ((1, 0), (2, 0), (10, 5)):
        t.menu("tools", "tools.deal")
        t.keys(f"3{players}#{each}#CA0")
        t.look()
        t.keys("*")


def helping(t):
    tables = [(game, {}) for game in NAMES] + [
        ("holdem", {"limit": "fixed", "small_blind": 0, "bb_ante": t.amount(10), "raises": 0}),
        ("draw-first", {"joker": True, "bets": False}),
        ("rummy", {"both_ends": True}),
        ("seven-bridge", {"direction": "left", "sevens": "double"}),
        ("seven-bridge", {"sevens": "none", "joker": True, "wrap": False}),
        ("score", {"wins": "low", "zero_sum": True}),
    ]
    for game, settings in tables:
        t.sit(game, 2, **settings)
        t.menu("help")
        topics = 1 if game in ("score", "free") else 3 if game in _OWN_KEYS else 2
        for digit in "2" if topics == 1 else "123"[:topics]:
            t.keys(digit)
            t.pages()
            t.keys("*")
    t.pick("help.other")


def preferences(t):
    t.alone()
    t.menu("preferences")
    t.keys("1*7B7B7B7")
    t.keys("", "settings")
    t.keys("5" + KEYS + "#" * 6)
    t.table.board.millivolts = 2900
    t.keys("{wait 6000}26*5" + "99" + KEYS[1:])
    t.repeat("#", lambda: t.shows("prefs.bad_keys"))
    t.pages()
    t.keys("#5DC")


SCENES = [tournament, own_clock, judge, side_pots, dealing, helping, preferences]
