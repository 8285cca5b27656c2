"""A recipe's settings: what they mean, and whether a game can be played from them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from oya_engine.cards import JOKER, card_of
from oya_engine.games import AFTER_TITLE, BET, EXCHANGE, HOUSE, Setting
from oya_engine.refusal import require
from oya_engine.shapes import Deal

MOST_STEPS, MOST_OWN, MOST_COMMON = 30, 13, 10  # the limits on a recipe's size
MOST_EXCHANGED = 5
MOST_TITLE = 60  # bytes, as for a person's name
DISCARD = "discard"  # In a script, this step keeps its words, as in `discard 2`.
NONE, FOLLOW_QUEEN = "none", "follow-queen"
RANKS = "23456789TJQKA"
_SIX = 4  # the lowest rank of a short pack
_MOST_SEATS, _MOST_SEATS_WITH_EXCHANGE = 10, 8

HOLDEM_PLAY = "down 2, bet, common 3, bet, common 1, bet, common 1, bet"
# Those that list no choices are text, which `steps_of` and `ranks_of` read.
SETTINGS = (
    Setting("play", HOLDEM_PLAY, ()),
    Setting("wins", "high", ("high", "low", "deuce-low", "badugi", "high-low", "high-spade")),
    Setting("use", "any", ("any", "two")),
    Setting("wild", NONE, ()),
    Setting("extra", NONE, (NONE,) + tuple(RANKS)),
    Setting("pack", "full", ("full", "short")),
    Setting("forced", "blinds", ("blinds", "antes")),
)


def house_name(title: str, values: Sequence[str]) -> str:
    """A house game's name spells out its recipe, so whatever names the game also holds it whole.

    It reads like `Anaconda: down 7, discard 2, bet; forced antes`. Defaults are left out.
    """
    require(len(title.encode()) <= MOST_TITLE, "recipe-title", MOST_TITLE)
    parts = [values[0]]
    for setting, value in zip(SETTINGS[1:], values[1:]):
        if value != setting.default:
            parts.append(f"{setting.name} {value}")
    name = (title or HOUSE) + AFTER_TITLE + "; ".join(parts)
    return HOUSE if name == HOUSE + AFTER_TITLE + HOLDEM_PLAY else name


def settings_in(name: str) -> dict[Any, Any]:
    """The settings that a house game's name spells out."""
    if name == HOUSE:
        return {}
    play, *others = name.rpartition(AFTER_TITLE)[2].split("; ")
    settings = {"play": play}
    for other in others:
        setting, _, value = other.partition(" ")
        settings[setting] = value
    return settings


class Counts(NamedTuple):
    """The cards that some steps deal to one player and to the board, and that each throws away."""

    down: int
    up: int
    common: int
    thrown: int


def steps_of(play: str) -> tuple[Deal | str, ...]:
    """The script that a `play` spells. A step that cannot be taken is refused by its number."""
    texts = play.split(",")
    require(len(texts) <= MOST_STEPS, "recipe-steps", MOST_STEPS)
    steps: list[Deal | str] = []
    for number, text in enumerate(texts, 1):
        step, named = _step_of(text.split()), (number, text.strip())
        require(step, "step-unknown", *named)
        steps.append(step)
        down, up, common, thrown = counts_of(steps)
        require(down + up <= MOST_OWN, "step-own", number, text.strip(), MOST_OWN)
        require(common <= MOST_COMMON, "step-common", number, text.strip(), MOST_COMMON)
        require(down + up or not isinstance(step, str), "step-early", *named)
        require(down + up > thrown or not thrown, "step-empties", *named)
    require(BET in steps, "recipe-no-bet")
    return tuple(steps)


def _step_of(words: list[str]) -> Deal | str:
    """It is empty if the words are no step."""
    if words in ([BET], [EXCHANGE]):
        return words[0]
    if len(words) != 2 or words[1] not in [str(count) for count in range(1, JOKER + 1)]:
        return ""
    count = int(words[1])
    steps: dict[str, Deal | str] = {
        "down": Deal(count, 0, 0),
        "up": Deal(0, count, 0),
        "common": Deal(0, 0, count),
        DISCARD: " ".join(words),
    }
    return steps.get(words[0], "")


def thrown_in(step: Deal | str) -> int:
    """How many cards a `discard` step takes from each player. For any other step it is 0."""
    return int(step.split()[1]) if isinstance(step, str) and step.startswith(DISCARD) else 0


def counts_of(steps: Sequence[Deal | str]) -> Counts:
    down = up = common = thrown = 0
    for step in steps:
        if isinstance(step, str):
            thrown += thrown_in(step)
        else:
            down, up, common = down + step.down, up + step.up, common + step.board
    return Counts(down, up, common, thrown)


def ranks_of(text: str) -> tuple[int, ...]:
    """The ranks that a `wild` or an `extra` names. `3-9` is the threes and the nines."""
    if text in (NONE, FOLLOW_QUEEN):
        return ()
    names = text.split("-")
    for name in names:
        require(len(name) == 1 and name in RANKS and names.count(name) == 1, "recipe-wild")
    return tuple([RANKS.index(name) for name in names])


class Recipe:
    """It refuses settings that contradict each other. `check` adds those that the steps rule out.

    The two are apart because settings change one at a time: badugi needs both a `play` of four
    cards and its own `wins`, and one of them has to come first.
    """

    def __init__(self, values: tuple[str, ...]) -> None:
        self.values = values  # in the order of `SETTINGS`
        for (name, default, allowed), value in zip(SETTINGS, values):
            fits = value in allowed if allowed else isinstance(value, str)
            require(fits, "setting", name, default, allowed)
        play, self.wins, use, wild, extra, pack, forced = values
        self.script = steps_of(play)
        self.counts = counts_of(self.script)
        self.uses_two, self.short = use == "two", pack == "short"
        self.has_blinds, self.follows_queen = forced == "blinds", wild == FOLLOW_QUEEN
        self.wild, self.extra = ranks_of(wild), ranks_of(extra)
        self.lowest_card = card_of(_SIX, 0) if self.short else 0
        if wild != NONE:
            require(not self.short, "recipe-clash", "wild", wild, "pack", pack)
            is_high = self.wins in ("high", "high-spade")
            require(is_high, "recipe-clash", "wild", wild, "wins", self.wins)
        if self.wins == "badugi":
            require(not self.uses_two, "recipe-clash", "use", use, "wins", self.wins)
            require(not self.extra, "recipe-clash", "extra", extra, "wins", self.wins)
        if self.short and self.extra:
            require(self.extra[0] >= _SIX, "recipe-clash", "extra", extra, "pack", pack)

    def held(self) -> int:
        """How many cards each player ends with, apart from any extra ones."""
        return self.counts.down + self.counts.up - self.counts.thrown

    def seats(self, boards: int = 1) -> int:
        down, up, common, _ = self.counts
        most = _MOST_SEATS_WITH_EXCHANGE if EXCHANGE in self.script else _MOST_SEATS
        return min(most, (JOKER - self.lowest_card - boards * common) // (down + up))

    def check(self) -> None:
        held, (down, up, common, _) = self.held(), self.counts
        if self.wins == "badugi":
            require(held == 4 and not common, "recipe-badugi", held, common)
        elif self.uses_two:
            require(held >= 2 and common >= 3, "recipe-two", held, common)
        else:
            require(held + common >= 5, "recipe-five", held + common)
        for rank in self.extra:
            require(up, "recipe-needs", "extra", RANKS[rank], "up")
        require(up or not self.follows_queen, "recipe-needs", "wild", FOLLOW_QUEEN, "up")
        require(down or self.wins != "high-spade", "recipe-needs", "wins", self.wins, "down")
