"""A round's events and outcome, with the lines of the record that they came from."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from oya_engine.data import Event, Outcome, Settings, Value

LOST_REVISION = 0  # The rounds that stand in for those on damaged pages have this revision.


@dataclass(frozen=True)
class Aside:
    """An entry outside any round: a rebuy, a setting, a correction."""

    event: Event
    line: str  # as a record writes it
    names: list[str]  # by player, before it


@dataclass(frozen=True)
class Action:
    """An entry in a round, or what followed from one: `post` and `deal`, which have no line."""

    verb: str  # as in a record, so a raise is `raise`
    event: Event
    details: str = ""  # the end of its line, after the verb
    names: list[str] | None = None  # everyone's names before it, if it renames someone

    @property
    def player(self) -> int | None:
        return self.event.get("player")

    @property
    def amount(self) -> int | None:
        """In poker, or posted: the chips posted or called, or the total bet."""
        return self.event["chips"] if "all_in" in self.event else None


@dataclass(frozen=True)
class Hand:
    cards: list[int]  # at the end of the round; UNKNOWN where not known
    shown: bool
    values: list[Value]


@dataclass
class Story:
    number: int  # from 1, over the night
    game: str
    settings: Settings
    names: list[str]  # by player
    players: list[int]  # from the dealer's left
    dealer: int
    blinds: list[int | None]  # who posted the small and big blind, where the game has them
    posters: list[int]  # who posted a big blind that they had missed
    opening: list[int]  # by player: chips or points before the round
    in_chips: bool
    other_rules: bool  # played under another revision, so only its result is known
    lost: bool = False  # The last of a run of rounds lost to damage states what they all paid.
    actions: list[Action] = field(default_factory=list)
    # `stated`: a result line closed a round that had not been played out.
    end: Literal["open", "void", "played", "stated"] = "open"
    board: list[int] = field(default_factory=list)
    second_board: list[int] = field(default_factory=list)  # whole, where there is one
    hands: dict[int, Hand] = field(default_factory=dict)
    drawn: dict[int, list[int]] = field(default_factory=dict)  # with secrets: cards for discards
    outcome: Outcome = field(default_factory=lambda: Outcome())
    changes: list[int] = field(default_factory=list)  # by player, as paid; empty if open or void
    computed: list[int] | None = None  # what the rules pay, where a result line disagrees
    totals: list[int] = field(default_factory=list)  # by player, afterwards
    pot: int = 0  # carried, or at stake in an open round

    def runs(self) -> list[list[Action]]:
        """A line for each action, but one for all the antes, and one for each street's cards."""
        lines = []
        for verb, run in groupby(self.actions, lambda action: action.verb):
            alike = list(run)
            lines += [alike] if verb in ("post", "deal") else [[action] for action in alike]
        return lines
