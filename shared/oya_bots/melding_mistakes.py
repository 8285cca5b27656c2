"""Clear mistakes in Rummy and Seven Bridge. When to show a meld is mostly a matter of taste."""

from collections.abc import Generator

from oya_engine.cards import JOKER
from oya_engine.data import Choice

from .hands import Plan, outs
from .melding import Player
from .seat import Mistake, Seat

# Rough costs in points: of not going out, of a meld that is lost, and of a wasted turn.
_GOING_OUT, _A_MELD, _A_TURN = 40, 15, 5
_CLEARLY_BETTER = 50  # A card that is worth this much more has about two more outs.


def judge(seat: Seat, made: Choice) -> Generator[None, None, Mistake | None]:
    player = Player(seat)
    yield from player.remember()
    if "discard" not in seat.choices:
        return (yield from _in_drawing(player, made))
    better, reason = yield from player.after_drawing()
    if not better or better == made:
        return None
    plan = player.plan(seat.hand)
    yield
    goes_out = plan.goes_out and better[0] != "discard"
    if made[0] != "discard":
        spoils = goes_out and not _plan_after(player, made).goes_out
        return (better, reason, _GOING_OUT) if spoils else None
    if goes_out:
        return better, reason, _GOING_OUT
    if reason["kind"] == "meld_in_danger":
        return better, reason, _A_MELD
    return _in_discarding(player, plan, made[1])


def _in_drawing(player: Player, made: Choice) -> Generator[None, None, Mistake | None]:
    seat = player.seat
    better, reason = yield from player.before_drawing()
    why = reason["kind"]
    if better and made[0] == "draw":
        if why.endswith("_go_out"):
            return better, reason, _GOING_OUT
        if why == "take" or (better[0] == "claim" and player.laid):
            return better, reason, _A_MELD
    if better and made[0] == "take" and why == "draw_makes_no_meld":
        # Taking a card for the sake of a pair is a gamble that good players make too.
        (card,) = seat.view["board"]
        chances = outs(seat.hand + [card], seat.unseen([]), player.rules)
        if not any(card in chance[1:] for chance in chances):
            return better, reason, _A_TURN
    return None


def _plan_after(player: Player, made: Choice) -> Plan:
    """What could still go down after this meld or lay-off."""
    melds, rules = list(player.view["melds"]), player.rules
    if made[0] == "meld":
        return player.plan_after(made[1], melds + [rules.as_meld(made[1]) or []])
    card, number = made[1], made[2]
    extend = rules.extended_low if any(made[3:]) else rules.extended
    melds[number - 1] = extend(melds[number - 1], card) or []
    return player.plan_after([card], melds)


def _in_discarding(player: Player, plan: Plan, thrown: int) -> Mistake | None:
    better, reason = player.discard(plan, plan.left)
    if not better or better[1] == thrown or better[1] not in plan.left:
        return None
    reason.pop("close", None)  # Which other card goes may be close, but keeping this one is not.
    if thrown == JOKER or thrown not in plan.left:
        rest = player.plan([card for card in player.seat.hand if card != thrown])
        # A lone seven is a whole meld, so throwing it leaves no loose card behind.
        breaks_a_meld = thrown == JOKER or [thrown] in plan.melds or len(rest.left) > len(plan.left)
        return (better, reason, _A_MELD) if breaks_a_meld else None
    spare = [card for card in plan.left if card != JOKER]
    worths = {card: worth for worth, card, _, _ in player.worths(plan, spare)}
    if worths[thrown] - worths[better[1]] >= _CLEARLY_BETTER:
        return better, reason, _A_TURN
    return None
