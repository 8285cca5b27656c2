"""Three Card Poker, in which the best play is known: stay with queen-six-four or better."""

from oya_engine.cards import JACK, QUEEN, card_of
from oya_engine.night import EASY
from oya_engine.ranking.three_cards import THREE_CARDS

from .seat import Seat, Thought

_FOUR, _SIX, _NINE = 2, 4, 7
# By level: the ranks of the worst hand that plays.
_WORST = ((), (JACK, _NINE, 0), (QUEEN, 1, 0), (QUEEN, _SIX, _FOUR))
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
        return ("bet", ante, pair_plus, 0), {"kind": "ante", "chips": ante}
    worst = [card_of(rank, suit) for suit, rank in enumerate(_WORST[seat.level])]
    plays = THREE_CARDS.strength(seat.hand, []) >= THREE_CARDS.strength(worst, [])
    reason = {"kind": "play" if plays else "no_play", "ranks": list(_WORST[seat.level])}
    return (("play",) if plays else ("fold",)), reason
