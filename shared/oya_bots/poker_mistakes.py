"""`mistakes.mistake` for the poker games."""

from collections.abc import Generator

from oya_engine.data import Choice

from .poker import dealer_for, decide, work_for
from .seat import Mistake, Seat
from .throws import wins_of

_CLEARLY_WORSE = 100  # A throw has to win so many thousandths less than the strong level's.
_LEAST_GAP = 5  # percent of the pot


def judge(seat: Seat, made: Choice) -> Generator[None, None, Mistake | None]:
    better, reason = yield from decide(seat)
    assert better
    pot = seat.view["pot"]
    if "cards" in reason:
        rests = [_kept(seat, better), _kept(seat, made)]
        size = len(rests[0]) if "discard" in seat.choices else len(seat.hand)
        best, worse = yield from wins_of(dealer_for(seat), rests, size, work_for(seat))
        if best - worse < _CLEARLY_WORSE:
            return None
        return better, reason, max(1, pot * (best - worse) // 1000)
    if _sort_of(made) in [_sort_of(better)] + reason.get("close", []):
        return None
    gap = abs(reason.get("percent", 50) - reason.get("number", 0))
    if made[0] == "call":
        pot += seat.choices["call"]["chips"]
    elif made[0] == "bet":
        pot += made[1] - seat.view["bets"][seat.player]
    return better, reason, max(1, pot * max(_LEAST_GAP, gap) // 100)


def _kept(seat: Seat, choice: Choice) -> list[int]:
    thrown = choice[1] if len(choice) > 1 else []
    return [card for card in seat.hand if card not in thrown]


def _sort_of(choice: Choice) -> str:
    """A move folds, bets or raises, or else stays in for the least."""
    if choice[0] in ("fold", "drop"):
        return "fold"
    return "bet" if choice[0] in ("bet", "straddle") else "call"
