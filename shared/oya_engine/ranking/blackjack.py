"""Blackjack's hands. A strength is a kind and a total."""

from typing import TypeAlias

from oya_engine.cards import ACE, JACK, SEVEN, SPADES, card_of, pips, rank_of
from oya_engine.data import Beaten, Settings, Value

Worth: TypeAlias = tuple[int, int]  # a kind and a total; the greater wins

BUST, PLAIN, TWENTY_ONE, FIVE_CARDS, THREE_SEVENS, SPADE_JACK, FIVE_CARD_21 = 0, 1, 2, 3, 4, 5, 6
TOTALS = ((0, 0), (4, 20), (21, 21), (11, 20), (21, 21), (21, 21), (21, 21))  # by kind
BONUSES = (FIVE_CARDS, FIVE_CARD_21, SPADE_JACK, THREE_SEVENS)
SPADE_JACK_CARDS = [card_of(JACK, SPADES), card_of(ACE, SPADES)]
_NAMES = ("bust", "total", "total", "five-cards", "three-sevens", "spade-jack", "five-cards")


def worth_at(total: int, five_cards: bool = False) -> Worth:
    """Of a hand that is neither the spade jack nor three sevens."""
    kinds = (FIVE_CARDS, FIVE_CARD_21) if five_cards else (PLAIN, TWENTY_ONE)
    return (BUST, 0) if total > 21 else (kinds[total == 21], total)


def worth_of(cards: list[int]) -> Worth:
    ranks = [rank_of(card) for card in cards]
    if sorted(cards) == SPADE_JACK_CARDS:
        return SPADE_JACK, 21
    if ranks == [SEVEN] * 3:
        return THREE_SEVENS, 21
    total = sum(pips(rank) for rank in ranks)
    return worth_at(total + 10 if ACE in ranks and total <= 11 else total, len(cards) == 5)


def value_of(worth: Worth, cards: list[int]) -> Value:
    kind, total = worth
    return {"kind": _NAMES[kind], "total": total, "cards": cards, "strength": kind * 32 + total}


def multiplier(kind: int, settings: Settings) -> int:
    times: int = (0, 1, 2, 2, settings["three_sevens"], 3, 5)[kind]
    return times


def gains(stake: int, hand: Worth, bank: Worth, settings: Settings) -> tuple[int, int]:
    """What the player and the dealer gain. They miss zero by a carried odd chip."""
    if hand != bank:
        won = stake * multiplier(max(hand, bank)[0], settings)
        return (won, -won) if hand > bank else (-won, won)
    if hand[0] == BUST:
        return 0, 0
    if hand[1] == 21:
        return -stake, stake
    return stake // 2 - stake, stake // 2


class _Blackjack:
    """The part of a `Ranking` that judging needs, without the code that ranks poker hands."""

    is_low = False

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value:
        return value_of(worth_of(hand), hand)

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        by = "total" if winner["kind"] == loser["kind"] else "kind"
        return {"player": player, "value": loser, "by": by, "ranks": []}


BLACKJACK = _Blackjack()
