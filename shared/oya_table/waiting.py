"""Why play is waiting, and the ways on."""

from . import dealing
from .data import HostVerb, Reason, Waiting
from .sitting import Sitting

_WAYS: dict[Reason, list[HostVerb]] = {
    "no-night": ["new-night", "play-alone"],
    "ended": ["same-again", "new-night", "reopen"],
    "ledger": ["rebuy", "knock-out", "end"],
    "match-over": ["match", "game", "end"],
    "miscount": ["mode", "undo"],
    "stakes": ["stakes"],
    "sitting-out": ["back", "game", "leave"],
    "too-many": ["sit-out", "game", "leave"],
    "too-few": ["rebuy", "join", "back", "end", "chips"],
    "bust": ["rebuy", "round"],
    "break": ["clock-skip"],
}


def waiting(sitting: Sitting, gathers_calls: bool = False) -> Waiting:
    """Its `ways` are listed in a fixed order, whether or not each is offered just now."""
    why, players = _reason(sitting, gathers_calls)
    return {"why": why, "players": players, "ways": _WAYS.get(why, [])}


def _reason(sitting: Sitting, gathers_calls: bool) -> tuple[Reason, list[int]]:
    if not sitting.is_open:
        return "ended" if sitting.live else "no-night", []
    night, clock = sitting.night, sitting.clock
    if night.round and night.in_round:
        turn, holder = night.round.turn, sitting.holder
        if holder is not None:
            return "pass-on", [holder]
        if turn is None:
            return "table", []
        if gathers_calls:
            return "calls", [turn]
        return "computer" if night.computers[turn] else "turn", [turn]
    if obstacle := dealing.obstacle(sitting):
        return obstacle, dealing.wrongly_sitting_out(night) if obstacle == "sitting-out" else []
    if clock and clock.on_a_break:
        return "break", []
    bust = dealing.just_bust(night)
    if bust and not sitting.entries_closed_after():
        return "bust", bust
    return "deal", dealing.owing_blind(night)
