"""The shapes of what the table tells its faces. Types only: the device never imports this.

The shapes that come from the rules are in `oya_engine.data`.
"""

from collections.abc import Generator, ItemsView, Iterator, KeysView
from typing import Any, Literal, Protocol, TypedDict, overload

from oya_engine.data import Event, Field, Offer, Outcome, SettingName, Settings, Verb, View
from oya_engine.data import Question as PotQuestion
from oya_engine.shapes import Ask

from .text.keys import TextKey

# A seat is given by its player's number, which lasts the night.
Role = int | Literal["host", "public"]

# fmt: off
HostVerb = Literal[
    "new-night", "same-again", "play-alone", "practice", "gather", "end", "reopen", "resume",
    "delete-night", "round", "undo", "redo", "catch-up",
    "rebuy", "join", "sit-out", "back", "leave", "seat", "rename", "add-computer", "computer",
    "hints",
    "void", "drop", "correct", "move", "dealer", "correct-buy-in", "draw-dealer", "draw-seats",
    "game", "stakes", "mode", "chips", "match", "money", "count", "mix", "dealers-choice",
    "extras", "bomb-pot", "bounty", "write-game",
    "tournament", "terms", "knock-out", "add-on", "icm-deal", "end-tournament",
    "clock", "timer", "clock-pause", "clock-skip", "clock-back", "clock-minutes", "clock-levels",
    "clock-off", "clock-stakes",
]
# fmt: on
# These hurry the table along, hand the device on or take up a hand. No record has them.
PaceVerb = Literal["hurry", "skip", "pass-on", "look"]
AnyVerb = Verb | HostVerb | PaceVerb
Move = tuple[AnyVerb, *tuple[Any, ...]]  # a verb, and then its details or the host's answers

# Words for people, in no language yet: a key of the catalogue and its details, which may be texts
# themselves. A plain string is something that a user wrote, such as a name.
Text = str | tuple[TextKey, *tuple[Any, ...]]


class Option(TypedDict, total=False):
    value: Any  # the answer that chooses it
    label: Text
    more: bool  # whether it is one of the further games, which a short list keeps behind one line


class SettingField(TypedDict):
    name: SettingName | Literal["chips"]
    usual: Any
    allowed: list[Any]  # a number's least and most, or else every choice


class Plan(TypedDict, total=False):
    """A game with its starting chips and its settings. House rules are plans with a name."""

    name: str
    game: str
    chips: int
    settings: Settings


# fmt: off
QuestionKind = Literal[
    "confirm", "number", "option", "player", "players", "name", "seat", "game", "people",
    "settings", "terms", "money", "games", "results", "levels", "winners", "recipe",
]
# fmt: on


class Question(TypedDict, total=False):
    """One thing that a host's choice needs. docs/developers/table.md lists each kind's answer."""

    kind: QuestionKind
    title: Text
    hint: Text
    usual: Any  # the answer that most tables give
    optional: bool  # None is an answer too, and means doing without
    routine: bool  # a face may give the usual answer without asking
    least: int
    most: int
    pool: list[Any]  # the players, games or currencies to choose from
    options: list[Option | None]  # None keeps the place of an option that does not apply now
    taken: list[str]  # names that would be refused
    names: list[str]  # by seat, of whoever sits there
    instead: tuple[Text, Move]  # another choice, which is worth offering beside this one
    rows: list[list[Any]]  # figures to read before answering
    yes: Text  # the words for agreeing, where "Yes" would not do
    events: list[Event]  # what an undo would take back
    fields: list[SettingField]
    plan: Plan  # that the settings belong to
    is_saved: bool  # whether the choice saves those as house rules by itself
    allows_computers: bool
    currencies: list[str]
    value: list[int]  # so many chips and their worth, to start from if the chips get a value
    stack: int  # that a newcomer gets, where the form has no field for it
    balanced: bool  # whether the results have to add up to what they did before
    playing: int  # the place of the clock's level that is being played
    opening: list[int]  # the small, big and ante that a new clock could start from
    pot: PotQuestion
    asks: list[Ask]  # who can be named as the best high hand, and as the best low
    resumes: bool  # whether the choice is taken up again from here, after saving a count


class Receipt(TypedDict, total=False):
    """What a face has to do after a choice has been carried out."""

    notice: Text
    then: Move  # a choice to go on with, and the answers that it has so far
    show: Literal["standings"]
    turns: list[tuple[int, int]]  # each player and card of a draw for dealer


# A host's choice is written as a generator. It yields each question and is sent the answer. It
# yields `READY` once it needs no more, and only after that may it change anything.
Script = Generator[Question | None, Any, Receipt | None]


class Offered(Offer, total=False):
    """A choice in `Table.choices`. A move in a round has the fields of the engine's offer."""

    label: TextKey
    by_player: list[Offer | None]  # The details are a player, and then those of that one's offer.
    questions: list[Question]  # all that it asks if each is given its usual answer


class Moves(Protocol):
    """What is offered, by verb. When the program runs, it is a plain `dict`.

    The type checker would let any string be looked for in a `dict`, even a misspelt verb.
    """

    def __contains__(self, verb: AnyVerb | None, /) -> bool: ...
    def __getitem__(self, verb: AnyVerb, /) -> Offered: ...
    def __iter__(self) -> Iterator[AnyVerb]: ...
    def __len__(self) -> int: ...
    @overload
    def get(self, verb: AnyVerb, /) -> Offered | None: ...
    @overload
    def get(self, verb: AnyVerb, default: Offered, /) -> Offered: ...
    def keys(self) -> KeysView[AnyVerb]: ...
    def items(self) -> ItemsView[AnyVerb, Offered]: ...


class Menu(Protocol):
    """The label of each of the host's choices. It is a plain `dict` too."""

    def __contains__(self, verb: HostVerb, /) -> bool: ...
    def __getitem__(self, verb: HostVerb, /) -> TextKey: ...
    def __iter__(self) -> Iterator[HostVerb]: ...
    def get(self, verb: HostVerb, /) -> TextKey | None: ...


# fmt: off
Reason = Literal[
    "no-night", "ended", "turn", "computer", "calls", "pass-on", "table", "deal", "ledger",
    "match-over", "miscount", "stakes", "sitting-out", "too-many", "too-few", "break", "bust",
]
# fmt: on


class Waiting(TypedDict):
    """Why play is waiting."""

    why: Reason
    players: list[int]  # for whom
    ways: list[HostVerb]  # the host's choices that lead on, where dealing does not


class ClockView(TypedDict):
    level: int
    seconds: int
    paused: bool
    small: int
    big: int
    ante: int
    in_break: bool
    to_break: int  # minutes; 0 in a break, and with none ahead
    sets_stakes: bool


class Glance(View, total=False):
    """The part of a view that is quick to make. It is enough for a turn's screen."""

    labels: list[str]  # the names, with a mark on each computer's
    status: list[str]  # by player: `playing`, `sitting-out` or `gone`
    in_round: bool
    counts_chips: bool
    real_chips: bool
    alive: list[int] | None  # who is still in the tournament; None without one
    match_rounds: int  # that have been played out in this match
    currency: str
    mix: Any  # None, or its `hands` and its `games`
    match_over: bool  # A glance has this and the rest only between rounds.
    tournament_won: bool
    next_dealer: int | None
    rotation_due: bool  # whether the next step is a change to the mix's next game
    bomb_pot_due: bool  # whether the next hand is the orbit's bomb pot
    bounty_due_to: int | None  # who may claim the bounty, if they hold the seven and the two
    shown: list[int]  # whose whole hands the table saw in the last round


class TableView(Glance, total=False):
    """All that a role may know. With no night, it has only the first three of these."""

    version: int
    waiting: Waiting
    clock: ClockView | None
    night: int  # its number on the device
    events: list[Event]  # what the last step did
    headline: Event | None  # the one of those that stands for the step
    notes: list[Event]  # what an undo or a look has shown, until everyone has been told
    opened: bool  # whether this seat has yet to hear that its hand was opened
    outcome: Outcome | None  # while a round's result is the latest news
    button: int | None  # the dealer of that round
    books: dict[str, Any]  # the engine's standings with named fields, and the `transfers`
    field: Field | None
    may_rebuy: list[int]  # who can still take a won tournament up again, and so change its prizes
    entries_closed: bool
    hints: bool
    passed_over: list[Text]  # why the mix has just skipped any game


class Files(Protocol):
    """Paths are `folder/name`. Each call is all or nothing, but a new file can be left empty."""

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes | None:
        """None for a missing file."""

    def write(self, path: str, data: bytes, offset: int | None = None) -> None:
        """Replace the file, or write into it at `offset`. Makes the file and its folder."""

    def rename(self, path: str, to: str) -> None:
        """Replaces `to`, and makes its folder."""

    def remove(self, path: str) -> None: ...

    def names(self, folder: str) -> list[str]:
        """Empty for a missing folder. Slow on the Pico."""

    def free_blocks(self) -> int:
        """Slow on the Pico."""
