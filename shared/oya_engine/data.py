"""The shapes of what the engine tells its faces. Types only: the device never imports this.

All of it is plain lists and dictionaries, so it can be sent as JSON. A player is a number that
lasts the night, and a list "by player" is indexed with it.
"""

from collections.abc import ItemsView, Iterator
from typing import Any, Literal, Protocol, TypedDict

from .accounts.results import Account, Cash, Contest
from .shapes import Ask, Bounds, Deal, Size

# fmt: off
Verb = Literal[
    "round", "result", "void", "game", "set", "chips", "dealer", "move", "correct", "match", "end",
    "tournament", "join", "rename", "rebuy", "sit-out", "back", "leave", "seat", "post", "wait",
    "rewound", "opened", "check", "call", "fold", "bet", "bring-in", "first", "drop", "next",
    "finish", "shows", "board", "muck", "win", "stand", "draw", "hit", "feint", "has", "play",
    "qualifies", "versus", "kind", "colours", "take", "claim", "meld", "layoff", "discard", "out",
    "gin", "left", "score", "put", "collect", "pay", "done", "computer", "hints",
    "straddle", "show", "money", "count", "share", "buy-in", "add-on", "knocked-out",
    "night-id", "correct-buy-in", "clock", "clock-use", "clock-off", "level", "mix",
    "bomb-pot", "bounty", "run", "board2", "showdown",
]
SettingName = Literal[
    "cards", "bets", "muck", "ante", "raises", "bring_in", "small_bet", "big_bet", "open_pair",
    "small_blind", "big_blind", "limit", "bb_ante", "missed_blinds", "straddle", "max_bet",
    "draw_min", "joker", "three_sevens", "ante_bonus", "pair_plus", "prime", "target", "both_ends",
    "deals", "ace", "sevens", "direction", "seven", "wrap", "wins", "zero_sum",
    "twice", "bomb_pots", "bomb_ante", "seven_deuce",
    "name", "play", "use", "wild", "extra", "pack", "forced",  # With `wins`, these are a recipe.
    "bomb_boards",  # Only a bomb pot's own round has this. Its `ante` is what everyone puts in.
]
Phase = Literal[
    "", "over", "card", "going-on", "bet", "first", "next", "exchange", "showdown", "stake", "play",
    "decide", "showing", "draw", "out", "count", "score", "free", "discard", "run", "between",
]
# fmt: on
Family = Literal["poker", "blackjack", "three_card", "melding", "plain"]

Entry = tuple[Any, ...]  # a verb, then in a round its player or None, then its details
NewEntry = tuple[Verb, *tuple[Any, ...]]  # the same where one is written, so its verb is checked
Choice = NewEntry  # a verb and its details, without the player
Settings = dict[SettingName, Any]


class Traits(TypedDict, total=False):
    """What a spec may set of `Game`'s defaults."""

    script: tuple[Deal | str, ...]
    ranked_by: tuple[str, ...]
    hand: Bounds
    board: Bounds
    lowest_card: int
    like: str
    has_blinds: bool
    has_up_cards: bool
    splits: bool
    first_dealer: str
    needs_chips: bool
    keeps_bank: bool
    zero_sum: bool


class Offer(TypedDict, total=False):
    """How a verb may be completed. With neither `options` nor `asks` it takes no details."""

    options: list[list[Any]]  # every legal list of details
    variants: list[list[Any]]  # options with one more detail, which makes the move another way
    asks: list[Ask]  # or else the bounds of each detail
    chips: int  # what it costs
    sizes: list[Size]  # a bet's usual totals, the least first
    raises: bool  # whether a bet goes over another
    # In Three Card Poker the stakes, each times its weight, may together come to at most `all_in`,
    weights: list[int]
    one_of: list[int]  # and the stake in one of these places must be more than nothing.
    all_in: int  # the total of a bet that takes every chip


class Choices(Protocol):
    """The offer for each verb that may be chosen. When the program runs, it is a plain `dict`.

    The type checker would let any string be looked for in a `dict`, even a misspelt verb.
    """

    def __contains__(self, verb: Verb, /) -> bool: ...
    def __getitem__(self, verb: Verb, /) -> Offer: ...
    def __iter__(self) -> Iterator[Verb]: ...
    def __len__(self) -> int: ...
    def get(self, verb: Verb, /) -> Offer | None: ...
    def items(self) -> ItemsView[Verb, Offer]: ...


class Value(TypedDict, total=False):
    """What a hand is worth in one ranking."""

    kind: str  # `pair`, `full-house`, `low`, `bust`, `five-cards`...
    ranks: list[int]  # that name it: aces over kings
    cards: list[int]  # that play, the most telling first
    total: int  # in blackjack
    is_low: bool
    joker: int  # the rank that it stands for
    wilds: list[list[int]]  # each wild card that plays, and the rank that it stands for
    board: int  # 1 or 2, where there are two
    strength: int
    home_names: bool  # whether its game has names of its own for hands


class Event(TypedDict, total=False):
    """What an entry did, with nothing that the table did not see."""

    kind: str  # its verb, or a finer word such as `raise`, `exchange` or `pon`
    term: str  # the game's own word for that, where it has one
    move: str  # in a poker hint: the game's own word for the move
    close: str | list[str]  # in any hint: the verb of each other move that may be as good
    is_near: bool  # in a poker hint: whether the two figures that it compares are near each other
    is_rough: bool  # in a poker hint: whether its share comes from few sample deals
    area: str  # in a hint whose line is not in hint.txt: the catalogue's area for it, with a dot
    player: int | None
    other: int
    players: list[int]
    lows: list[int]
    chips: int
    all_in: bool
    stacks: list[int]
    stakes: list[int]
    change: int
    use: str
    hands: int | None
    games: list[str]
    changes: list[int]
    number: int
    cards: list[int]
    ranks: list[int]
    value: Value
    answer: int
    game: str
    setting: str
    choice: Any
    name: str
    currency: str
    worth: int
    board: int  # 1 or 2, where there are two


class Question(TypedDict, total=False):
    """What only the table can know about real cards."""

    player: int  # whose hand it is about
    verb: Verb  # that answers it
    low: bool  # in stud, whether the lowest cards go first
    pot: int  # at a showdown: the first undecided one, from 0
    pots: int
    amount: int
    high: list[int] | None  # its winners, where those are known already
    low_known: bool
    half: str  # what wins the other half, where pots are split: `low`, `spade` or `other-half`
    board: int  # 1 or 2, where there are two. The pots are then counted for this board


class View(TypedDict, total=False):
    """All that one seat may know. The keys from `phase` on come with a round."""

    game: str
    settings: Settings
    round: int  # how many have begun tonight
    ended: bool
    names: list[str]
    computers: list[int]  # by player: the level of the computer that plays the seat, or 0
    seats: list[int]
    dealer: int | None  # of the round in play, or else of the next
    totals: list[int]  # chips in front of each player, or points
    pot: int
    phase: Phase
    turn: int | None
    order: list[int]  # who was dealt in, from the dealer's left
    real: bool  # whether the cards are
    hands: list[list[int]]
    board: list[int]
    bets: list[int]
    question: Question
    live: list[int]  # poker
    blinds: list[int | None]
    street: int
    last_street: bool
    contributions: list[int]
    to_deal: list[tuple[str, int]]  # what a table with real cards has to do now, and how many
    terms: dict[str, str]  # the game's own words for kinds of event, just now
    drawn: list[int | None]
    step: int  # recipes: the one in play, counted from 0
    face_up: list[list[bool]]  # for each card of each hand
    wild: list[int]  # the ranks that are wild just now, as far as Oya knows
    boards: list[list[int]]  # with blinds: the board, and any second one
    carry: int  # blackjack
    stakes: list[list[int]]  # Three Card Poker
    played: list[int]
    melds: list[list[int]]  # the rummies
    stock: int
    callers: list[int]  # who may call the discard if they have the cards, by priority
    hand_size: int
    changes: list[int]  # the score pad and free chips


class Beaten(TypedDict):
    """The best hand that lost, and why."""

    player: int
    value: Value
    by: str  # `kind`, `rank`, `kicker`, `suit`, `spade` or `total`
    ranks: list[int]  # the winner's and loser's first that differ, if ranks decide


class Award(TypedDict, total=False):
    """A pot, or its high or low half."""

    pot: int  # 0 for the main pot
    amount: int  # of the whole pot
    players: list[int]  # who could win it
    half: str  # empty for a whole pot, or else one of its game's `halves`, such as `high` or `low`
    board: int  # 1 or 2, where there are two
    shares: list[tuple[int, int]]  # each winner and their chips
    value: Value  # the winners' hand, if it was shown
    beaten: Beaten
    mucked: list[int]
    unopposed: bool  # everyone else folded


class Payment(TypedDict, total=False):
    """What one player came out of a round with, in a game without pots."""

    player: int
    change: int
    role: Literal["dealer", "folded", "out", "gin"]
    cards: list[int]
    value: Value
    times: int  # what their hand multiplied the stake by
    tie: bool
    parts: list[tuple[str, int]]  # the named sums that it is made of
    ranks: list[int]  # left in hand
    factors: list[int]  # their points, and what those are multiplied by


class Outcome(TypedDict, total=False):
    changes: list[int]  # by player
    awards: list[Award]
    payments: list[Payment]
    carried: int
    lowest_wins: bool  # so a change is the better for being less
    qualifies: bool  # the bank, in Three Card Poker


class Field(TypedDict):
    """A tournament's."""

    left: int
    entrants: int
    average: int  # stack
    pool: int  # in cents or yen


class Standings(TypedDict):
    cash: list[Cash]  # empty if no chips are at stake
    running: list[Contest]  # the match and the tournament that are not over
    finished: list[Contest]
    currency: str  # its sign, or empty
    accounts: list[Account]  # chips and prizes together. Empty without a currency or a buy-in
    owed: list[int]  # by player: what people settle among themselves, rounded. It sums to zero
    rounded_to: int  # the step, in cents or yen, if rounding to it changed what anyone owes
    uncounted: list[int]  # players whose real stacks the payments are waiting for
    miscount: int  # once all are counted, by how much the stacks are over what was bought
