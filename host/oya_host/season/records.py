"""A record, read once for all that a season needs of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from oya_engine.accounts.standings import nets, owed, places, standings
from oya_engine.data import Entry
from oya_engine.night import Night
from oya_host.device.saved.labels import Label, label_of
from oya_host.formats.record import read_file
from oya_host.season.trace import Trace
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
    """Its players are the night's own numbers, and are people."""

    path: Path
    label: Label
    trace: Trace = field(default_factory=Trace)
    names: list[list[str]] = field(default_factory=list)  # by player: each that they had, in turn
    players: set[int] = field(default_factory=set)  # who took part
    nets: dict[Unit, dict[int, int]] = field(default_factory=dict)  # in cents or yen, if money
    places: list[dict[int, int]] = field(default_factory=list)  # in each contest, by player
    ended: bool = False
    against_computers: bool = False
    miscount: int = 0


def read(path: Path) -> Record:
    night, trace = Night(), Trace()
    names: list[list[str]] = []
    players: set[int] = set()
    lowest_wins = {}  # by a match's game and start
    for entry in read_file(path, night):
        finished = len(trace.deals)
        trace.note(entry, night)
        if entry[0] == "join":
            names.append([entry[1]])
        elif entry[0] == "rename":
            names[entry[1]].append(entry[2])
        lowest_wins[night.match.game, night.match.start] = night.match.lowest_wins
        taking_part = _taking_part(night, entry, len(trace.deals) > finished)
        players.update(p for p in taking_part if not night.computers[p])
    players.update(player for player, amount in enumerate(owed(night)) if amount)
    record = Record(path, label_of(path), trace, names, players, ended=night.ended)
    record.against_computers = any(night.computers)
    record.miscount = standings(night)["miscount"]
    _add_results(record, night, lowest_wins)
    return record


def _taking_part(night: Night, entry: Entry, ends_round: bool) -> Iterator[int]:
    if ends_round and night.round and night.paid is not None:
        yield from night.round.order
    elif entry[0] in ("count", "knocked-out"):
        yield from (entry[1], *night.seating.present())


def _add_results(record: Record, night: Night, lowest_wins: dict[tuple[str, int], bool]) -> None:
    """What was won from computers, and their places, count for nothing."""
    now, people, in_money = standings(night), record.players, settles_in_money(night)
    if accounts(now) or now["cash"] and not in_money:
        unit = Unit("money", now["currency"]) if in_money else CHIPS
        record.nets[unit] = {player: now["owed"][player] for player in people}
    won = [net - apart for net, apart in zip(nets(night), night.ledger.set_apart, strict=True)]
    scores = [{player: won[player] for player in people}]
    unwon = [] if night.tournament_won else now["running"]
    for contest in contests(now):
        game, start, _, rows, _ = contest
        if not game and (contest in unwon or sum(row[0] == 1 for row in rows) > 1):
            continue  # a tournament that nobody has won
        rows = [row for row in rows if row[1] in people]
        scores.append({player: -place for place, player, _, _ in rows})
        if game:
            unit = Unit("points", game=game, lowest_wins=lowest_wins[game, start])
            points = record.nets.setdefault(unit, {})
            points |= {player: points.get(player, 0) + score for _, player, score, _ in rows}
    record.places = [
        {player: place for place, player in places(by_player)}
        for by_player in scores
        if len(set(by_player.values())) > 1
    ]
