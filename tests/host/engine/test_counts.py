"""Each ranking over every possible hand, against the published counts."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod

import pytest

from oya_engine.cards import ACE, JOKER, TWO, card_of
from oya_engine.ranking import high as ranking
from oya_engine.ranking.any_high import ANY_HIGH, SHORT_HIGH, AnyHigh
from oya_engine.ranking.badugi import BADUGI
from oya_engine.ranking.deuce import DEUCE_LOW
from oya_engine.ranking.draw import NEVER_SPLIT, TOP_CARD_THEN_SUIT
from oya_engine.ranking.high import FLUSH, HIGH, STRAIGHT_FLUSH, high
from oya_engine.ranking.low import EIGHT_LOW, LOW, NO_LOW
from oya_engine.ranking.three_cards import THREE_CARDS

FIVE_CARDS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40, 0]  # worst kind first


def up_to_suits(size):
    """One hand for each that differs by more than the names of its suits, and how many do not."""
    holdings = [list(combinations(range(13), length)) for length in range(size + 1)]
    for lengths in combinations_with_replacement(range(size + 1), 4):
        if sum(lengths) == size:
            choices = [
                combinations_with_replacement(holdings[length], suits)
                for length, suits in Counter(lengths).items()
            ]
            for groups in product(*choices):
                suits = sum(groups, ())
                twins = prod(factorial(suits.count(ranks)) for ranks in set(suits))
                yield [r * 4 + suit for suit, ranks in enumerate(suits) for r in ranks], 24 // twins


def tally(hands, strength):
    strengths = Counter()
    for hand, weight in hands:
        strengths[strength(hand)] += weight
    return strengths


def by_kind(strengths, rules=HIGH):
    kinds = [0] * 10
    for strength, count in strengths.items():
        kinds[rules.kind(strength)] += count
    return kinds


def royals(strengths):
    return sum(
        count
        for strength, count in strengths.items()
        if HIGH.kind(strength) == STRAIGHT_FLUSH and HIGH.leads(strength)[0] == ACE
    )


@pytest.fixture(scope="module")
def fives():
    return list(up_to_suits(5))


def test_five_cards(fives):
    strengths = tally(fives, high)
    assert by_kind(strengths) == FIVE_CARDS
    assert (len(strengths), royals(strengths)) == (7462, 4)


@pytest.mark.long
def test_seven_cards():
    strengths = tally(up_to_suits(7), high)
    assert by_kind(strengths) == [
        *(23294460, 58627800, 31433400, 6461620, 6180020),
        *(4047644, 3473184, 224848, 41584, 0),
    ]
    assert (len(strengths), royals(strengths)) == (4824, 4324)


def test_five_cards_with_a_joker(fives):
    def without_suit(hand):
        strength = TOP_CARD_THEN_SUIT.strength(hand, [])
        return strength & ~(3 << 13) if strength >> 26 in (FLUSH, STRAIGHT_FLUSH) else strength

    wild = [([*hand, JOKER], weight) for hand, weight in up_to_suits(4)]
    strengths = tally(fives + wild, without_suit)
    assert by_kind(strengths) == [
        *(1302540, 1268088, 123552, 137280, 20532),
        *(7804, 6552, 3120, 204, 13),
    ]
    assert (len(strengths), royals(strengths)) == (7475, 24)


def test_three_cards():
    hands = ((list(hand), 1) for hand in combinations(range(52), 3))
    strengths = tally(hands, lambda hand: THREE_CARDS.strength(hand, []))
    assert by_kind(strengths, THREE_CARDS) == [16440, 3744, 0, 52, 720, 1096, 0, 0, 48, 0]
    assert len(strengths) == 741


def test_lows():
    hands = [
        [card_of(rank, ranks[:at].count(rank)) for at, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), 5)
        if len(set(ranks)) > 1
    ]
    lows = sorted({LOW.strength(hand, []) for hand in hands})
    eights = sorted({EIGHT_LOW.strength(hand, []) for hand in hands} - {NO_LOW})
    assert (len(lows), len(eights)) == (6175, 56)
    assert eights == lows[-56:]


@pytest.mark.long
def test_no_two_hands_from_one_deck_tie_in_draw():
    equals = {}
    for hand in combinations(range(52), 5):
        equals.setdefault(NEVER_SPLIT.strength(list(hand), []), []).append(hand)
    assert by_kind({strength: len(hands) for strength, hands in equals.items()}) == FIVE_CARDS
    for strength, hands in equals.items():
        # Equal hands clash: they share a card, or each holds too many of one rank for two to.
        lead = ranking.top_rank(strength >> 13 & ranking.KICKERS)
        holdings = {frozenset(card for card in hand if card >> 2 == lead) for hand in hands}
        assert all(one & other for one, other in combinations(holdings, 2))


def test_a_recipes_high_hand_without_wild_cards_is_the_usual_one(fives):
    assert all(ANY_HIGH.strength(hand, []) == high(hand) for hand, _ in fives)


@pytest.mark.long
def test_a_recipes_high_hand_of_seven_cards_is_the_usual_one():
    assert all(ANY_HIGH.strength(hand, []) == high(hand) for hand, _ in up_to_suits(7))


def test_deuces_wild(fives):
    deuces = AnyHigh([TWO])
    assert by_kind(tally(fives, lambda hand: deuces.strength(hand, []))) == [
        799680, 1225008, 95040, 355080, 62232, 14472, 12672, 31552, 2552, 672,
    ]  # fmt: skip


def test_a_short_pack(fives):
    hands = [(hand, weight) for hand, weight in fives if min(hand) >= card_of(4, 0)]
    strengths = tally(hands, lambda hand: SHORT_HIGH.strength(hand, []))
    assert by_kind(strengths, SHORT_HIGH) == [
        122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24, 0,
    ]  # fmt: skip


def test_badugi():
    strengths, sizes = set(), Counter()
    for hand, weight in up_to_suits(4):
        value = BADUGI.value(hand, [])
        strengths.add(value["strength"])
        sizes[len(value["cards"])] += weight
    assert sizes == {4: 17160, 3: 154440, 2: 96252, 1: 2873}
    assert len(strengths) == 1092


def test_deuce_to_seven_counts_ace_to_five_as_no_straight(fives):
    """Of its 1,024 hands, four are flushes and the rest are ace high."""
    strengths = tally(fives, lambda hand: DEUCE_LOW.strength(hand, []))
    moved = [1020, 0, 0, 0, -1020, 4, 0, 0, -4, 0]
    assert by_kind(strengths, DEUCE_LOW) == [*map(sum, zip(FIVE_CARDS, moved, strict=True))]
    assert len(strengths) == 7462
