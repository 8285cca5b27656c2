"""Blackjack, Three Card Poker, the rummies, the score pad and free chips."""

import re

from oya_engine.games.melding import candidate_melds
from oya_engine.refusal import Refused
from scripted import cards
from support.menus import card_keys

_MOST_TURNS = 60


def _stake(t):
    t.through("stake", f"{t.amount(3)}#" if t.largest else "3")


def blackjack(t):
    t.sit("blackjack", draws=True)
    t.keys("#*#A###")
    t.keys("9999999#" if t.largest else "9")
    _stake(t)
    t.keys("", "blackjack")
    t.keys("C", "blackjack-hit")
    t.keys("CC#")
    t.look()
    t.table_view()
    t.repeat("B", lambda: t.round.over)
    t.result()
    t.history()


def real_blackjack(t):
    t.sit("blackjack", 7, cards="real")
    t.keys("A1#")
    _stake(t)
    t.keys("18#", "blackjack-total")
    t.keys("18#C")
    t.pages()
    t.keys("119#C2C3C4C5" + card_keys("Ah Kd") + "#")
    t.keys("#", "blackjack-result")
    t.result()
    t.history()
    t.result()
    t.keys("#")
    t.table_view()
    _stake(t)
    t.keys("17#B")
    t.repeat("A", lambda: t.round.over)
    t.result()
    t.sit("blackjack", 2, cards="real")
    for totals in ("18#18#", "19#18#"):  # a tie leaves an odd chip, which the next round wins
        t.keys("#")
        _stake(t)
        t.keys(totals)
        t.result()


def _three_stakes(t):
    t.keys(f"{t.amount(5)}B{t.amount(2)}C{t.amount(1)}", "three-card")
    t.keys("#")


def three_card(t):
    t.sit("three-card")
    t.keys("#A0###9999999##*" + "*" * 8 + "A99" + "00000" * t.largest + "##***")
    t.keys("A*")
    while t.round.phase == "stake":
        _three_stakes(t)
    t.look()
    t.keys("A0" + t.seat(t.round.dealer))
    t.look()
    t.keys("**B")
    t.table_view()
    t.repeat("B", lambda: t.round.over)
    t.result()


def real_three_card(t):
    t.sit("three-card", 8, cards="real")
    t.keys("#")
    while t.round.phase == "stake":
        _three_stakes(t)
    t.keys("A")
    t.repeat("B", lambda: t.round.turn is None)
    t.keys("1*#2")
    asked = {"versus": [], "kind": [], "colours": []}
    while not t.round.over:
        fact, player = t.round.questions()[0]
        t.keys("", "three-card-fact" if fact == "kind" else "")
        digits = re.findall(r"\[(\d)\]", t.table.text)
        t.keys(digits[len(asked[fact]) % len(digits)])
        asked[fact].append(player)
    t.result()
    t.history()
    t.sit("three-card", cards="real")
    t.keys("#")
    t.through("stake", "#")
    t.repeat("B", lambda: t.round.turn is None)
    t.keys("C" + card_keys("2h 5d 9c") + "#")
    t.repeat("1", lambda: t.round.over)
    t.result()


def counting(t):
    for game in ("rummy", "seven-bridge"):
        t.sit(game, cards="real", **({"target": 50} if game == "rummy" else {"deals": 1}))
        t.keys("#")
        t.table_view()
        t.keys("1A77777**C3")
        t.keys("2222333#")
        for hand in ("CB5", "A09", "168", "4567"):
            t.keys(hand + "#")
        t.result()
        t.keys("###")
    t.keys("#2#")
    t.keys("2#3#4#5#6#")
    t.history()
    t.sit("seven-bridge", 2, cards="real", joker=True)
    t.keys("#1#7CD#")


def rummy(t):
    t.sit("rummy", 2)
    t.keys("#B")
    t.keys("1234567890A{wait 30100}1*")
    t.open_hand()
    t.sit("rummy")
    t.keys("#")
    t.keys("0" + t.seat(t.round.dealer))
    t.look()
    t.keys("**")
    t.open_hand()
    t.keys("", "before-draw")
    t.keys("A")
    t.keys("#")
    _play_out(t)
    t.result()
    t.history()


def seven_bridge(t):
    for seed in range(30):  # until there has been a chi, and a card that fits two melds
        t.sit("seven-bridge", seed=seed, joker=not seed % 2, wrap=bool(seed % 2))
        if t.saw("did.chi") and t.saw("melding.where"):
            return
        t.keys("#")
        _play_out(t)
        t.result()


def a_joker_at_the_low_end(t):
    t.sit("seven-bridge", 2, joker=True)
    t.table.deal(cards("4h 5h 6h Jo Qd 9s 2c 3d Kc"), cards("2d 3c 4c 5d Td Js As Ts Qs"))
    t.keys("A# A# A# A")
    t.table.journal.add(("meld", 0, cards("4h 5h 6h")))
    t.keys("{cut}")
    t.open_hand()
    t.keys("C12*")


def _fits(check, *details):
    try:
        check(*details)
    except Refused:
        return False
    return True


def _caller(hand):
    """Someone who can make a meld with the discard."""
    for player in hand.claimants():
        for meld in candidate_melds(hand.hands[player] + hand.discards[-1:]):
            own = [card for card in meld if card != hand.discards[-1]]
            if own != meld and _fits(hand.check_meld, player, own, True):
                return player
    return None


def _play_out(t):
    """Everyone claims, melds and lays off whenever they can."""
    bluffed, shown = False, 3
    for _ in range(_MOST_TURNS):
        if t.round.over:
            return
        caller = _caller(t.round)
        if caller is not None:
            t.keys("C" + t.seat(caller) + "#")
            t.open_hand()
            t.keys("#")
            if t.round.over:
                return
            t.keys("*")  # closed, so that the table sees the call
            t.open_hand()
        elif t.round.claimants() and not bluffed:
            bluffed = True
            t.keys("C" + t.seat(t.round.claimants()[0]) + "#")
            t.open_hand()
            t.keys("*B")
            continue
        else:
            t.keys("A")
        while any(t.shows("melding." + key) for key in ("meld", "layoff", "add")):
            t.keys("B#" if t.shows("melding.meld") else "C#")
            t.keys("1" * t.shows("melding.where"))
        if t.round.phase == "play":
            t.keys("1#")
        if len(t.round.melds) > shown and not t.round.over:
            shown += 3
            t.table_view()


def score_pad(t):
    t.sit("score")
    for number in range(4):
        t.keys(f"#{t.amount(25)}#", "score")
        t.keys(f"A{t.amount(10 + number)}#D")
        t.table_view()
        t.repeat(f"{t.amount(5 * number)}#" if number == 3 else "#", lambda: t.round.over)
        t.result()
    t.keys("A", "sheet")
    t.keys("BCA*0#")
    t.menu("change", "menu.match")
    t.keys("##D21***D4***")
    t.sit("score", deals=1, zero_sum=True)
    t.keys("D4*")


def free_chips(t):
    t.sit("free")
    t.keys(f"#A1{t.amount(10)}#A2#", "free")
    t.keys(f"C12{t.amount(5)}#B3{t.amount(4)}#")
    t.table_view()
    t.keys("D21***#")
    t.result()
    t.history()


SCENES = [
    blackjack,
    real_blackjack,
    three_card,
    real_three_card,
    counting,
    rummy,
    seven_bridge,
    a_joker_at_the_low_end,
    score_pad,
    free_chips,
]
