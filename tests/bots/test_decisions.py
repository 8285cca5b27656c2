"""Positions whose right answer is known from the rules, or from the arithmetic of the game."""

from itertools import combinations

import pytest

from oya_bots import think
from oya_engine.games.every import GAMES
from oya_engine.night import EASY, NORMAL, STRONG
from oya_host.formats.spelling import cards
from support.bot_play import finished, position, seat_at, table_of


def move(text, level=STRONG, seed=0):
    return finished(think(position(text, level, seed)))[0]


@pytest.mark.parametrize("level", [EASY, NORMAL, STRONG])
def test_no_level_folds_the_nuts_or_calls_off_a_stack_with_nothing(level):
    river = (
        "game holdem; players A B; round; cards A {}; board Qs Js Ts 8d 7d; B call; A check; "
        "A check; B check; A check; B check; A check; B bet 990"
    )
    for seed in range(10):
        assert move(river.format("As Ks"), level, seed) == ("call",)
        assert move(river.format("2c 3h"), level, seed) == ("fold",)


@pytest.mark.parametrize("level", [EASY, NORMAL, STRONG])
def test_no_level_folds_when_the_board_cannot_be_beaten(level):
    text = (
        "game holdem; players A B; round; cards A 2c 3d; board Ah Kh Qh Jh Th; B call; A check; "
        "A check; B check; A check; B check; A check; B bet 990"
    )
    assert move(text, level) == ("call",)


@pytest.mark.parametrize("level", [EASY, NORMAL])
def test_no_level_calls_all_in_with_a_middling_hand_or_stands_where_a_hit_is_free(level):
    shove = "game holdem; players A B; round; cards A Qs 7d; B raise 1000"
    assert [move(shove, level, seed) for seed in range(10)] == [("fold",)] * 10
    for hand, hits in (("Ac 2d", 0), ("Ac 2d 2h 3s", 2)):
        text = f"game blackjack; players A B; round; cards A {hand}; cards B 9s ??; A bet 1"
        assert move(text + "; A hit" * hits, level) == ("hit",)


def test_strong_often_bluffs_a_river_and_the_others_never_do():
    text = (
        "game holdem; players A B; round; cards B 2c 3h; board Qs Js 9h 8d 7d; B raise 20; A call; "
        "A check; B check; A check; B check; A check"
    )
    bluffs = [sum(move(text, level, n)[0] == "bet" for n in range(60)) for level in (1, 2, 3)]
    assert bluffs[:2] == [0, 0] and 30 < bluffs[2] < 60


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("9s 9h Kd 4c 2d", "Kd 4c 2d"),
        ("9s 9h Kd Kc 2d", "2d"),
        ("9s 7s Ks 4s 2d", "2d"),
        ("9s 8h 7d 6c Kd", "Kd"),
        ("9s 8h 7d 6c 5d", ""),
        ("Jo Qh Qd 6c 5d", "6c 5d"),
    ],
)
def test_the_exchange(hand, thrown):
    choice = move(f"game draw-first; players A B; set joker yes; round; cards A {hand}")
    assert choice == (("draw", cards(thrown)) if thrown else ("stand",))


def test_three_card_poker_is_played_from_exactly_queen_six_four():
    night = table_of("three-card", [None, None])
    for entry in (("round", 1, b"seed"), ("bet", 0, 1, 0, 0)):
        night.apply(entry)
    ranking = GAMES["three-card"].rankings()[0]
    for hand in combinations(range(52), 3):
        night.round.hands[0] = list(hand)
        ranks = sorted([(card >> 2) + 2 for card in hand], reverse=True)
        plays = ranking.kind(ranking.strength(list(hand), [])) > 0 or ranks >= [12, 6, 4]
        assert finished(think(seat_at(night, 0, [], STRONG)))[0] == ("play" if plays else "fold",)


@pytest.mark.parametrize(
    ("hand", "hits", "choice"),
    [
        ("5c 6d", 0, "hit"),  # no card can bust it
        ("Tc Kd", 0, "stand"),
        ("2c 3d Ac 4d", 2, "hit"),  # a soft 20 cannot bust, and five cards pay double
        ("Tc Kd 5h", 1, "stand"),  # bust
    ],
)
def test_blackjack(hand, hits, choice):
    text = f"game blackjack; players A B; round; cards A {hand}; cards B 9s ??; A bet 1"
    assert move(text + "; A hit" * hits) == (choice,)


def test_blackjack_stakes_most_on_an_ace_and_least_on_a_six():
    text = "game blackjack; players A B; round; cards A {}; cards B 8s"
    assert [move(text.format(card)) for card in ("Ah", "6h")] == [("bet", 5), ("bet", 1)]


RUMMY = "game rummy; players A B C; round; cards A {}; board {}"


def test_rummy_takes_only_a_card_that_melds():
    hand = "5c 6c 9d 9h Ks 2d Jh"
    assert [move(RUMMY.format(hand, card)) for card in ("7c", "4h")] == [("take",), ("draw",)]


def test_rummy_throws_the_high_card_with_no_meld_near_it():
    assert move(RUMMY.format("5c 6c 9d 9h Ks 2d 2h 3s", "4h") + "; A draw") == (
        "discard",
        *cards("Ks"),
    )


def test_strong_hides_a_meld_that_normal_shows_but_goes_out_when_it_can():
    text = RUMMY.format("5c 6c 7c 9h Ks 2d 2h 3s", "4h") + "; A draw"
    assert (move(text, NORMAL), move(text)[0]) == (("meld", cards("5c 6c 7c")), "discard")
    assert move(RUMMY.format("5c 6c 7c 8c Ks 2d 2h 2s", "4h") + "; A draw")[0] == "meld"
