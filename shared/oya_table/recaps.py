"""A round told from its start: what was done, and how it ended. It is for a face with room."""

from typing import NamedTuple

from oya_engine.data import Entry, Event, Outcome, View
from oya_engine.night import Night
from oya_engine.snapshot import night_from

from .plain import plain
from .sitting import Sitting
from .storage.rounds import Rounds

_UNTOLD = ("result", "night-id", "level")


class Ending(NamedTuple):
    """A round that was played out."""

    view: View  # the public's, once any hand had been shown after the result
    outcome: Outcome
    own_hands: list[list[int]]  # by player. Each is for that player's eyes alone
    board_before: int  # how many common cards were out when the last move was made


class Recap(NamedTuple):
    events: list[Event]
    checked: list[int]  # the players who have, since the last cards were dealt
    ending: Ending | None


def this_round(sitting: Sitting) -> Recap:
    """The one in play or just finished, and what has been done since."""
    replay = sitting.journal.replay
    return _recap(night_from(replay.snapshot), [entry for step in replay.steps for entry in step])


def round_before(sitting: Sitting) -> Recap:
    rounds = Rounds(sitting.files, sitting.journal.head)
    return _recap(*rounds.read(max(0, rounds.last - 1)))


def _recap(night: Night, entries: list[Entry]) -> Recap:
    events: list[Event] = []
    checked: list[int] = []
    ending, board_before, dealt = None, 0, 0
    for entry in entries:
        was_in_round = night.in_round
        second_before = len(night.round.second_board) if night.round else 0
        if was_in_round and night.round:
            board_before = len(night.round.board)
        night.apply(entry, None if entry[0] in _UNTOLD else events)
        events += _new_boards(night, board_before, second_before) if was_in_round else []
        if entry[0] == "check":
            checked.append(entry[1])
        if night.round and night.round.deck.dealt != dealt:
            checked, dealt = [], night.round.deck.dealt
        ends_it = was_in_round or entry[0] in ("round", "shows")
        if ends_it and night.played_out and (outcome := night.outcome()):
            players = range(len(night.names))
            hands = [_hand_of(night, player) for player in players]
            ending = Ending(plain(night.view()), plain(outcome), hands, board_before)
    return Recap(plain(events), checked, ending)


def _new_boards(night: Night, before: int, second_before: int) -> list[Event]:
    """No move tells of the common cards that were dealt after it."""
    round_ = night.round
    if not round_ or round_.deck.real or night.spec.family != "poker":
        return []
    first, second = round_.board[before:], list(round_.second_board[second_before:])
    events: list[Event] = [{"kind": "board", "cards": first}, {"kind": "board2", "cards": second}]
    return [event for event in events if event["cards"]]


def _hand_of(night: Night, player: int) -> list[int]:
    hands = night.view(player)["hands"]
    return list(hands[player]) if player < len(hands) else []
