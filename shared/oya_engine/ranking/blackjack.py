"""Blackjack's hands. A strength is a kind and a total."""

from typing import NamedTuple

from oya_engine.cards import ACE, JACK, SEVEN, SPADES, card_of, pips, rank_of
from oya_engine.data import Beaten, Settings, Value
from oya_engine.shapes import Bounds


class Worth(NamedTuple):
    """The greater of two wins, so the kind counts before the total."""

    kind: int
    total: int


BUST, PLAIN, TWENTY_ONE, FIVE_CARDS, THREE_SEVENS, SPADE_JACK, FIVE_CARD_21 = 0, 1, 2, 3, 4, 5, 6
_ONLY_21 = Bounds(21, 21)
# The totals that a hand of each kind can have.
TOTALS = (Bounds(0, 0), Bounds(4, 20), _ONLY_21, Bounds(11, 20), _ONLY_21, _ONLY_21, _ONLY_21)
BONUSES = (FIVE_CARDS, FIVE_CARD_21, SPADE_JACK, THREE_SEVENS)
SPADE_JACK_CARDS = [card_of(JACK, SPADES), card_of(ACE, SPADES)]
_NAMES = ("bust", "total", "total", "five-cards", "three-sevens", "spade-jack", "five-cards")


def worth_at(total: int, five_cards: bool = False) -> Worth:
    """What a hand is worth if it is neither the spade jack nor three sevens."""
    if total > 21:
        return Worth(BUST, 0)
    if total == 21:
        return Worth(FIVE_CARD_21 if five_cards else TWENTY_ONE, total)
    return Worth(FIVE_CARDS if five_cards else PLAIN, total)


def worth_of(cards: list[int]) -> Worth:
    ranks = [rank_of(card) for card in cards]
    if sorted(cards) == SPADE_JACK_CARDS:
        return Worth(SPADE_JACK, 21)
    if ranks == [SEVEN] * 3:
        return Worth(THREE_SEVENS, 21)
    total = sum(pips(rank) for rank in ranks)
    if ACE in ranks and total <= 11:
        total += 10
    return worth_at(total, len(cards) == 5)


def value_of(worth: tuple[int, int], cards: list[int]) -> Value:
    kind, total = worth
    return {"kind": _NAMES[kind], "total": total, "cards": cards, "strength": kind * 32 + total}


def multiplier(kind: int, settings: Settings) -> int:
    """How many times the stake a winning hand of this kind is paid."""
    times: int = (0, 1, 2, 2, settings["three_sevens"], 3, 5)[kind]
    return times


def gains(stake: int, hand: Worth, bank: Worth, settings: Settings) -> tuple[int, int]:
    """What the player and the dealer gain. An odd chip of a halved stake goes to neither."""
    if hand != bank:
        won = stake * multiplier(max(hand, bank).kind, settings)
        return (won, -won) if hand > bank else (-won, won)
    if hand.kind == BUST:
        return 0, 0
    if hand.total == 21:
        return -stake, stake
    return stake // 2 - stake, stake // 2


class _Blackjack:
    """The part of a `Ranking` that judging needs, without the code that ranks poker hands."""

    is_low = takes_down_cards = False

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value:
        return value_of(worth_of(hand), hand)

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        by = "total" if winner["kind"] == loser["kind"] else "kind"
        return {"player": player, "value": loser, "by": by, "ranks": []}


BLACKJACK = _Blackjack()
