"""Short drills. Each deals until the cards make a question that is worth asking."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from oya_engine.cards import ACE, JACK, QUEEN, TEN, rank_of
from oya_engine.night import REVISION, Night
from oya_engine.ranking.high import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)
from oya_engine.ranking.three_cards import THREE_CARDS
from oya_host.words import PageWords

from . import questions
from .scenes import Row, Scene, poker_rows

QUESTIONS = 5  # in a drill

# For each question of a drill: the stud street, from 0 for the third;
_STREETS = (0, 1, 0, 2, 3)
# the kind of the best five cards;
_BEST_KINDS = (PAIR, STRAIGHT, TWO_PAIR, FLUSH, FULL_HOUSE)
# the kinds of the two hands of three cards;
_RIVAL_KINDS = (
    (FLUSH, PAIR),
    (STRAIGHT, FLUSH),
    (HIGH_CARD, HIGH_CARD),
    (TRIPS, STRAIGHT),
    (STRAIGHT_FLUSH, TRIPS),
)
# and the kind of the dealer's hand, with the highest rank that it may hold and the lowest.
_DEALERS = (
    (HIGH_CARD, JACK, JACK),
    (HIGH_CARD, ACE, QUEEN),
    (PAIR, JACK, 0),
    (HIGH_CARD, TEN, 0),
    (FLUSH, JACK, 0),
)


def _played_to(game: str, players: int, street: int, chance: Random) -> Night:
    """A new hand, in which nobody has bet more than they had to."""
    night = Night()
    night.apply(("game", game))
    for name in "ABCD"[:players]:
        night.apply(("join", name, 0, night.spec.chips))
    night.apply(("round", REVISION, chance.randbytes(32)))
    round_: Any = night.round
    while round_.street < street:
        verbs = night.choices(round_.turn)
        verb = next(verb for verb in ("check", "call", "bring-in") if verb in verbs)
        night.apply(round_.entry_for(round_.turn, (verb,)))
    return night


def _first(at: int, chance: Random, words: PageWords) -> Scene:
    while True:
        night = _played_to("stud", 4, _STREETS[at], chance)
        round_: Any = night.round
        boards = [round_.high.strength(round_.up_cards(player), []) for player in round_.live]
        # Tables differ over who opens when two boards are equal, so that is not asked.
        if not round_.street or boards.count(max(boards)) == 1:
            return Scene(poker_rows(night, words, False), "", questions.who_is_first(night, words))


def _five(game: str, last_street: int, at: int, chance: Random, words: PageWords) -> Scene:
    while True:
        night = _played_to(game, 4, last_street, chance)
        ranking = night.spec.rankings()[0]
        for player in range(len(night.names)):
            view = night.view(player)
            strength = ranking.strength(view["hands"][player], view["board"])
            if ranking.kind(strength) == _BEST_KINDS[at]:
                return Scene(question=questions.best_five(night, words, player))


def _three_cards(kind: int, chance: Random, taken: list[int]) -> list[int]:
    pack = [card for card in range(52) if card not in taken]
    while True:
        hand = chance.sample(pack, 3)
        if THREE_CARDS.kind(THREE_CARDS.strength(hand, [])) == kind:
            return hand


def _order(at: int, chance: Random, words: PageWords) -> Scene:
    kinds = chance.sample(_RIVAL_KINDS[at], 2)
    while True:
        one = _three_cards(kinds[0], chance, [])
        other = _three_cards(kinds[1], chance, one)
        if THREE_CARDS.strength(one, []) != THREE_CARDS.strength(other, []):
            return Scene(question=questions.which_wins(one, other, words))


def _qualifies(at: int, chance: Random, words: PageWords) -> Scene:
    kind, highest, lowest = _DEALERS[at]
    while True:
        bank = _three_cards(kind, chance, [])
        if lowest <= rank_of(max(bank)) <= highest:
            row = Row(words("study.dealer"), bank)
            return Scene([row], "", questions.does_qualify(bank, words))


DRILLS: dict[str, dict[str, Callable[[int, Random, PageWords], Scene]]] = {
    "stud": {"first": _first, "five": partial(_five, "stud", 4)},
    "holdem": {"five": partial(_five, "holdem", 3)},
    "three-card": {"order": _order, "qualifies": _qualifies},
}


def drill_scene(game: str, drill: str, seed: int, step: int, words: PageWords) -> Scene:
    """The questions come in another order with each seed, so that no answer is learnt by rote."""
    at = Random(seed).sample(range(QUESTIONS), QUESTIONS)[step]
    return DRILLS[game][drill](at, Random(f"{seed} {step}"), words)
