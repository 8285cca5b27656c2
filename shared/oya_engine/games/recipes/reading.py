"""A recipe's settings: what they mean, and whether a game can be played from them."""

from collections.abc import Sequence
from typing import Any

from oya_engine.cards import JOKER, card_of
from oya_engine.games import AFTER_TITLE, BET, EXCHANGE, HOUSE, Setting
from oya_engine.refusal import require
from oya_engine.shapes import Deal

from .recipe import DISCARD, Counts, Recipe, counts_of

MOST_STEPS, MOST_OWN, MOST_COMMON = 30, 13, 10  # the limits on a recipe's size
MOST_TITLE = 60  # bytes, as for a person's name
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
    if len(words) != 2 or not _is_a_count(words[1]):
        return ""
    count = int(words[1])
    steps: dict[str, Deal | str] = {
        "down": Deal(count, 0, 0),
        "up": Deal(0, count, 0),
        "common": Deal(0, 0, count),
        DISCARD: " ".join(words),
    }
    return steps.get(words[0], "")


def _is_a_count(word: str) -> bool:
    """From 1 to 99, in plain digits."""
    return len(word) <= 2 and word[0] in "123456789" and word[-1] in "0123456789"


def ranks_of(text: str) -> tuple[int, ...]:
    """The ranks that a `wild` or an `extra` names. `3-9` is the threes and the nines."""
    if text in (NONE, FOLLOW_QUEEN):
        return ()
    names = text.split("-")
    for name in names:
        require(len(name) == 1 and name in RANKS and names.count(name) == 1, "recipe-wild")
    return tuple([RANKS.index(name) for name in names])


def read_recipe(values: Sequence[str]) -> Recipe:
    """From the values of `SETTINGS`. It refuses those that contradict each other."""
    for (name, default, allowed), value in zip(SETTINGS, values):
        fits = value in allowed if allowed else isinstance(value, str)
        require(fits, "setting", name, default, allowed)
    play, wins, use, wild, extra, pack, forced = values
    script, wild_ranks = steps_of(play), ranks_of(wild)
    _check_no_clash(wins, use, wild, extra, pack)
    counts = down, up, common, thrown = counts_of(script)
    lowest_card = card_of(_SIX, 0) if pack == "short" else 0
    most = _MOST_SEATS_WITH_EXCHANGE if EXCHANGE in script else _MOST_SEATS
    seats = [min(most, (JOKER - lowest_card - n * common) // (down + up)) for n in (1, 2)]
    return Recipe(
        tuple(values), script, counts, wins, use == "two", pack == "short", forced == "blinds",
        wild == FOLLOW_QUEEN, wild_ranks, ranks_of(extra), lowest_card, down + up - thrown,
        tuple(seats), _fault_in(counts, wins, use, wild, extra),
    )  # fmt: skip


def _check_no_clash(wins: str, use: str, wild: str, extra: str, pack: str) -> None:
    if wild != NONE:
        require(pack != "short", "recipe-clash", "wild", wild, "pack", pack)
        require(wins in ("high", "high-spade"), "recipe-clash", "wild", wild, "wins", wins)
    if wins == "badugi":
        require(use != "two", "recipe-clash", "use", use, "wins", wins)
        require(extra == NONE, "recipe-clash", "extra", extra, "wins", wins)
    if pack == "short" and extra != NONE:
        require(RANKS.index(extra) >= _SIX, "recipe-clash", "extra", extra, "pack", pack)


def _fault_in(counts: Counts, wins: str, use: str, wild: str, extra: str) -> tuple[Any, ...]:
    down, up, common, thrown = counts
    held = down + up - thrown
    if wins == "badugi":
        if held != 4 or common:
            return "recipe-badugi", held, common
    elif use == "two":
        if held < 2 or common < 3:
            return "recipe-two", held, common
    elif held + common < 5:
        return "recipe-five", held + common
    if extra != NONE and not up:
        return "recipe-needs", "extra", extra, "up"
    if wild == FOLLOW_QUEEN and not up:
        return "recipe-needs", "wild", wild, "up"
    return ("recipe-needs", "wins", wins, "down") if wins == "high-spade" and not down else ()
