"""The first betting round: the hand's place among starting hands, against the places that play.

Places and shares are in thousandths, and the best hand has place 0.
"""

from oya_engine.night import STRONG

from .reading import calling
from .seat import Thought
from .turn import Turn, percent_of

# The sizes of raises, in hundredths of the pot.
_FIRST_RAISE, _LATER_RAISE, _ALL_IN = 55, 100, 10_000
# How many in a hundred of the raiser's own hands are good enough to raise them again.
_RERAISING, _LIMIT_RERAISING = 28, 40
# Calling the blind pays with hands too weak to raise once it has to win less than the first share.
# A price that is better than the second brings in no more of them.
_FAIR_LIMP, _BEST_LIMP = 330, 170
_MOST_PLAYED, _MOST_PUSHED = 950, 700
_WEAKEST = 300  # So many of the worst hands are all much alike.
# The normal level is an amateur, which thinks little of position and calls more than it raises.
_AMATEUR_RAISES, _AMATEUR_PLAYS, _AMATEUR_PLAYS_AT_MOST = 120, 400, 750


def decision(turn: Turn, work: int) -> Thought:
    leader = turn.reading.leader
    place = yield from turn.starts.place([leader] if leader in turn.others else turn.others, work)
    to_raise, to_stay = _first_in(turn) if leader is None else _facing(turn, leader)
    if not turn.offer:
        to_raise, to_stay = 0, max(to_stay, to_raise)
    turn.reason["percent"] = percent_of(place)
    may_stay = turn.is_free or to_stay > to_raise
    if to_raise and _is_within(turn, place, to_raise, "bet", "call" if may_stay else "fold"):
        if leader is not None:
            return turn.bet("start_reraise", _LATER_RAISE, True)
        offer = turn.seat.choices["bet"]
        if turn.is_short and offer["sizes"][-1].total == offer["all_in"]:
            return turn.bet("start_all_in", _ALL_IN, True)
        is_first = turn.price and not turn.reading.calls
        return turn.bet("start_raise", _FIRST_RAISE if is_first else _LATER_RAISE, True)
    if turn.is_free:
        return turn.stay("start_check" if turn.offer else "check_for_free")
    nearly_raises = "close" in turn.reason and place <= to_stay
    stays = may_stay and _is_within(turn, place, to_stay, "call", "fold")
    if nearly_raises:
        turn.reason["number"] = percent_of(to_raise)
        return turn.stay("start_not_raise")
    if stays:
        return turn.stay("start_calling")
    return turn.told(("fold",), "start_folding")


def _first_in(turn: Turn) -> tuple[int, int]:
    """The worst places that raise and that call, when nobody has raised."""
    to_raise = turn.reading.opening(turn.seat.player)
    if turn.is_short:
        return min(to_raise * 5 // 4, _MOST_PUSHED), 0
    needed = max(_BEST_LIMP, 1000 * turn.price // turn.pot)
    to_stay = min(_MOST_PLAYED, to_raise * (_FAIR_LIMP + 40 * turn.reading.calls) // needed)
    if turn.seat.level < STRONG:
        return _AMATEUR_RAISES, min(max(to_stay, _AMATEUR_PLAYS), _AMATEUR_PLAYS_AT_MOST)
    return to_raise, to_stay


def _facing(turn: Turn, leader: int) -> tuple[int, int]:
    """The worst places that raise and that call, after this player's raise."""
    seat, reading = turn.seat, turn.reading
    read, behind = reading.reads[leader], reading.behind(seat.player)
    theirs = read.start + (1000 - read.start) * read.surprise // 4000
    # Whoever is still to act may hold a better hand, and each caller is another hand to beat.
    to_raise = theirs * (_LIMIT_RERAISING if reading.is_limit else _RERAISING) // (100 + 8 * behind)
    to_stay = calling(theirs, 1000 * turn.price // turn.pot, turn.is_all_in)
    if turn.is_all_in:
        return 0, to_stay * 100 // (100 + 8 * behind)
    to_stay = to_stay * 100 // (100 + 20 * behind + 40 * reading.calls)
    if behind and seat.player in seat.view["blinds"][:1]:
        to_stay = to_stay * 6 // 10  # The small blind has to act first from now on.
    if seat.level < STRONG:
        return to_raise // 3, min(2 * to_stay, _AMATEUR_PLAYS_AT_MOST)
    return to_raise, to_stay


def _is_within(turn: Turn, place: int, limit: int, if_so: str, if_not: str) -> bool:
    """Whether the hand is among the best `limit`. The moves say what it would be close to."""
    turn.reason["number"] = percent_of(limit)
    is_within = percent_of(place) <= percent_of(limit)
    margin = min(limit, max(_WEAKEST, 1000 - limit)) // 8 + (5 if turn.starts.is_exact else 20)
    if abs(place - limit) <= margin:
        turn.allow(if_not if is_within else if_so)
    return is_within
