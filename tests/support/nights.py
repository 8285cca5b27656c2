"""Saved nights for tests and benchmarks, made without the screens."""

from oya_engine.night import Night
from oya_engine.snapshot import snapshot_of
from oya_table.storage.shelf import begin
from random_play import Evening


def steps_into(files, seed, names=None, identity=None, **options):
    """Play a random night into a journal, which is yielded after each step."""
    evening = Evening(Night(), seed, **options)
    journal, seating = None, [("night-id", identity)] if identity else []
    for entry in evening.entries():
        if names and entry[0] == "join":
            entry = ("join", names[len(evening.night.names)], *entry[2:])
        evening.night.apply(entry)
        if journal is None and entry[0] != "round":
            seating.append(entry)
            continue
        if journal is None:
            journal = begin(files, seating)
            yield journal
        journal.add(entry)
        while evening.night.round and (implied := evening.night.round.implied()):
            evening.night.apply(implied)  # as the journal has
        yield journal
        journal.idle_work()


def played(files, seed, **options):
    *_, journal = steps_into(files, seed, **options)
    return journal


def state_of(journal):
    """Everything about a night that a player could notice."""
    if journal is None:
        return None
    night, round_ = journal.night, journal.night.round
    views = round_ and [round_.view(player) for player in round_.order]
    return repr((journal.head.night, snapshot_of(night), night.totals(), night.ended, views))
