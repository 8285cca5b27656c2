"""Rankings of random hands against phevaluator and PokerKit."""

import random
from itertools import combinations, pairwise

import pokerkit
import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards

from oya_engine.ranking.high import HIGH, high
from oya_engine.ranking.low import EIGHT_LOW, LOW, NO_LOW
from oya_engine.ranking.omaha import OMAHA_HIGH, OMAHA_LOW

# phevaluator numbers the cards as Oya does, and gives a better hand a lower figure.
DECK = range(52)
LOW_DECK = [*range(36), *range(48, 52)]  # ace to ten, for more lows and pairs


def deals(count, size, deck=DECK):
    chance = random.Random(size)
    return (chance.sample(deck, size) for _ in range(count))


def text(cards):
    return "".join("23456789TJQKA"[card >> 2] + "cdhs"[card & 3] for card in cards)


def assert_same_order(pairs):
    ordered = sorted(set(pairs))
    assert len(ordered) > 10
    for (ours, theirs), (our_next, their_next) in pairwise(ordered):
        assert ours < our_next and theirs < their_next


@pytest.mark.parametrize(("size", "count"), [(5, 20_000), (6, 20_000), (7, 100_000)])
def test_high_hands_agree_with_phevaluator(size, count):
    assert_same_order((high(cards), -evaluate_cards(*cards)) for cards in deals(count, size))


def test_omaha_agrees_with_phevaluator():
    assert_same_order(
        (OMAHA_HIGH.strength(cards[5:], cards[:5]), -evaluate_omaha_cards(*cards))
        for cards in deals(3000, 9)
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "held", "common", "deck"),
    [
        (LOW, pokerkit.RegularLowHand, 7, 0, DECK),
        (LOW, pokerkit.RegularLowHand, 7, 0, [*range(12), *range(48, 52)]),
        (EIGHT_LOW, pokerkit.EightOrBetterLowHand, 7, 0, LOW_DECK),
        (OMAHA_LOW, pokerkit.OmahaEightOrBetterLowHand, 4, 5, LOW_DECK),
    ],
    ids=["razz", "razz with few ranks", "stud8", "omaha8"],
)
def test_lows_agree_with_pokerkit(ours, theirs, held, common, deck):
    pairs = set()
    for cards in deals(300, held + common, deck):
        hand, board = cards[:held], cards[held:]
        strength, other = (
            ours.strength(hand, board),
            theirs.from_game_or_none(text(hand), text(board)),
        )
        assert (strength == NO_LOW) == (other is None)
        if other:
            pairs.add((strength, -other.entry.index))
    assert_same_order(pairs)


@pytest.mark.parametrize("deck", [DECK, range(28, 52), range(0, 52, 2)], ids=len)
def test_the_five_that_play_are_as_good_as_all_seven(deck):
    for cards in deals(1000, 7, deck):
        five = HIGH.playing(cards[:2], cards[2:])
        assert len(set(five) & set(cards)) == len(five) == 5
        assert evaluate_cards(*five) == evaluate_cards(*cards)
        best = max(LOW.strength(list(some), []) for some in combinations(cards[:6], 5))
        assert LOW.strength(LOW.playing(cards[:6], []), []) == best


def test_two_of_the_five_that_play_in_omaha_are_from_the_hand():
    for cards in deals(500, 9, LOW_DECK):
        hand, board = cards[5:], cards[:5]
        five = OMAHA_HIGH.playing(hand, board)
        assert evaluate_cards(*five) == evaluate_omaha_cards(*cards)
        assert len(set(five) & set(hand)) == 2
        if low := OMAHA_LOW.strength(hand, board):
            five = OMAHA_LOW.playing(hand, board)
            assert (LOW.strength(five, []), len(set(five) & set(hand))) == (low, 2)
