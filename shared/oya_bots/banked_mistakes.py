"""Clear mistakes in blackjack and Three Card Poker, where each play's worth can be worked out."""

from collections.abc import Generator

from oya_engine.data import Choice

from . import think
from .seat import Mistake, Seat


def judge(seat: Seat, made: Choice) -> Generator[None, None, Mistake | None]:
    better, reason = yield from think(seat)
    if not better or better == made or "close" in reason:
        return None
    if reason["kind"] in ("bust", "ante", "pair_plus_alone"):
        return None  # Pretending to hit costs nothing, and how much to ante is a matter of taste.
    if seat.spec.family == "three_card":
        ante, _, _ = seat.view["stakes"][seat.player]
        return better, reason, max(1, ante // 2)
    from .blackjack import CLOSE, Prospects

    stand, hit = yield from Prospects(seat).of(seat.hand)
    if made[0] == "bet":
        # Staking more than the strong level on a good card is bold, but it is no mistake.
        lost = (better[1] - made[1]) * hit
        is_clear = abs(hit) >= 3 * CLOSE and abs(better[1] - made[1]) > 1 and lost > 0
    else:
        is_bank = seat.player == seat.view["order"][-1]
        stake = sum(seat.view["bets"]) if is_bank else seat.view["bets"][seat.player]
        lost, is_clear = stake * abs(hit - stand), abs(hit - stand) >= 2 * CLOSE
    return (better, reason, max(1, lost // 1000)) if is_clear else None
