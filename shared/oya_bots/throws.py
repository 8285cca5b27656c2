"""Comparing the ways to throw cards from a poker hand."""

from collections.abc import Generator

from .dealer import Dealer
from .seat import Reason, Thought
from .starts import Starts

_MOST_DEALS = 150
_CLOSE_STARTS, _CLOSE_WINS = 5, 50  # Two throws that differ by no more are about as good.


def wins_of(
    dealer: Dealer, rests: list[list[int]], size: int, work: int
) -> Generator[None, None, list[int]]:
    """How often in a thousand deals each of these beats a random hand, once filled up to `size`."""
    _, face_up = dealer.own()
    wins, parts, deals = [0] * len(rests), 1, 0
    while not deals or (deals < _MOST_DEALS and dealer.work < work):
        # Every rest meets the same board and rival, so luck counts for less.
        boards = dealer.deal_boards(deals)
        theirs = dealer.finish(dealer.take(size), [], boards)
        used, parts = dealer.used, len(theirs)
        for at, rest in enumerate(rests):
            dealer.used = used
            up = [card for card in rest if card in face_up]
            down = [card for card in rest if card not in up] + dealer.take(size - len(rest))
            ours = dealer.finish(down, up, boards)
            wins[at] += len([our for our, their in zip(ours, theirs) if our > their])
            yield
        deals += 1
    return [1000 * won // (deals * parts) for won in wins]


def discard(dealer: Dealer, work: int) -> Thought:
    """One card at a time, it throws the card without which the hand is best."""
    seat = dealer.seat
    count, keep = seat.choices["discard"]["asks"][0].most, sorted(seat.hand)
    starts = Starts(dealer, len(keep) - count, False)
    reason: Reason = {}
    for thrown in range(1, count + 1):
        rests = [[other for other in keep if other != card] for card in keep]
        if starts.is_exact and not dealer.boards[0]:
            kind, worths = "discard_to_start", [starts.score(rest, []) for rest in rests]
        else:
            kind = "discard"
            worths = yield from wins_of(dealer, rests, len(keep) - 1, work * thrown // count)
        best, keep = max(zip(worths, rests))
        margin = _CLOSE_WINS if kind == "discard" else _CLOSE_STARTS
        if thrown == count and len([worth for worth in worths if worth >= best - margin]) > 1:
            reason["close"] = "discard"
    reason["kind"], reason["cards"] = kind, keep
    rest = [card for card in seat.hand if card not in keep]
    return ("discard", rest), reason
