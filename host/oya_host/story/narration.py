"""Every event of an entry: what it did, and the chips posted and cards turned up because of it."""

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event
from oya_engine.night import Night
from oya_engine.round import Round


def narrate(night: Night, entry: Entry) -> list[Event]:
    """Apply the entry to the night, and return its events."""
    events: list[Event] = []
    before = night.round.turned_up() if night.round and night.in_round else []
    second_before = len(night.round.second_board) if night.round and night.in_round else 0
    night.apply(entry, events)
    round_ = night.round
    if (
        not round_
        or not (before or entry[0] == "round")
        or entry[0] in ("shows", "board", "board2")
    ):
        return events
    if entry[0] == "round" and night.in_round:
        for player in round_.order:
            if chips := round_.opening[player] - round_.stacks[player]:
                all_in = not round_.stacks[player]
                events.append({"kind": "posts", "player": player, "chips": chips, "all_in": all_in})
    owners: list[int | None] = list(round_.order)
    for at, (owner, cards) in enumerate(zip(owners + [None], round_.turned_up(), strict=True)):
        fresh = cards[len(before[at]) :] if before else cards
        if fresh.count(UNKNOWN) < len(fresh):
            events.append({"kind": "deal", "player": owner, "cards": fresh})
    fresh = list(round_.second_board[second_before:])
    if fresh.count(UNKNOWN) < len(fresh):
        events.append({"kind": "deal", "player": None, "cards": fresh, "board": 2})
    return events


def second_board_of(round_: Round) -> list[int]:
    """The whole of it, with the cards that it shares. It is empty where there is one board."""
    return round_.view()["boards"][1] if round_.second_board else []
