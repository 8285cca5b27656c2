"""Turning up cards, one each in turn, for the first deal."""

from .cards import JACK, SPADES, card_of, rank_of
from .deck import Dice
from .night import Night


def turned_up(rule: str, players: int, seed: bytes) -> list[int]:
    """Cards are turned up until the one that `rule` names. With no rule, each player gets one."""
    dice, pack, cards = Dice(b"dealer" + seed), list(range(52)), []
    while True:
        card = dice.pick(pack)
        cards.append(card)
        if not rule:
            is_last = len(cards) == players
        elif rule == "jack":
            is_last = rank_of(card) == JACK
        else:
            is_last = card == card_of(JACK, SPADES)
        if is_last:
            return cards


def draw_for_dealer(night: Night, seed: bytes) -> list[tuple[int, int]]:
    """Each player and card as they are turned up. The last is the one that wins."""
    seating, dealer = night.seating, night.dealer
    assert dealer is not None
    players = seating.from_left_of(seating.seats[dealer], night.able())
    cards = turned_up(night.spec.first_dealer, len(players), seed)
    turns = [(players[at % len(players)], card) for at, card in enumerate(cards)]
    return turns if night.spec.first_dealer else turns + [turns[cards.index(max(cards))]]
