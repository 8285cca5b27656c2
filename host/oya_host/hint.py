"""What a bot would do where a record stops."""

from pathlib import Path

from oya_bots import think
from oya_bots.seat import Decision, Seat, Thought
from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.games import plain_name
from oya_engine.games.recipes.reading import MOST_OWN, MOST_STEPS
from oya_engine.games.recipes.recipe import MOST_EXCHANGED
from oya_engine.night import VERBS, Night
from oya_host.formats.phh import is_phh, read_hand
from oya_host.formats.record import read_file
from oya_host.formats.record.grammar import parts_of
from oya_host.formats.textfile import LineError
from oya_host.words import TERMINAL as words

_SPARE = MOST_OWN + MOST_STEPS * MOST_EXCHANGED  # unknown cards, which are enough for any hand


def advice(path: Path, level: int, seed: int) -> dict[str, str]:
    """The player to act, their move as a record spells it, and why."""
    night, moves = _replayed(path)
    round_ = night.round if night.in_round else None
    if round_ is None or round_.turn is None:
        fault = words("terminal.hint_no_turn")
        if round_ and (awaited := words.find(f"refused.awaited_{round_.phase}+")):
            fault = words("terminal.hint_awaited", fault, awaited)
        raise LineError(fault)
    player = round_.turn
    name, view = night.names[player], night.view(player)
    if night.spec.family == "plain":
        raise LineError(words("terminal.hint_no_cards", plain_name(night.game)))
    if UNKNOWN in view["hands"][player] + view["board"] + list(round_.second_board):
        raise LineError(words("terminal.hint_needs_cards", name))
    public = [round_.public_entry(move) for move in moves]
    choice, reason = decided(think(Seat(player, view, night.choices(player), public, level, seed)))
    assert choice
    _, verb, details = parts_of(round_.entry_for(player, choice), night)
    fullest, *_ = words.event(reason, [], "hint.")  # type: ignore[arg-type]
    _, _, why = fullest.partition(": ")  # Before the colon, the line names the move.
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
        if entry[0] == "round" and isinstance(entry[2], list):
            verb, revision, lists = entry  # Each list may stop at the last card that was seen.
            entry = verb, revision, [(cards or []) + [UNKNOWN] * _SPARE for cards in lists]
        night.apply(entry)
        if entry[0] == "round":
            moves = []
        elif entry[0] not in VERBS:
            moves.append(entry)
    return night, moves
