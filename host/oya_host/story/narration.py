"""Every event of an entry: what it did, and the chips posted and cards turned up because of it."""

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event
from oya_engine.night import Night


def narrate(night: Night, entry: Entry) -> list[Event]:
    """Apply the entry to the night, and return its events."""
    events: list[Event] = []
    before = night.round.turned_up() if night.round and night.in_round else []
    night.apply(entry, events)
    round_ = night.round
    if not round_ or not (before or entry[0] == "round") or entry[0] in ("shows", "board"):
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
    return events
