"""Recipes, Any poker and the extras."""

from oya_engine.games import more_game_names
from oya_host.formats.spelling import cards
from support.menus import card_keys

WIDE = "Big: down 6, up 2, bet, discard 2, common 2, down 5, exchange, bet; wins low"
UP_AND_DOWN = "Ups: up 2, down 1, bet, up 3, bet; wins low; forced antes"


def _deal(t, *hands, board=""):
    t.table.deal(*map(cards, hands), board=cards(board) if board else [])


def choosing(t):
    t.alone()
    t.menu("new_night")
    t.keys("9", "more-poker")
    t.pages()
    t.keys("BB5###")
    t.alone()
    t.menu("tools", "tools.judge_hands")
    t.keys("9BB2")
    t.keys("7" + card_keys("Qs 7d 9h 9d 2c") + "##")
    t.keys("#")
    for spades in ("As 7d 9h 9d 2c", "Ad 7d 9h 9d 2c"):
        t.alone()
        t.menu("tools", "tools.judge_hands")
        t.keys("9BB3" + card_keys(spades) + "##" + (card_keys("As") + "#") * ("s" in spades))
        t.pages()


def discarding(t):
    t.sit("crazy-pineapple", 3)
    t.keys("#")
    t.through("bet")
    t.open_hand()
    t.keys("3", "discard")
    t.keys("#")
    t.history()
    t.sit("pineapple", 3, cards="real")
    t.keys("#BBB")
    t.sit(WIDE, 2)
    t.keys("#BB")
    for keys in ("12#", "78#", "1C1#B{wait 700}", "B{wait 700}"):
        t.open_hand()
        t.keys(keys)
    t.look()
    t.table_view()
    t.history()
    t.sit(WIDE, 2, cards="real")
    t.keys("#BB#")
    t.sit(UP_AND_DOWN, 2, cards="real")
    t.keys("#")
    t.sit("Ups: up 3, down 3, bet, discard 1, bet", 2)
    _deal(t, "As Ks Qs 2d 3d 4d", "Ah Kh Qh 2c 3c 4c")
    t.keys("BB")
    t.open_hand()
    t.keys("1#")
    t.sit("Ups: up 3, down 3, bet, exchange, bet", 2)
    _deal(t, "As Ks Qs 2d 3d 4d 9c", "Ah Kh Qh 2c 3c 4c 9d")
    t.keys("BB")
    t.open_hand()
    t.keys("1#")


def drawing(t):
    t.sit("badugi", 4)
    _deal(t, "As 2d 3h 4c", "2s 3d 4h Kh", "5s 6s 7d 8d", "9c Tc Jc Qc")
    t.repeat("B{wait 700}", lambda: t.round.over)
    t.result()
    t.keys("A")
    t.pages()
    t.sit("triple-draw", 2, cards="real")
    t.keys("#BB")
    t.history()


def wild_cards(t):
    t.sit("deuces-wild", 2)
    _deal(t, "Ks Kd 2c 9h 2d", "As Ad 8c 7h 3d")
    t.look("wild")
    t.repeat("B{wait 700}", lambda: t.round.over)
    t.result("wild-result")
    for game in ("baseball", "follow-the-queen"):
        t.sit(game, 7, cards="real")
        t.keys("#", "baseball" if game == "baseball" else "")
        t.keys("1")
        t.sit(game, 7)
        t.keys("#")
        t.repeat("B", lambda: t.round.street == 4)
        t.look()
        t.table_view()
    t.sit("deuces-wild", 2, cards="real")
    t.keys("#")


def spades(t):
    for down in ("Ts", "Td"):
        t.sit("chicago", 2)
        _deal(t, "Ah Ad 2c 3c 7h 9d 4h", f"{down} 8h 2d 3d 7c Jd 5h")
        t.look()
        t.keys("B")
        t.look()
        t.through("bet")
        t.result()
    t.sit("chicago", 2, cards="real")
    t.keys("#")
    t.repeat("1B" + "B", lambda: t.round.phase == "showdown")
    t.keys("12**#")
    t.history()


def any_poker(t):
    t.sit("any-poker-antes", 4)
    t.keys("#2")
    t.through("bet")
    t.keys("", "any-poker")
    t.keys("A13")
    t.result()
    t.history()
    t.keys("*#")
    t.keys("*A")
    t.sit("any-poker", 2)
    t.keys("#CC#BC1")
    t.history()
    t.sit("holdem", 3, computers=(0, 0, 1))
    t.table.play("host", "mix", "hands", 1, ["holdem", "any-poker", "stud"])
    t.keys("{cut}#")
    t.repeat("B{wait 3000}", lambda: t.round.over)
    t.result()
    t.keys("#")


def extras(t):
    t.sit("holdem", 3)
    t.keys("D3B")
    t.pages()
    t.keys("0", "extras")
    t.keys("13121*23222*3*4" + f"{t.amount(10)}##")
    t.keys("9", "bomb-pot")
    t.keys("3#2")
    t.look()
    t.table_view()
    t.repeat("B", lambda: t.round.street == 3)
    t.keys("", "two-boards")
    t.through("bet")
    t.result()
    t.history()
    t.sit("holdem", 2, cards="real", bomb_pots="orbit", bomb_ante=t.amount(20))
    t.keys("#A#A#")
    t.sit("holdem", 2)
    t.keys("9#A")
    t.history()
    for runs in "12":
        t.sit("holdem", 2, cards="real", twice="ask")
        t.keys("#CC#B" + runs)
        t.history()
    t.keys("C" + card_keys("As Js Ts 2d 3d") + "#")
    t.sit("holdem", 2, cards="real")
    t.keys("92")


def bounties(t):
    for hand in ("7s 2d", "8s 2d"):
        t.sit("holdem", 2, seven_deuce=t.amount(10))
        _deal(t, hand, "As Ks")
        t.keys("A7#")
    t.sit("holdem", 2, cards="real", seven_deuce=t.amount(10))
    t.keys("#A7#")


def helping(t):
    games = [*more_game_names(), "house", UP_AND_DOWN, "Hi-lo: down 7, bet; wins high-low"]
    tables = [(game, {}) for game in games]
    tables += [("holdem", {"twice": twice, "seven_deuce": 10}) for twice in ("ask", "always")]
    for game, settings in tables:
        t.sit(game, 2, **settings)
        t.menu("help")
        for digit in "12":
            t.keys(digit)
            t.pages()
            t.keys("*")


SCENES = [choosing, discarding, drawing, wild_cards, spades, any_poker, extras, bounties, helping]
