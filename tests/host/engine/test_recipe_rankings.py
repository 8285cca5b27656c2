"""The recipes' rankings against brute force, and against PokerKit."""

import random
from itertools import combinations, combinations_with_replacement

import pokerkit
import pytest

from oya_engine.cards import card_of, rank_of, suit_of
from oya_engine.ranking.any_high import ANY_HIGH, SHORT_HIGH, AnyHigh
from oya_engine.ranking.badugi import BADUGI
from oya_engine.ranking.deuce import DEUCE_LOW, SHORT_DEUCE_LOW
from oya_engine.ranking.high import FIVE_OF_A_KIND, high
from oya_engine.ranking.low import LOW
from oya_engine.ranking.two_own import TwoOwn, TwoOwnHigh
from oya_host.formats.spelling import cards_text

FULL, SHORT = range(52), range(16, 52)


def by_trying_stand_ins(five, wild):
    naturals = [card for card in five if rank_of(card) not in wild]
    ranks = {rank_of(card) for card in naturals}
    if len(ranks) <= 1:
        return (FIVE_OF_A_KIND << 26) | (1 << max(ranks, default=12) << 13)
    suit, best = suit_of(naturals[0]), 0
    for stand_ins in combinations_with_replacement(range(13), 5 - len(naturals)):
        hand = list(naturals)
        for rank in stand_ins:  # The first card's suit is tried first, which makes any flush.
            unheld = [card_of(rank, (suit + step) % 4) for step in range(4)]
            hand += [card for card in unheld if card not in hand][:1]
        best = max(best, high(hand))
    return best


def narrow_pack(chance, pack):
    """Few ranks or few suits, so that the rare hands come often."""
    ranks = chance.sample(sorted({rank_of(card) for card in pack}), chance.randint(5, 9))
    suits = chance.sample(range(4), chance.randint(2, 4))
    return [card for card in pack if rank_of(card) in ranks and suit_of(card) in suits]


def test_wild_cards_make_the_best_hand_that_any_stand_ins_would():
    chance = random.Random(1)
    for _ in range(250):
        pack = narrow_pack(chance, FULL)
        wild = [rank_of(card) for card in chance.sample(pack, chance.randint(1, 2))]
        hand = chance.sample(pack, chance.randint(5, 7))
        value = AnyHigh(wild).value(hand, [])
        best = max(by_trying_stand_ins(five, wild) for five in combinations(hand, 5))
        assert value["strength"] == best == by_trying_stand_ins(value["cards"], wild)
        assert len(set(value["cards"]) & set(hand)) == 5
        stood_for = dict(value.get("wilds", []))
        assert stood_for.keys() == {card for card in value["cards"] if rank_of(card) in wild}
        if value["kind"] != "five-of-a-kind":
            ranks = sorted(stood_for.get(card, rank_of(card)) for card in value["cards"])
            suited = "flush" in value["kind"]
            natural = [card_of(rank, 0 if suited else at % 4) for at, rank in enumerate(ranks)]
            assert high(natural) == best


@pytest.mark.parametrize(
    ("ranking", "pack"),
    [
        (ANY_HIGH, FULL),
        (SHORT_HIGH, SHORT),
        (DEUCE_LOW, FULL),
        (SHORT_DEUCE_LOW, SHORT),
        (LOW, FULL),
        (AnyHigh([0, 7]), FULL),
    ],
)
def test_many_cards_play_their_best_five_and_two_own_their_best_two_and_three(ranking, pack):
    chance = random.Random(2)
    for _ in range(120):
        cards = chance.sample(narrow_pack(chance, pack), chance.randint(8, 10))
        best = max(ranking.strength(list(five), []) for five in combinations(cards, 5))
        assert ranking.strength(cards, []) == best
        assert ranking.strength(ranking.playing(cards, []), []) == best
        hand, board = cards[:4], cards[4:]
        best = max(
            ranking.strength([*two, *three], [])
            for two in combinations(hand, 2)
            for three in combinations(board, 3)
        )
        value = TwoOwn(ranking).value(hand, board)
        assert (value["strength"], len(set(value["cards"]) & set(hand))) == (best, 2)


@pytest.mark.parametrize("deals", [1500, pytest.param(60_000, marks=pytest.mark.long)])
def test_two_own_cards_miss_no_high_hand_by_trying_only_a_few_of_the_board(deals):
    chance = random.Random(4)
    for _ in range(deals):
        is_short = chance.random() < 0.25
        pack = SHORT if is_short else FULL
        pack = narrow_pack(chance, pack) if chance.random() < 0.6 else pack
        wild = [] if is_short else [*map(rank_of, chance.sample(pack, chance.randint(0, 2)))]
        ranking, cards = AnyHigh(wild, is_short), chance.sample(pack, chance.randint(7, 10))
        own = chance.randint(2, 4)
        best = max(
            ranking.strength(list(two), list(three))
            for two in combinations(cards[:own], 2)
            for three in combinations(cards[own:], 3)
        )
        assert TwoOwnHigh(ranking).strength(cards[:own], cards[own:]) == best
        assert TwoOwnHigh(ranking).value(cards[:own], cards[own:], best)["strength"] == best


@pytest.mark.parametrize(
    ("ranking", "theirs", "pack", "size"),
    [
        (SHORT_HIGH, pokerkit.ShortDeckHoldemHand, SHORT, 7),
        (DEUCE_LOW, pokerkit.StandardLowHand, FULL, 5),
        (BADUGI, pokerkit.BadugiHand, FULL, 4),
    ],
)
def test_hands_are_in_pokerkits_order(ranking, theirs, pack, size):
    chance = random.Random(3)
    hands = [chance.sample(narrow_pack(chance, pack), size) for _ in range(600)]
    if ranking is DEUCE_LOW:  # PokerKit takes A-2-3-4-5 for a straight.
        hands = [hand for hand in hands if {*map(rank_of, hand)} != {12, 0, 1, 2, 3}]
    ranked = [(ranking.strength(h, []), theirs.from_game(cards_text(h, ""))) for h in hands]
    ranked.sort(key=lambda pair: pair[0])
    for (worse, their_worse), (better, their_better) in zip(ranked, ranked[1:], strict=False):
        assert their_worse < their_better if worse < better else their_worse == their_better
