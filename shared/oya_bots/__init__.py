"""The bots, or computer players: what a seat may know goes in, and a choice and reason come out.

They never see the round, the deck or its seed. They count in whole numbers and by fixed amounts of
work, so a position gives the same move on every runtime, however often it is reached.

`think(seat)` decides a move. `mistakes.mistake(seat, made)` judges the move that a person made in
that seat, such as `("call",)` or `("bet", 40)`. It returns None unless the strong level would
clearly have done otherwise, and then the better move, its reason and a cost. The reason is worded
as a hint's is. The cost is a rough number of chips or points, at least 1, which serves only to put
mistakes in order. Both are generators that pause after each short slice of work.
"""

from collections.abc import Callable, Generator

from oya_engine.data import Choice, View

from .seat import Seat, Thought


def think(seat: Seat) -> Thought:
    """A generator that pauses after each short slice of work, and returns the decision."""
    family = seat.spec.family
    if family == "poker":
        from .poker import decide
    elif family == "melding":
        from .melding import decide
    elif family == "blackjack":
        from .blackjack import decide
    else:
        from .three_card import decide
    return decide(seat)


def priority(view: View) -> list[int]:
    """Who could move now, in the order that their wishes count."""
    callers, turn = view.get("callers", []), view["turn"]
    return callers if turn is None or turn in callers else [turn] + callers


def first_move(
    view: View, thought_of: Callable[[int], Thought | None]
) -> Generator[None, None, tuple[int, Choice] | None]:
    """Which player moves, and how, among those that `thought_of` has a thought for.

    Calling a discard beats a plain draw, whoever is first in the order.
    """
    move = None
    for player in priority(view):
        thought = thought_of(player)
        choice = None
        if thought:
            choice, _ = yield from thought
        if choice == ("draw",):
            move = player, choice
        elif choice:
            return player, choice
        yield
    return move
