"""A device's nights as entries, read by the firmware's own readers from a copy of its files."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.refusal import Refused
from oya_engine.snapshot import night_from, snapshot_of
from oya_host.device.blocks import MOST_BLOCKS
from oya_host.device.saved.gaps import bridged
from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_table import migration
from oya_table.storage.archive import Archive
from oya_table.storage.head import read_live
from oya_table.storage.history import chapters
from oya_table.storage.layout import PREFS
from oya_table.storage.rescue import last_sound_head, night_left_open
from oya_table.storage.sealed import Damaged, NewerFormat
from oya_table.storage.shelf import head_of, night_numbers

_END: Any = ()  # This follows the last chapter, where None would mean damage.
_BOTS_SHARE_LOST = (
    ", but what was won from computers there is an estimate, so take the payments from the device"
)
NEWER = "the device's files are from a newer Oya; update oya on this computer"


@dataclass
class SavedNight:
    number: int
    entries: list[Entry] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)  # what damage has cost, in sentences
    rounds: int = 0  # not counting voids

    @property
    def length(self) -> str:
        return "1 round" if self.rounds == 1 else f"{self.rounds} rounds"


class Shelf:
    def __init__(self, saved: Mapping[str, bytes]) -> None:
        self._files = MemoryFiles(saved)
        self._files.blocks = MOST_BLOCKS
        try:
            _, self._bad_copies = read_live(self._files)
            if migration.is_needed(self._files.names(PREFS)):
                migration.migrate(self._files)
            live, _ = read_live(self._files)
        except NewerFormat:
            raise OyaError(NEWER) from None
        self.numbers = night_numbers(self._files)
        self._headless = 0 if live else night_left_open(self._files)
        self.latest = live.night if live else self._headless or max(self.numbers, default=None)

    def __iter__(self) -> Iterator[SavedNight]:
        return map(self.night, self.numbers)

    def night(self, number: int) -> SavedNight:
        saved = SavedNight(number)
        try:
            if number == self._headless:
                raise Damaged
            head = head_of(self._files, number)
            if self._bad_copies and number == self.latest:
                saved.losses.append("a saved copy is damaged, so the last action may be missing")
        except NewerFormat:
            raise OyaError(NEWER) from None
        except Damaged:
            sound = last_sound_head(self._files, number)
            if sound is None:
                return SavedNight(number, losses=["it is too damaged to be read"])
            head = sound
            saved.losses.append("its end is damaged, so its last round may be missing")
        _gather(saved, chapters(Archive(self._files, number), head))
        return saved


def _gather(saved: SavedNight, found: Iterator[Any]) -> None:
    night, astray, has_bridge = Night(), False, False
    voided = 0  # A bridge's voids are not counted, because they stand for rounds that were played.
    for snapshot, entries in _runs(found):
        if snapshot is None:
            astray = True
            continue
        voids = entries.count(("void",))
        try:
            if astray or has_bridge:  # A bridge may leave the blinds wrong for later rounds too.
                trial = deepcopy(night)
                bridge = bridged(trial, snapshot, entries)
                loss = _loss(night.rounds + 1, trial.rounds)
                if trial.ledger.set_apart != night_from(snapshot).ledger.set_apart:
                    loss += _BOTS_SHARE_LOST
                night, entries = _played(trial, entries), bridge + entries
                if astray:
                    saved.losses.append(loss)
            else:
                _played(night, entries)
        except Refused:
            night, astray = _played(Night(), saved.entries), True
            continue
        saved.entries += entries
        voided += voids
        astray, has_bridge = False, has_bridge or astray
    if astray:
        saved.losses.append(f"what came after round {night.rounds} is lost to damage")
    saved.rounds = night.rounds - voided


def _runs(found: Iterator[Any]) -> Iterator[tuple[list[Any] | None, list[Entry]]]:
    """Each snapshot and the entries after it, or None for a gap.

    A round whose end the damage took is left out. The night's last state comes as a snapshot too,
    for the rare last round that no bridge leads into.
    """
    for chapter, following in pairwise(chain(found, [_END])):
        if chapter is None:
            yield None, []
            continue
        snapshot, entries = chapter.snapshot, [entry for step in chapter.steps for entry in step]
        after = None
        if not following:
            with suppress(Refused):
                after = _played(night_from(snapshot), entries)
        if following is not None or (after and not after.in_round):
            yield snapshot, entries
        if after and not after.in_round and following is _END:
            yield snapshot_of(after), []


def _played(night: Night, entries: list[Entry]) -> Night:
    for entry in entries:
        night.apply(entry)
    return night


def _loss(first: int, last: int) -> str:
    if first > last:
        lost = f"what was done before round {first} is"
    else:
        lost = f"round {first} is" if first == last else f"rounds {first} to {last} are"
    return f"{lost} lost to damage; the totals go on from those saved afterwards"
