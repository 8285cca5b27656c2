"""The shuffle favours no order."""

from collections import Counter
from itertools import permutations, product
from math import sqrt

import pytest

from oya_engine.deck import Dice, Shuffled


@pytest.mark.parametrize("bound", range(1, 54))
def test_the_bytes_that_a_choice_accepts_give_each_result_equally_often(bound):
    results = Counter()
    for first in range(256):
        dice, given = Dice(b""), iter([first, 0])
        dice.byte = given.__next__
        result = dice.below(bound)
        if list(given):  # it did not ask for another
            results[result] += 1
    assert results == dict.fromkeys(range(bound), 256 // bound)


@pytest.mark.parametrize("size", range(1, 8))
def test_every_sequence_of_choices_gives_each_order_once(size):
    bounds, orders = range(size, 0, -1), []
    for choices in product(*map(range, bounds)):
        deck = Shuffled([*range(size)], b"")
        deck.dice.below = dict(zip(bounds, choices, strict=True)).pop
        orders.append(tuple(deck.deal(0) for _ in bounds))
    assert sorted(orders) == list(permutations(range(size)))


@pytest.mark.parametrize("deals", [3000, pytest.param(1_000_000, marks=pytest.mark.long)])
def test_card_by_position_passes_chi_square(deals):
    counts = [[0] * 52 for _ in range(52)]
    for seed in range(deals):
        deck = Shuffled([*range(52)], seed.to_bytes(32, "big"))
        for at_position in counts:
            at_position[deck.deal(0)] += 1
    expected, freedom = deals / 52, 51 * 51
    # Each deal fills every row and column once, which inflates Pearson's sum by 52/51.
    chi_square = sum((n - expected) ** 2 for row in counts for n in row) / expected * 51 / 52
    print(f"chi-square {chi_square:.0f} on {freedom} degrees of freedom")
    assert abs(chi_square - freedom) < 3.3 * sqrt(2 * freedom)  # one fair shuffle in 1,000 fails
