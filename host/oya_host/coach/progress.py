"""How someone is doing in each game, counted over their practice."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oya_host.coach.verdicts import Habit, Verdict

LATEST_HANDS = 20  # These are counted apart, so that one long night shows a trend too.
MOST_NIGHTS = 5  # that are listed for a game. All of them count towards its total.


class Practised(NamedTuple):
    """A round that was played to its end by one person among computers."""

    number: int
    player: int
    game: str
    in_chips: bool
    net: int
    verdicts: list[Verdict]


@dataclass
class Tally:
    """Of some rounds of one game."""

    in_chips: bool = True
    hands: int = 0
    won: int = 0
    net: int = 0
    decisions: int = 0
    habits: Counter[Habit] = field(default_factory=Counter)  # Every mistake is counted here.

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            other.in_chips,
            self.hands + other.hands,
            self.won + other.won,
            self.net + other.net,
            self.decisions + other.decisions,
            self.habits + other.habits,
        )

    @property
    def percent_wrong(self) -> int:
        """Of its decisions. Only having made no mistake at all gives 0."""
        return max(1, round(100 * self.habits.total() / self.decisions)) if self.habits else 0

    def saved(self) -> list[Any]:
        habits = [[*habit, times] for habit, times in self.habits.items()]
        return [self.in_chips, self.hands, self.won, self.net, self.decisions, habits]

    @staticmethod
    def restored(saved: list[Any]) -> "Tally":
        in_chips, hands, won, net, decisions, habits = saved
        counted = Counter({(done, better): times for done, better, times in habits})
        return Tally(in_chips, hands, won, net, decisions, counted)


class Progress(NamedTuple):
    """In one game."""

    game: str
    latest: Tally | None  # its last hands tonight, if tonight has had more
    nights: list[tuple[int, Tally]]  # with their numbers, the latest first. Tonight's is 0.
    in_all: Tally


def tallies(rounds: Iterable[Practised]) -> dict[str, Tally]:
    """By game, in the order that the games come."""
    by_game: dict[str, Tally] = {}
    for played in rounds:
        tally = by_game.setdefault(played.game, Tally(played.in_chips))
        tally.hands += 1
        if played.net > 0:
            tally.won += 1
        tally.net += played.net
        tally.decisions += len(played.verdicts)
        for verdict in played.verdicts:
            if verdict.fault:
                tally.habits[verdict.fault.habit] += 1
    return by_game


def progress(tonight: list[Practised], earlier: dict[int, dict[str, Tally]]) -> list[Progress]:
    """Both are given with the latest first, and so the game that was played last comes first."""
    nights_of: dict[str, list[tuple[int, Tally]]] = {}
    for number, by_game in [(0, tallies(tonight)), *earlier.items()]:
        for game, tally in by_game.items():
            nights_of.setdefault(game, []).append((number, tally))
    games = []
    for game, nights in nights_of.items():
        rounds = [played for played in tonight if played.game == game]
        latest = tallies(rounds[:LATEST_HANDS])[game] if len(rounds) > LATEST_HANDS else None
        in_all = sum((tally for _, tally in nights), Tally())
        games.append(Progress(game, latest, nights[:MOST_NIGHTS], in_all))
    return games
