"""What the pages are told: plain data, which the thread that runs the table never changes again."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from oya_engine.data import Event, Outcome, View
from oya_host.coach.practice import Report
from oya_table.data import HostVerb, Moves, TableView
from oya_table.text.keys import TextKey

# A browser is known by a tag. These two stand for the computer's own page, and for any spectator.
LAPTOP, TV = "laptop", "tv"

# Nobody hides the cards of someone alone. A phone covers its own, and a screen that is passed
# round is not sent them at all while it is `shut`.
Cover = Literal["none", "phone", "shut", "open"]
Ahead = Literal["", "check", "check-fold"]


class Hint(NamedTuple):
    choice: list[Any] | None  # It is None for letting a discard go.
    reason: Event


@dataclass
class Hand:
    """All that a screen may know and do for one player."""

    player: int
    view: TableView
    choices: Moves
    cover: Cover
    waiting: list[Any] | None = None  # a choice that has been made, and is not played yet
    ahead: Ahead | None = None  # None where nothing can be chosen in advance
    may_hint: bool = False
    hint: Hint | None = None
    unplayable: list[Event] = field(default_factory=list)  # why each card that fits is stuck
    rebuy: Literal["", "may-ask", "asked"] = ""
    last_cards: list[int] = field(default_factory=list)  # theirs, in the last round played out


class Request(NamedTuple):
    """Something that a browser asks of the host."""

    tag: str
    kind: Literal["seat", "rebuy", "shared"]
    name: str = ""
    player: int | None = None
    chips: int = 0


@dataclass
class Hosting:
    menu: dict[HostVerb, TextKey]
    moves: Moves  # the host's part in the round itself, such as naming a winner
    requests: list[Request]
    phones: dict[int, str]  # each seated phone's tag, by player
    host_tag: str  # of the phone that is a host too, or empty
    has_tablet: bool
    is_practice_in_the_way: bool  # of a night for the phones


@dataclass
class Screen:
    hand: Hand | None = None
    hosting: Hosting | None = None
    people: dict[int, Moves] | None = None  # who shares it, with any move that needs no look
    is_asking: bool = False  # to be let in
    refusal: tuple[int, list[Any]] | None = None  # which of this screen's it is, and its reason
    report: Report | None = None  # the coach's, on the screen of someone who is practising


class Finished(NamedTuple):
    """A round that was played out, as the public saw it."""

    view: View
    outcome: Outcome


class Stage(NamedTuple):
    """A moment while an all-in's board is turned over."""

    cards: int  # of the board
    chances: dict[int, int]  # in percent, by player; empty until they are worked out


@dataclass
class News:
    view: TableView  # the public's
    language: str = ""  # the device's
    typing: bool = False  # whether its screen asks for a name
    events: list[Event] = field(default_factory=list)  # of this round so far
    checked: list[int] = field(default_factory=list)  # who has, in this betting round
    last: Finished | None = None
    stages: list[Stage] = field(default_factory=list)  # of the result that is showing
    screens: dict[str, Screen] = field(default_factory=dict)  # by tag
    held: bool = False  # whether play is waiting for a host who is in a menu or a form
    is_bomb_pot: bool = False
    awaits_phones: bool = False  # A practice night has made way, and its table is not shown.
