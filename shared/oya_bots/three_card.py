"""Three Card Poker, in which the best play is known: stay with queen-six-four or better."""

from oya_engine.cards import JACK, QUEEN, card_of
from oya_engine.night import EASY
from oya_engine.ranking.high import HIGH_CARD
from oya_engine.ranking.three_cards import THREE_CARDS

from .seat import Reason, Seat, Thought

_FOUR, _SIX, _SEVEN, _NINE = 2, 4, 5, 7
# By level: the ranks of the worst hand that plays.
_WORST = ((), (JACK, _NINE, 0), (QUEEN, 1, 0), (QUEEN, _SIX, _FOUR))
# From the one to the other, playing and folding differ by less than a fourteenth of the Ante.
_LEAST_CLOSE, _MOST_CLOSE = (QUEEN, 1, 0), (QUEEN, _SEVEN, _SIX)
_STAKES_IN_A_STACK = 25


def decide(seat: Seat) -> Thought:
    yield
    if "bet" in seat.choices:
        most, stack = seat.choices["bet"]["asks"][0].most, seat.choices["bet"]["all_in"]
        most = min(most, stack // 2)  # Enough has to be left for the Play bet.
        ante = min(most, max(1, stack // _STAKES_IN_A_STACK))
        pair_plus = 0
        if not ante or (seat.level == EASY and stack > 2 * ante and seat.chance(30)):
            pair_plus = 1
        kind = "ante" if ante else "pair_plus_alone"
        return ("bet", ante, pair_plus, 0), {"kind": kind, "chips": ante}
    strength = THREE_CARDS.strength(seat.hand, [])
    plays = strength >= _strength(_WORST[seat.level])
    reason: Reason = {"kind": "play" if plays else "no_play", "ranks": list(_WORST[seat.level])}
    if _strength(_LEAST_CLOSE) <= strength <= _strength(_MOST_CLOSE):
        reason["close"] = "fold" if plays else "play"
    if THREE_CARDS.kind(strength) != HIGH_CARD:
        reason["kind"] = "play_made_hand"
    return (("play",) if plays else ("fold",)), reason


def _strength(ranks: tuple[int, ...]) -> int:
    """Of these ranks in three different suits."""
    return THREE_CARDS.strength([card_of(rank, suit) for suit, rank in enumerate(ranks)], [])
