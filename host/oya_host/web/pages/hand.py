"""A player's own cards, as their screen holds them."""

from typing import NamedTuple

from oya_engine.cards import ACE, JOKER, UNKNOWN, rank_of, suit_of
from oya_engine.data import Value
from oya_engine.games import spec_of
from oya_host.web.pages.felt import is_wild, round_in
from oya_host.web.room.news import Hand
from oya_host.words import PageWords
from oya_table.data import Moves, TableView

_SUIT_PLACES = (0, 1, 3, 2)  # of ♣ ♦ ♥ ♠, so that no two of a colour lie side by side


class Held(NamedTuple):
    card: int
    is_up: bool  # so that the whole table sees it
    is_wild: bool
    fits: bool  # into a meld that can go down now
    is_stuck: bool  # It cannot be played now, and the page says why when it is marked.
    by_rank: int  # its place from the left
    by_suit: int


def held_cards(hand: Hand, public: TableView) -> list[Held]:
    """A screen of one's own keeps them in sight until the next deal, even after a fold."""
    view, player = round_in(hand.view), hand.player
    if not view or view["real"] or player not in view["order"]:
        return []
    is_in_play = not view["outcome"] and player in view.get("live", [player])
    if not (is_in_play or hand.cover == "phone"):
        return []
    spec, cards = spec_of(view["game"]), view["hands"][player]
    seen, fitting = public["hands"][player], _fitting(hand.choices)
    keeps_order = spec.has_up_cards or spec.family == "blackjack"
    stuck = [why["cards"][0] for why in hand.unplayable]
    held = []
    for at, card in enumerate(cards):
        by_rank, by_suit = (at, at) if keeps_order else _places(card, spec.family == "melding")
        is_up = spec.has_up_cards and card != UNKNOWN and card in seen and not view["outcome"]
        fits, is_stuck = card in fitting, card in stuck
        held.append(Held(card, is_up, is_wild(view, card), fits, is_stuck, by_rank, by_suit))
    return held


def _places(card: int, for_runs: bool) -> tuple[int, int]:
    """Runs are read from the ace up, and a poker hand from the ace down."""
    if card >= JOKER:
        return card * 2, card * 2
    rank, suit = rank_of(card), _SUIT_PLACES[suit_of(card)]
    place = ACE - rank
    if for_runs and rank != ACE:
        place = rank + 1
    return place * 4 + suit, suit * 13 + place


def _fitting(choices: Moves) -> set[int]:
    melds = [cards for (cards,) in choices.get("meld", {}).get("options", ())]
    return {card for card, _ in choices.get("layoff", {}).get("options", ())}.union(*melds)


def worth(view: TableView, player: int, words: PageWords) -> list[str]:
    """By the engine's own ranking, as the device names a hand that is looked at."""
    if UNKNOWN in view["hands"][player]:
        return []
    values = spec_of(view["game"]).values_in(view, player)
    return [_briefly(value, words) for value in values if value]


def _briefly(value: Value, words: PageWords) -> str:
    """One line has no room for what wild cards stand for, or for two boards' hands in full."""
    plain = value.copy()
    plain.pop("wilds", None)
    if board := plain.pop("board", None):
        return f"{board}: {words.hand(plain)[-1]}"
    return words.named(plain)
