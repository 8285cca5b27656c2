"""A season's sums: the league, and a table for each unit."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from itertools import accumulate

from oya_engine.accounts.standings import places
from oya_host.season.copies import Copies
from oya_host.season.people import People
from oya_host.season.records import CHIPS, Record, Unit


@dataclass
class Table:
    """Each person's figure on each night that they played for it."""

    unit: Unit
    figures: dict[str, dict[int, int]] = field(default_factory=dict)

    def add(self, person: str, night: int, figure: int) -> None:
        figures = self.figures.setdefault(person, {})
        figures[night] = figures.get(night, 0) + figure

    @property
    def nights(self) -> list[int]:
        return sorted({night for figures in self.figures.values() for night in figures})

    def total(self, person: str) -> int:
        return sum(self.figures.get(person, {}).values())

    def ranked(self) -> list[tuple[int, str]]:
        """Each place and person. Equal totals share a place."""
        people = sorted(self.figures)
        totals = {at: self.total(person) * self._better for at, person in enumerate(people)}
        return [(place, people[at]) for place, at in places(totals)]

    def best_and_worst(self, person: str) -> list[tuple[int, int]]:
        """A person's best night and their worst, each with its figure."""
        figures = self.figures[person]
        nights = [pick(figures, key=lambda at: figures[at] * self._better) for pick in (max, min)]
        return [(night, figures[night]) for night in nights]

    def running(self, person: str) -> list[int]:
        """The total after each of `nights`."""
        return list(accumulate(self.figures[person].get(night, 0) for night in self.nights))

    @property
    def _better(self) -> int:
        return -1 if self.unit.lowest_wins else 1


class Season:
    def __init__(self, nights: list[Copies], same: list[str]) -> None:
        self.nights = nights
        self.days: list[date] = [night.day for night in nights]
        self.records = records = [night.latest for night in nights]
        self.people = People(records, same)
        self.league = Table(Unit("league"))
        self.places: dict[str, Counter[int]] = {}  # by person: how often they took each
        tables: dict[Unit, Table] = {}
        for at, record in enumerate(records):
            person = {p: self.people.called(record.names[p][-1]) for p in sorted(record.players)}
            for name in person.values():
                self.league.add(name, at, 0)
                self.places.setdefault(name, Counter())
            for unit, nets in record.nets.items():
                for player, net in nets.items():
                    tables.setdefault(unit, Table(unit)).add(person[player], at, net)
            for contest in record.places:
                for player, place in contest.items():
                    beaten = len([other for other in contest.values() if other > place])
                    self.league.add(person[player], at, 1 + beaten)
                    self.places[person[player]][place] += 1
        self.tables = sorted(tables.values(), key=_most_played_first)

    def days_of(self, table: Table) -> list[date]:
        return [self.days[night] for night in table.nights]

    def disputed(self, table: Table, person: str | None = None) -> list[Record]:
        """The records in the table, or in one person's row, whose results overrule the rules."""
        nights = table.nights if person is None else table.figures[person]
        return [self.records[night] for night in nights if self.records[night].disputes]

    @property
    def main(self) -> Table:
        """The chips or currency of the most nights."""
        return next((table for table in self.tables if table.unit.kind != "points"), Table(CHIPS))


def _most_played_first(table: Table) -> tuple[object, ...]:
    return table.unit.kind == "points", -len(table.nights), table.unit.kind
