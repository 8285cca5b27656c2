"""Which records are of one night, and which of those counts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import reduce

from oya_host.season.records import Record


@dataclass
class Copies:
    records: list[Record]

    @property
    def latest(self) -> Record:
        """A mere copy is saved later than its record, and is no newer for that."""
        order = sorted(self.records, key=lambda record: (record.label.version, -record.label.saved))
        distinct = {tuple(record.trace.steps): record for record in order}
        return reduce(_later, sorted(distinct.values(), key=_pulled_first))

    @property
    def day(self) -> date:
        labels = [record.label for record in self.records]
        written = [label.written for label in labels if label.written]
        return min(written or [label.day for label in labels])


def nights_of(records: Iterable[Record]) -> list[Copies]:
    """The records, gathered into nights in the order of play."""
    by_identity = defaultdict[str, list[Copies]](list)
    for record in sorted(records, key=_pulled_first):
        candidates = by_identity[record.identity]
        for night in candidates:
            if record.identity or any(_agree(record, other) for other in night.records):
                night.records.append(record)
                break
        else:
            candidates.append(Copies([record]))
    nights = [night for candidates in by_identity.values() for night in candidates]
    return sorted(nights, key=lambda night: (night.day, night.records[0].label.number or 0))


def _pulled_first(record: Record) -> tuple[object, ...]:
    label = record.label
    return label.number is None, not label.written, label.day, label.version, record.path


def _agree(one: Record, other: Record) -> bool:
    """The rule for records with no identity: one is how the other starts."""
    if _named_apart(one, other) or not (one.trace.has_play and other.trace.has_play):
        return False
    return one.trace.is_start_of(other.trace) or other.trace.is_start_of(one.trace)


def _named_apart(one: Record, other: Record) -> bool:
    """A night keeps its number. Its date is a pull's, and so proves less than one that is typed."""
    a, b = one.label, other.label
    if a.number is None and b.number is None:
        return bool(a.written and b.written and a.written != b.written)
    return None not in (a.number, b.number) and a.number != b.number


def _later(old: Record, new: Record) -> Record:
    """The longer of two that agree, unless pull wrote the shorter after an undo."""
    both_pulled = all(record.label.number is not None for record in (old, new))
    for short, long in ((old, new), (new, old)):
        if short.trace.is_start_of(long.trace):
            a, b = short.label, long.label
            undone = both_pulled and a.version > b.version and a.saved >= b.saved
            return short if undone else long
    if both_pulled:
        return max(old, new, key=lambda r: (r.label.day, r.label.version, r.label.saved))
    return max(new, old, key=lambda record: record.label.saved)
