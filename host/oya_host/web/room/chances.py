"""Each open hand's chance while a board is still to come, as a page shows it at an all-in."""

from collections.abc import Generator, Iterator, Sequence

from oya_engine.deck import Dice
from oya_engine.games import BET, Game
from oya_engine.shapes import Deal

# With more cards to come than this, boards are sampled. The sample's error is about one point.
_MOST_COUNTED, _SAMPLES = 2, 2000
_SLICE = 40  # hands ranked between two pauses


def chances(
    spec: Game, pack: list[int], hands: list[list[int]], board: list[int], wild: Sequence[int] = ()
) -> Generator[None, None, list[int]]:
    """The share of the pot that each wins on average, in percent. It pauses after each slice.

    Cards that were folded are unknown to the table, so they count as still in the pack.
    """
    seen = board + [card for hand in hands for card in hand]
    unseen = [card for card in pack if card not in seen]
    rankings, won, boards = spec.rankings(wild), [0.0] * len(hands), 0
    for rest in _completions(unseen, spec.board.most - len(board)):
        halves = [[ranking.strength(hand, board + rest) for hand in hands] for ranking in rankings]
        halves = [strengths for strengths in halves if any(strengths)]  # There may be no low.
        for strengths in halves:
            best = max(strengths)
            for at, strength in enumerate(strengths):
                if strength == best:
                    won[at] += 1 / strengths.count(best) / len(halves)
        boards += 1
        if not boards % (_SLICE // len(hands)):
            yield
    return [_percent(share / boards) for share in won]


def hang_on_the_board(spec: Game) -> bool:
    """Whether every hand is whole before the board begins, and is ranked with all its cards."""
    has_begun = False
    for step in spec.script:
        is_common = isinstance(step, Deal) and step.board > 0
        if has_begun and not (is_common or step == BET):
            return False
        has_begun = has_begun or is_common
    return not any(ranking.takes_down_cards for ranking in spec.rankings())


def _completions(unseen: list[int], count: int) -> Iterator[list[int]]:
    if count > _MOST_COUNTED:
        dice = Dice(b"chances")
        for _ in range(_SAMPLES):
            cards = list(unseen)
            yield [dice.pick(cards) for _ in range(count)]
    elif count == 0:
        yield []
    else:
        for at, card in enumerate(unseen):
            for rest in _completions(unseen[at + 1 :], count - 1):
                yield [card] + rest


def _percent(share: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
