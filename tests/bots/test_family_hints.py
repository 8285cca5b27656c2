"""Hints and mistakes in Rummy, Seven Bridge, blackjack and Three Card Poker."""

from fractions import Fraction
from itertools import combinations

import pytest

from oya_bots import priority, think
from oya_bots.mistakes import mistake
from oya_engine.cards import pips
from oya_engine.games.every import GAMES
from oya_engine.games.three_card import facts_of, settlement
from oya_engine.night import STRONG
from oya_host.formats.spelling import cards
from oya_host.words import FullWords
from oya_table.text.catalogue import LANGUAGES
from support.bot_play import computer, finished, moves_of, position, seat_at, table_of

FAMILIES = ["rummy", "seven-bridge", "blackjack", "three-card"]
WORDS = [FullWords(language) for language in LANGUAGES]


def hint(text):
    choice, reason = finished(think(position(text)))
    return choice, WORDS[0].event(reason, [], "hint.")[0]


def judged(text, *made):
    found = finished(mistake(position(text), made))
    return found and found[0]


def hints_in(game, deals, **settings):
    """Every hint of some rounds between strong computers, with the night as it then stands."""
    for deal in range(deals):
        night = table_of(game, [None] * (2 + deal % 3), **settings)
        for entries in moves_of(night, [computer(STRONG)] * 4, deal):
            for player in priority(night.view()):
                yield night, entries, player, finished(think(seat_at(night, player, entries, 3)))


@pytest.mark.parametrize("game", FAMILIES)
def test_a_hint_is_steady_is_worded_and_is_never_a_mistake(game):
    for night, entries, player, (choice, reason) in hints_in(game, 3):
        again = seat_at(night, player, entries, STRONG, seed=7)
        assert finished(think(again)) == (choice, reason)
        assert all(": " in words.event(reason, [], "hint.")[0] for words in WORDS)
        assert not choice or finished(mistake(again, choice)) is None


@pytest.mark.parametrize(
    ("game", "settings"),
    [("rummy", {}), ("seven-bridge", {}), ("seven-bridge", {"joker": True, "wrap": False})],
)
@pytest.mark.parametrize("deals", [12, pytest.param(600, marks=pytest.mark.long)])
def test_whoever_is_told_that_they_can_go_out_does_so_in_that_turn(game, settings, deals):
    for deal in range(deals):
        night, promised = table_of(game, [None] * (2 + deal % 3), **settings), None
        for entries in moves_of(night, [computer(STRONG)] * 4, deal):
            player = night.round.turn
            assert promised is None or (player, night.round.phase) == (promised[0], "play")
            if night.round.phase == "play":
                _, reason = finished(think(seat_at(night, player, entries, STRONG)))
                if "go_out" in reason["kind"] or "last_card" in reason["kind"]:
                    promised = player, reason["kind"].endswith(("gin", "at_once"))
        if entries[-1][0] != "claim":  # In Rummy a call can empty a hand by itself.
            assert promised == (night.round.winner, night.round.all_at_once)


# Seven Bridge after its first lap, in which B and then A have thrown the card that they drew.
LAP = (
    "game seven-bridge; players A B; round; cards A {}; cards B 2d 4h 6c 8d Th Qc Ad Kh {}; "
    "B draw; B discard Kh; A draw; A discard {}; B draw; B discard {}"
)


def bridge(hand, discard):
    """A holds the first seven of `hand`, and any ninth card is their next draw."""
    return LAP.format(hand, discard, hand.split()[7], discard)


def test_a_pon_that_is_let_go_for_gin_says_so():
    text = bridge("2s 3s 6s 9c 9d Js 5h Kd", "9h")
    assert hint(text) == (("claim", cards("9c 9d")), "Pon 9h: it makes a set")
    choice, why = hint(bridge("2s 3s 4s 9c 9d Js 5h Kd", "9h"))
    assert choice == ("draw",) and why.endswith("shows a meld, and ends your try for gin")


def test_the_winning_discard_says_that_it_wins():
    text = bridge("2s 3s 4s 5s 9c 9d Js Kd", "9h")
    assert hint(text)[1] == "Pon 9h: then you can go out"
    text += "; A claim 9c 9d"
    assert hint(text)[1] == "Meld 2s 3s 4s 5s: you have gin, which pays double"
    text += "; A meld 2s 3s 4s 5s"
    assert hint(text)[1] == "Throw Js: it is your last card, and makes gin"


def test_a_call_that_would_break_a_meld_says_so():
    assert "break up a meld" in hint(bridge("7c 8c 9c Tc Jc 9d 2h Kd", "9h"))[1]


def test_nobody_is_told_to_hide_melds_on_a_lap_when_none_may_be_shown():
    text = "game seven-bridge; players A B; round; cards B 2s 3s 4s 9c 9d 6h Kd Ah; B draw"
    assert hint(text)[1] == "Throw Kd: of the cards far from a meld, it costs most"


def test_a_pair_whose_other_cards_have_gone_is_given_up_for_that_reason():
    text = (
        "game rummy; players A B C; round; cards A Kc Kd 2s 3s 5h 6h 9c Ac 9d; "
        "cards B Kh 2c 4d 6c 8d Th Qs 3h; cards C Ks 2d 4c 6d 8h Ts Qh 3d; board Jd; "
        "A draw; A discard Ac; B draw; B discard Kh; C draw; C discard Ks; A draw"
    )
    assert hint(text)[1].endswith("the cards that it needs have gone")


def test_a_pair_is_worth_nothing_in_a_hand_that_is_too_small_to_meld_it():
    text = bridge("2s 3s 4s 7h 7c 5d 5h Kd Ac", "Kc") + "; A draw; A meld 2s 3s 4s; A meld 7c 7h"
    assert hint(text)[1].endswith("too few cards are left to meld, so shed points")


def test_a_low_card_that_goes_before_a_high_one_is_not_said_to_shed_points():
    text = bridge("2s 3s 4s 7h 7c 6s Ah Kd 7d", "Kc") + "; A draw; A meld 2s 3s 4s; A meld 7c 7d 7h"
    assert hint(text)[1] == "Throw Ah: it is the least likely to meld or be laid off"


RUMMY = "game rummy; players A B C; round; cards A {}; board {}"


def test_clear_mistakes_in_rummy_are_marked_and_matters_of_taste_are_not():
    before = RUMMY.format("5c 6c 9d 9h Ks 2d Jh", "{}")
    assert judged(before.format("7c"), "draw") == ("take",)
    assert judged(before.format("Qc"), "take") == ("draw",)
    assert judged(before.format("2h"), "take") is None
    drawn = RUMMY.format("5c 6c 7c 9h Ks Qd 2h 3s", "4h") + "; A draw"
    assert judged(drawn, "discard", *cards("6c"))[0] == "discard"
    assert judged(drawn, "meld", cards("5c 6c 7c")) is None
    assert [judged(drawn, "discard", card) for card in cards("Ks Qd 9h")] == [None] * 3
    out = RUMMY.format("5c 6c 7c 8c Ks 2d 2h 2s", "4h") + "; A draw"
    assert judged(out, "discard", *cards("Ks"))[0] == "meld"
    assert judged(out, "meld", cards("2d 2h 2s")) is None
    assert judged(out, "meld", cards("5c 6c 7c")) is None  # The eight can still be laid off.


def test_throwing_a_lone_seven_in_seven_bridge_loses_a_meld():
    text = (
        "game seven-bridge; players A B; round; cards B 3c 5d 9h Js Kd 4s Qh 8c 2c; "
        "cards A 9s Ts 2h Ad 2d 7d Td 6h Kc; B draw; B discard Kd; A draw; A discard 6h; "
        "B draw; B discard 3c; A draw"
    )
    assert judged(text, "discard", *cards("7d"))[0] == "discard"


JACK = "game blackjack; players A B; round; cards A {}; cards B 9s ??; A bet 1"


def test_the_chance_of_a_bust_counts_the_cards_that_are_unseen():
    unseen = set(range(52)) - set(cards("Tc 9d 9s"))
    busts = sum(19 + pips(card >> 2) > 21 for card in unseen)
    assert (busts, len(unseen)) == (41, 49)
    assert hint(JACK.format("Tc 9d")) == (("stand",), "Stand: 84% of cards would bust")


def test_a_high_stake_on_a_low_card_is_for_the_chance_of_five_cards():
    text = "game blackjack; players A B; round; cards A {}; cards B 7s"
    assert "five cards, which pay more" in hint(text.format("2h"))[1]
    assert "five cards" not in hint(text.format("Th"))[1]


def test_blackjack_names_what_a_hand_pays():
    assert hint(JACK.format("Js As"))[1].endswith("pays x3")
    assert hint(JACK.format("Jh As"))[1].endswith("pays x2")


def test_clear_mistakes_in_blackjack_are_marked():
    assert judged(JACK.format("Tc Kd"), "hit") == ("stand",)
    assert judged(JACK.format("5c 6d"), "stand") == ("hit",)
    assert judged(JACK.format("Tc Kd 5h") + "; A hit", "hit") is None  # It only pretends.
    staking = "game blackjack; players A B; round; cards A {}; cards B {}"
    assert judged(staking.format("6h", "As"), "bet", 5) == ("bet", 1)
    assert judged(staking.format("Ah", "6s"), "bet", 1) == ("bet", 5)
    assert judged(staking.format("Ah", "6s"), "bet", 4) is None


@pytest.mark.parametrize(
    "hand", ["Jc Td 8h", "Qc 3d 2h", "Qc 6d 3h", "Qc 6d 4h", "Qc 7d 6h", "Qc Jd 9h", "Kc 3d 2h"]
)
def test_three_card_poker_is_close_only_where_the_two_plays_are_worth_much_the_same(hand):
    settings, held = GAMES["three-card"].defaults(), cards(hand)
    banks = list(combinations([card for card in range(52) if card not in held], 3))
    lines = [settlement([1, 0, 0], True, facts_of(held, list(bank)), settings) for bank in banks]
    over_folding = 1 + Fraction(sum(won for line in lines for _, won in line), len(banks))
    text = f"game three-card; players A B; round; cards A {hand}; A bet 10"
    choice, reason = finished(think(position(text)))
    assert choice == (("play",) if over_folding > 0 else ("fold",))
    assert ("close" in reason) == (abs(over_folding) < Fraction(1, 14))
    other = "fold" if choice == ("play",) else "play"
    assert judged(text, other) == (None if "close" in reason else choice)
