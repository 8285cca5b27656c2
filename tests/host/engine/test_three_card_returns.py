"""What Three Card Poker returns per chip staked, exactly, from the engine's own settlement."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from oya_engine.cards import UNKNOWN, is_red
from oya_engine.games.every import GAMES
from oya_engine.games.three_card import facts_of, settlement
from oya_engine.games.three_card.returns import DEALS, percent_text, winnings
from oya_engine.ranking.three_cards import THREE_CARDS
from scripted import cards

HANDS = [list(hand) for hand in combinations(range(52), 3)]
SETTINGS = GAMES["three-card"].defaults()
# Renamings of the suits that keep those of one colour together.
SYMMETRIES = [
    *((0, 1, 2, 3), (3, 1, 2, 0), (0, 2, 1, 3), (3, 2, 1, 0)),
    *((1, 0, 3, 2), (2, 0, 3, 1), (1, 3, 0, 2), (2, 3, 0, 1)),
]


@pytest.mark.parametrize(
    ("table", "expected"),
    [([40, 30, 6, 4, 1], Fraction(-128, 5525)), ([40, 30, 6, 3, 1], Fraction(-402, 5525))],
)
def test_pair_plus(table, expected):
    settings = SETTINGS | {"pair_plus": table}
    lines = [settlement([0, 1, 0], False, facts_of(h, [UNKNOWN] * 3), settings) for h in HANDS]
    assert Fraction(sum(won for [(_, won)] in lines), len(HANDS)) == expected


@pytest.mark.parametrize(
    ("changed", "name", "expected", "percent"),
    [
        ({}, "ante_bonus", Fraction(-686689, 20358520), "3.37"),
        ({}, "pair_plus", Fraction(-128, 5525), "2.32"),
        ({"pair_plus": [40, 30, 6, 3, 1]}, "pair_plus", Fraction(-402, 5525), "7.28"),
        ({}, "prime", Fraction(-405, 11186), "3.62"),
    ],
)
def test_what_help_says_that_each_stake_costs(changed, name, expected, percent):
    won = winnings(SETTINGS | changed)[name]
    assert (Fraction(won, DEALS), percent_text(won)) == (expected, percent)


def every_deal():
    """A hand, a dealer's hand, and how many deals differ from that only in what never counts."""
    hands = Counter(
        min(tuple(sorted(card & ~3 | suits[card & 3] for card in hand)) for suits in SYMMETRIES)
        for hand in HANDS
    )
    banks = {}
    for bank in HANDS:
        alike = (THREE_CARDS.strength(bank, []), frozenset(map(is_red, bank)))
        banks.setdefault(alike, []).append(bank)
    for hand, weight in hands.items():
        free = set(hand).isdisjoint
        for alike in banks.values():
            if possible := list(filter(free, alike)):
                yield list(hand), possible[0], weight * len(possible)


@pytest.mark.long
def test_ante_play_and_prime():
    least_played = THREE_CARDS.strength(cards("Qc 6d 4h"), [])
    won, deals = Counter(), 0
    for hand, bank, weight in every_deal():
        played = THREE_CARDS.strength(hand, []) >= least_played
        deals += weight
        for line, chips in settlement([1, 0, 1], played, facts_of(hand, bank), SETTINGS):
            won[line] += chips * weight
    assert deals == 22100 * 18424
    assert Fraction(won["ante"] + won["play"] + won["bonus"], deals) == Fraction(-686689, 20358520)
    assert Fraction(won["prime"], deals) == Fraction(-405, 11186)
    assert won["ante"] + won["play"] == winnings(SETTINGS | {"ante_bonus": [0, 0, 0]})["ante_bonus"]
