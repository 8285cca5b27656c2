"""Every poker game: starting hands by position, and then the share of the pot against the price."""

from oya_engine.data import Choice
from oya_engine.games import EXCHANGE
from oya_engine.night import EASY

from .dealer import Dealer
from .seat import Seat, Thought
from .turn import Turn

WORK = (0, 20_000, 30_000, 52_000)  # for one decision, by level, as `dealer` counts it


def work_for(seat: Seat) -> int:
    """The Pico takes nearly twice as long over the same work in a game played from a recipe."""
    return WORK[seat.level] // 2 if seat.spec.recipe else WORK[seat.level]


def dealer_for(seat: Seat) -> Dealer:
    if seat.spec.recipe:
        from .recipes import RecipeDealer

        return RecipeDealer(seat)
    if EXCHANGE in seat.spec.script:
        from .exchange import DrawDealer

        return DrawDealer(seat)
    return Dealer(seat)


def decide(seat: Seat) -> Thought:
    view, choices, dealer = seat.view, seat.choices, dealer_for(seat)
    if "stand" in choices:
        keep, why = dealer.to_keep()
        thrown = [card for card in seat.hand if card not in keep]
        choice: Choice = ("draw", thrown) if thrown else ("stand",)
        return choice, {"kind": why, "cards": sorted(keep)}
    if "discard" in choices:
        from .throws import discard

        return (yield from discard(dealer, work_for(seat)))
    if len(view["live"]) == 1:  # In a game without checks, the last player has to bet to win.
        return ("bet", choices["bet"]["sizes"][0].total), {"kind": "unopposed"}
    yield
    turn = Turn(seat, dealer)
    yield
    if seat.level > EASY and turn.goes_by_start():
        from .by_start import decision
    else:
        from .by_share import decision
    return (yield from decision(turn, work_for(seat)))
