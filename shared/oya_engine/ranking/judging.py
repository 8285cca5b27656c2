"""Placing hands that are not in any round."""

from oya_engine.accounts.standings import places
from oya_engine.data import Beaten, Value

from .high import Ranking


def judge(
    ranking: Ranking, hands: list[list[int]], board: list[int]
) -> tuple[list[tuple[int, int, Value]], Beaten | None]:
    """The place, index and value of each hand that qualifies, and why the best loser lost."""
    values = [ranking.value(hand, board) for hand in hands]
    strengths = {at: value["strength"] for at, value in enumerate(values) if value}
    placed = [(place, at, values[at] or {}) for place, at in places(strengths)]
    for place, at, value in placed:
        if place > 1:
            _, _, best = placed[0]
            return placed, ranking.beaten(best, at, value)
    return placed, None
