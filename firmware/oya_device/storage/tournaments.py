"""Format 1 kept outside the journal which of the ended nights had been tournaments."""

from oya_engine.data import NewEntry
from oya_engine.night import Night
from oya_engine.snapshot import night_from, snapshot_of

from .documents import Documents


def missing_entries(documents: Documents, night: Night, number: int) -> list[NewEntry]:
    told = night.tournament or [contest for contest in night.finished if not contest[0]]
    lacks = night.ended and night.spec.chips and not told
    if lacks and number in documents.load("tournaments", []):
        return [("tournament", "all-night")]
    return []


def with_its_tournament(documents: Documents, night: Night, number: int) -> Night:
    for entry in missing_entries(documents, night, number):
        night = night_from(snapshot_of(night))
        night.apply(entry)
    return night
