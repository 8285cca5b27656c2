"""The page's coach. It reads the saved nights a slice at a time, between people's taps.

All that it says is worked out from the journals, so it outlasts a restart and follows an undo.
"""

import time
from binascii import crc32
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from oya_device import VERSION
from oya_engine.data import Entry
from oya_engine.snapshot import night_from
from oya_host.coach.progress import Practised, Progress, Tally, progress, tallies
from oya_host.coach.verdicts import Verdict, costliest, judged
from oya_table import earlier
from oya_table.review import learner, practised
from oya_table.storage.archive import Archive
from oya_table.storage.head import Head
from oya_table.storage.history import chapters_back
from oya_table.storage.journal import entry_in
from oya_table.storage.sealed import Damaged, NewerFormat
from oya_table.storage.shelf import PARKED_HEAD, stored
from oya_table.table import Table

MOST_MISTAKES = 5  # of tonight's that are listed
_SLICE_SECONDS = 0.005
# It holds the tallies of earlier nights, only to save judging all their rounds at every start.
_DOCUMENT = "progress"

Judged = dict[bytes, Practised | None]  # by a digest of the round


@dataclass(frozen=True, eq=False)
class Report:
    """It is for the learner's eyes alone. A new one is made only when there is more to say."""

    player: int
    last: Practised | None
    mistakes: list[Verdict]  # tonight's, the costliest first
    games: list[Progress]
    is_whole: bool


class Coach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._report: Report | None = None
        self._night: object = None
        self._moment: object = None
        self._work: Iterator[None] | None = None
        self._judged: Judged = {}
        self._tonight: list[Practised] = []  # the latest first
        self._earlier: dict[int, dict[str, Tally]] = {}  # by night and game, the latest first

    def report(self) -> Report | None:
        """As far as it has been worked out. There is none unless one person is practising."""
        self._follow()
        return self._report

    def work(self) -> bool:
        """A short piece of what the report still lacks. False once it lacks nothing."""
        self._follow()
        until = time.perf_counter() + _SLICE_SECONDS
        while self._work and time.perf_counter() < until:
            if next(self._work, "done") == "done":
                self._work = None
        return self._work is not None

    def _follow(self) -> None:
        """Start again if a round has ended or been undone. Moves in an open round do not count."""
        table, sitting = self._table, self._table.sitting
        player = learner(sitting.night) if table.has_night else None
        if player is None:
            self._report = self._work = self._moment = None
            return
        night = sitting.night
        of_round = sitting.journal.replay.snapshot if night.in_round else table.version
        # Deleting an earlier night takes no step, so only the list of files tells of it.
        shelf = [number for number, part in stored(sitting.files) if part == PARKED_HEAD]
        moment = table.night_key, player, of_round, shelf
        if moment == self._moment:
            return
        if table.night_key != self._night:
            self._night, self._judged, self._tonight = table.night_key, {}, []
        finished = night.rounds - 1 if night.in_round else night.rounds
        self._tonight = [played for played in self._tonight if played.number <= finished]
        self._moment, self._work = moment, self._work_out(player)
        self._publish(player, is_whole=False)

    def _publish(self, player: int, is_whole: bool) -> None:
        own = [played for played in self._tonight if played.player == player]
        verdicts = (verdict for played in own for verdict in played.verdicts)
        mistakes = [verdict for verdict, _ in costliest(verdicts)[:MOST_MISTAKES]]
        games = progress(self._tonight, self._earlier)
        self._report = Report(player, own[0] if own else None, mistakes, games, is_whole)

    def _work_out(self, player: int) -> Iterator[None]:
        rounds: list[Practised] = []
        for played in self._rounds_of(self._table.sitting.journal.head, self._judged):
            if played:
                rounds.append(played)
                if len(rounds) == 1:  # The last round is wanted at once, however long the night.
                    older = [other for other in self._tonight if other.number < played.number]
                    self._tonight = [played, *older]
                    self._publish(player, is_whole=False)
            yield
        self._tonight = rounds
        self._publish(player, is_whole=False)
        self._earlier = yield from self._earlier_nights()
        self._publish(player, is_whole=True)

    def _earlier_nights(self) -> Generator[None, None, dict[int, dict[str, Tally]]]:
        files, documents = self._table.sitting.files, self._table.documents
        nights: dict[int, dict[str, Tally]] = {}
        saved, kept = documents.load(_DOCUMENT, {}), {}
        for number in earlier.numbers(files):
            yield
            if (head := _head_of(self._table, number)) is None:
                continue
            # Another release may judge otherwise, and a night may have been resumed or replaced.
            stamp = f"{VERSION} {crc32(head.sealed())}"
            if stamp in saved:
                nights[number] = {game: Tally.restored(of) for game, of in saved[stamp].items()}
            else:
                rounds = []
                for played in self._rounds_of(head, {}):
                    if played:
                        rounds.append(played)
                    yield
                nights[number] = tallies(rounds)
            kept[stamp] = {game: tally.saved() for game, tally in nights[number].items()}
        if kept != saved:
            with suppress(OSError):  # With a full flash, they are only worked out again.
                documents.save(_DOCUMENT, kept)
        return nights

    def _rounds_of(self, head: Head, known: Judged) -> Iterator[Practised | None]:
        """A night's practice, the latest round first, with None wherever it can pause."""
        corrections: list[Entry] = []
        archive = Archive(self._table.sitting.files, head.night)
        with suppress(Damaged):  # The rounds from before the damage are left out.
            for snapshot, steps in chapters_back(archive, head):
                entries = [entry for step in steps for entry in step]
                corrections += [entry for entry in entries if entry[0] == "correct"]
                if result := entry_in(entries, "result"):
                    entries = entries[: entries.index(entry_in(entries, "bounty") or result) + 1]
                    digest = sha256(repr((snapshot, entries)).encode()).digest()
                    if digest not in known:
                        known[digest] = yield from _practised(snapshot, entries)
                    if played := known[digest]:
                        yield _corrected(played, corrections)
                yield None


def _head_of(table: Table, number: int) -> Head | None:
    with suppress(Damaged, NewerFormat):
        if rounds := earlier.rounds_of(table.sitting.files, number):
            return rounds.head
    return None


def _practised(
    snapshot: list[Any], entries: list[Entry]
) -> Generator[None, None, Practised | None]:
    """`entries` are those of one round, and end with its result or else its bounty."""
    night, verdicts = night_from(snapshot), []
    player = learner(night)
    if player is None:
        return None
    bounty = entry_in(entries, "bounty")
    for decided in practised(night, entries[:-1] if bounty else entries, player):
        if decided:
            verdicts.append((yield from judged(night, decided)))
        yield
    if not night.round or player not in night.round.order:
        return None
    assert night.paid
    net, in_chips = night.paid[player], bool(night.spec.chips)
    if bounty:
        before = night.ledger.chips[player]
        night.apply(bounty)
        net += night.ledger.chips[player] - before
    return Practised(night.rounds, player, night.game, in_chips, net, verdicts)


def _corrected(played: Practised, corrections: list[Entry]) -> Practised:
    for _, number, _, changes in corrections:
        if number == played.number:
            played = played._replace(net=played.net + changes[played.player])
    return played
