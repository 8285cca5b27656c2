"""A record, read once for all that a season needs of it."""

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from oya_engine.accounts.results import Contest
from oya_engine.accounts.standings import nets, owed, places, standings
from oya_engine.data import Entry
from oya_engine.night import Night
from oya_host.device.saved.labels import Label, label_of
from oya_host.device.saved.source import Source
from oya_host.formats.record import read_file, read_record, write_record
from oya_host.season.names import Names
from oya_host.season.trace import Trace
from oya_host.story.disputes import Dispute, Disputes
from oya_host.story.review import accounts, contests, settles_in_money


@dataclass(frozen=True)
class Unit:
    """Figures are added only within one of these."""

    kind: str  # `chips`, `money` or `points`
    currency: str = ""
    game: str = ""
    lowest_wins: bool = False


CHIPS = Unit("chips")


@dataclass
class Record:
    """A player is given by their number in that night. Only people count as `players`."""

    path: Path
    label: Label
    identity: str  # empty in a record that was typed, or played before nights had one
    trace: Trace
    names: list[list[str]]  # by player: their own names in turn, ending with the one they have now
    players: set[int]  # who took part
    disputes: list[Dispute]
    against_bots: bool
    unsettled: str  # why its real stacks settle nothing, if so: `miscount` or `uncounted`
    nets: dict[Unit, dict[int, int]] = field(default_factory=dict)  # in cents or yen, if money
    places: list[dict[int, int]] = field(default_factory=list)  # in each contest, by player


def read(path: Path) -> Record:
    night = Night()
    return _record_of(read_file(path, night), night, path, lambda: label_of(path))


def unpulled(source: Source, number: int) -> Record:
    """The record that a pull would write now, which is newer than any file of the same night."""
    night, label = Night(), Label(source.day, number, sys.maxsize, math.inf)
    entries = read_record(write_record(source.entries), night)
    return _record_of(entries, night, Path(source.name), lambda: label)


def _record_of(
    entries: Iterator[Entry], night: Night, path: Path, label: Callable[[], Label]
) -> Record:
    """`night` follows the entries as they are read. Only a file that can be read has a label."""
    trace, disputes, names = Trace(), Disputes(), Names()
    players: set[int] = set()
    lowest_wins = {}  # by a match's game and start
    for entry in entries:
        rounds_ended = trace.rounds_ended
        trace.note(entry, night)
        disputes.note(entry, night)
        names.note(entry, players)
        lowest_wins[night.match.game, night.match.start] = night.match.lowest_wins
        taking_part = _taking_part(night, entry, trace.rounds_ended > rounds_ended)
        players.update(p for p in taking_part if not night.computers[p])
    players.update(player for player, amount in enumerate(owed(night)) if amount)
    now, unsettled = standings(night), ""
    if now["miscount"]:
        unsettled = "miscount"
    elif now["uncounted"]:
        unsettled = "uncounted"
    record = Record(
        path=path,
        label=label(),
        identity=night.identity,
        trace=trace,
        names=names.by_player,
        players=players,
        disputes=disputes.found,
        against_bots=any(night.computers),
        unsettled=unsettled,
    )
    _add_results(record, night, lowest_wins)
    return record


def _taking_part(night: Night, entry: Entry, ends_round: bool) -> Iterator[int]:
    if ends_round and night.round and night.paid is not None:
        yield from night.round.order
    elif entry[0] in ("count", "knocked-out"):
        yield from (entry[1], *night.seating.present())


def _add_results(record: Record, night: Night, lowest_wins: dict[tuple[str, int], bool]) -> None:
    """What was won from bots, and their places, count for nothing."""
    now, people, in_money = standings(night), record.players, settles_in_money(night)
    if accounts(now) or (now["cash"] and not in_money):
        unit = Unit("money", now["currency"]) if in_money else CHIPS
        record.nets[unit] = {player: now["owed"][player] for player in people}
    won = [net - apart for net, apart in zip(nets(night), night.ledger.set_apart, strict=True)]
    cash = {player: won[player] for player in people}
    scores = [cash] if len(set(cash.values())) > 1 else []
    for contest in contests(now):
        game, rows = contest.game, [row for row in contest.places if row.player in people]
        if len(rows) > 1 and _gives_places(night, contest, contest in now["running"]):
            scores.append({row.player: -row.place for row in rows})
        if game:
            unit = Unit("points", game=game, lowest_wins=lowest_wins[game, contest.start])
            points = record.nets.setdefault(unit, {})
            for row in rows:
                points[row.player] = points.get(row.player, 0) + row.score
    record.places = [{player: place for place, player in places(each)} for each in scores]


def _gives_places(night: Night, contest: Contest, running: bool) -> bool:
    """A match does once somebody has scored, and a tournament once it is won or closed."""
    if contest.game:
        return any(row.score for row in contest.places)
    return night.tournament_won or not running
