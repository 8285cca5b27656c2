"""A player's decisions, found by playing rounds again. The keypad, pages and command all use this.

A decision holds only what that seat could know when it was made. So whoever shows it gives no card
away, and whoever judges it cannot be swayed by how the round came out.
"""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from oya_bots.mistakes import mistake
from oya_bots.seat import Mistake, Seat
from oya_engine.cards import UNKNOWN
from oya_engine.data import Choice, Choices, Entry, Event
from oya_engine.night import STRONG, VERBS, Night
from oya_engine.snapshot import night_from

from .bots import seat_of
from .sitting import Sitting

# The other moves of a round are made without cards to go by, or only tell what the cards are.
_JUDGED = (
    "check", "call", "fold", "bet", "bring-in", "stand", "draw", "discard", "hit", "play", "take",
    "claim", "meld", "layoff",
)  # fmt: skip


class Decided(NamedTuple):
    seat: Seat
    made: Choice
    event: Event  # It names the move. Its kind is `let_go` if a discard was not called.


def decisions(night: Night, entries: Iterable[Entry], player: int) -> Iterator[Decided | None]:
    """Plays the entries on `night`, and gives each of the player's decisions before it is played.

    It also gives None after every entry, so that a caller can pause there.
    """
    moves: list[Entry] = []
    for entry in entries:
        if entry[0] == "round":
            moves = []
        elif entry[0] not in VERBS:
            if decided := _decided(night, moves, player, entry):
                yield decided
            moves.append(entry)
        night.apply(entry)
        yield None


def practised(night: Night, entries: Iterable[Entry], player: int) -> Iterator[Decided | None]:
    """`decisions` in one round, for as long as the player was alone with computers.

    A screen cannot tell who is holding it, so it must not show cards that were ever kept covered.
    """
    for decided in decisions(night, entries, player):
        if night.in_round and learner(night) != player:
            return
        yield decided


def last_round(sitting: Sitting, player: int) -> Iterator[Decided | None]:
    """What was `practised` since the last deal."""
    replay = sitting.journal.replay
    entries = [entry for step in replay.steps for entry in step]
    return practised(night_from(replay.snapshot), entries, player)


def fault_in(decided: Decided) -> Generator[None, None, Mistake | None]:
    """The strong level's verdict. It pauses after each short slice of work."""
    found = yield from mistake(decided.seat, decided.made)
    if found:
        _, reason, _ = found
        reason.pop("close", None)  # Two better moves may be close, but the one made was not.
    return found


def learner(night: Night) -> int | None:
    """The only person at a table of computers."""
    people = [player for player in night.seating.present() if not night.computers[player]]
    if len(people) == 1 and any(night.computers) and night.suits_computers:
        return people[0]
    return None


def is_own_move(night: Night, entry: Entry, player: int) -> bool:
    """Whether the entry that is about to be played is a move that this player thought about."""
    round_ = night.round
    if not (round_ and night.in_round and entry[0] in _JUDGED and entry[1] == player):
        return False
    if night.other_revision or player in round_.absent:
        return False
    return "feint" not in round_.verbs(player)  # A bust hand has lost, whatever it pretends.


def knows_cards(night: Night, player: int) -> bool:
    """Real cards are not known, and a record may leave out some or all of a player's."""
    round_ = night.round
    if not round_ or round_.deck.real:
        return False
    return UNKNOWN not in round_.hands[player] + round_.board + list(round_.second_board)


def _decided(night: Night, moves: list[Entry], player: int, entry: Entry) -> Decided | None:
    lets_go = _is_missed_call(night, entry, player)
    if not (lets_go or is_own_move(night, entry, player) and knows_cards(night, player)):
        return None
    seat = seat_of(night, moves, player, STRONG)
    if lets_go:  # To a bot, drawing is the way to leave a discard where it is.
        return Decided(seat, ("draw",), {"kind": "let_go", "cards": seat.view["board"]})
    if _is_forced(seat.choices):
        return None
    assert night.round
    return Decided(seat, entry[:1] + entry[2:], night.round.describe(entry))


def _is_missed_call(night: Night, entry: Entry, player: int) -> bool:
    """Letting a discard go by has no entry of its own. It shows when another player draws."""
    round_ = night.round
    if not round_ or entry[0] != "draw" or entry[1] == player or night.other_revision:
        return False
    if player not in round_.order or not knows_cards(night, player):
        return False
    return night.offer(player, "claim") is not None


def _is_forced(choices: Choices) -> bool:
    ways = 0
    for _, offer in choices.items():
        if "asks" in offer:
            return False
        ways += len(offer["options"]) if "options" in offer else 1
    return ways < 2
