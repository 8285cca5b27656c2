"""A decision with the strong level's verdict, as plain data that outlasts the replay."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from oya_engine.cards import UNKNOWN
from oya_engine.data import Choice, Event
from oya_engine.night import Night
from oya_host.formats.record.grammar import parts_of
from oya_host.words import FullWords
from oya_table.plain import plain
from oya_table.review import Decided, fault_in

# A mistake's kind: what was done, and what was better. Each has a `doing_` line in review.txt.
Habit = tuple[str, str]


class Position(NamedTuple):
    """What the player could see."""

    round: int
    game: str
    names: list[str]
    hand: list[int]
    boards: list[list[int]]  # In the rummies, this is the top discard.
    melds: list[list[int]] | None  # None in a game that has none
    rivals: list[tuple[str, list[int]]]  # each name and its cards, where any lay face up
    wild: list[int]  # the ranks that were wild just then
    pot: int | None  # None outside poker
    to_call: int


class Fault(NamedTuple):
    better: str  # a record's line, without the name
    reason: Event  # a line of hint.txt
    cost: int
    habit: Habit


class Verdict(NamedTuple):
    position: Position
    event: Event
    played: str  # a record's line, without the name. Letting a discard go by has none.
    fault: Fault | None

    @property
    def area(self) -> str:
        """Where the catalogue words its event."""
        return "did." if self.played else "review."


def judged(night: Night, decided: Decided) -> Generator[None, None, Verdict]:
    """`night` has to stand where the decision was made. This pauses as a bot's thought does."""
    seat, made, event = decided
    position, fault = _position(decided), None
    played = "" if event["kind"] == "let_go" else _line(night, seat.player, made)
    if found := (yield from fault_in(decided)):
        choice, reason, cost = found
        better = _line(night, seat.player, choice)
        fault = Fault(better, plain(reason), cost, (_doing(night, played), _doing(night, better)))
    return Verdict(position, plain(event), played, fault)


def costliest(verdicts: Iterable[Verdict]) -> list[tuple[Verdict, Fault]]:
    """The mistakes among them. Those that cost the same keep their order."""
    mistakes = [(verdict, verdict.fault) for verdict in verdicts if verdict.fault]
    return sorted(mistakes, key=lambda mistake: -mistake[1].cost)


def habit_text(words: FullWords, habit: Habit) -> str:
    done, better = habit
    if done == better:
        return words.find(f"review.habit_{done}+") or words("review.habit_other")
    return words("review.habit", words(f"review.doing_{done}"), words(f"review.doing_{better}"))


def _line(night: Night, player: int, choice: Choice) -> str:
    assert night.round
    _, verb, details = parts_of(night.round.entry_for(player, choice), night)
    return f"{verb} {details}".strip()


def _doing(night: Night, line: str) -> str:
    verb, _, _ = line.partition(" ")
    if verb == "draw" and night.spec.family == "poker":
        return "exchange"
    return verb or "let_go"


def _position(decided: Decided) -> Position:
    seat = decided.seat
    view, call = plain(seat.view), seat.choices.get("call")
    rivals = [
        (view["names"][other], view["hands"][other])
        for other in view.get("live", view["order"])
        if other != seat.player and set(view["hands"][other]) - {UNKNOWN}
    ]
    return Position(
        round=view["round"],
        game=view["game"],
        names=view["names"],
        hand=view["hands"][seat.player],
        boards=[board for board in view.get("boards", [view["board"]]) if board],
        melds=view.get("melds"),
        rivals=rivals,
        wild=view.get("wild", []),
        pot=view["pot"] if "live" in view else None,
        to_call=call["chips"] if call else 0,
    )
