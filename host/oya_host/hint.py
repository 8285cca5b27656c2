"""What a computer would do where a record stops."""

from pathlib import Path

from oya_bots import think
from oya_bots.seat import Decision, Seat, Thought
from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.night import VERBS, Night
from oya_host.formats.phh import is_phh, read_hand
from oya_host.formats.record import read_file
from oya_host.formats.record.grammar import parts_of
from oya_host.formats.textfile import LineError
from oya_host.words import TERMINAL

_SPARE = 11  # unknown cards, enough for any hand


def advice(path: Path, level: int, seed: int) -> dict[str, str]:
    """The player to act, their move as a record spells it, and why."""
    night, moves = _replayed(path)
    round_, player = night.round, night.round.turn if night.round and night.in_round else None
    if round_ is None or player is None:
        awaited = round_ and night.in_round and TERMINAL.find(f"refused.awaited_{round_.phase}+")
        raise LineError("nobody is to act where the record stops" + f"; {awaited}" * bool(awaited))
    name, view = night.names[player], night.view(player)
    if night.spec.family == "plain":
        raise LineError(f"{night.game} has no cards, so there is nothing to advise")
    if UNKNOWN in view["hands"][player] + view["board"]:
        raise LineError(f"a hint needs the board and {name}'s cards; list them after 'round'")
    public = [round_.public_entry(move) for move in moves]
    choice, reason = decided(think(Seat(player, view, night.choices(player), public, level, seed)))
    assert choice
    _, verb, details = parts_of(round_.entry_for(player, choice), night)
    why = TERMINAL.event(reason, [], "hint.")[0].partition(": ")[2]  # type: ignore[arg-type]
    return {"player": name, "move": f"{verb} {details}".strip(), "why": why}


def decided(thought: Thought) -> Decision:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            decision: Decision = done.value
            return decision


def _replayed(path: Path) -> tuple[Night, list[Entry]]:
    """The night, and the moves of its last round."""
    night, moves = Night(), list[Entry]()
    for entry in read_hand(path) if is_phh(path) else read_file(path):
        if entry[0] == "round" and isinstance(entry[2], list):  # a list may stop at what was seen
            entry = *entry[:2], [(cards or []) + [UNKNOWN] * _SPARE for cards in entry[2]]
        night.apply(entry)
        if entry[0] == "round":
            moves = []
        elif entry[0] not in VERBS:
            moves.append(entry)
    return night, moves
