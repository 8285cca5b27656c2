"""A house game's recipe as a form: a row for each step, and a preview of the deal."""

from dataclasses import dataclass, field
from typing import Any

from oya_engine.cards import JOKER
from oya_engine.deck import Dice
from oya_engine.games import BET, EXCHANGE
from oya_engine.games.recipes.reading import FOLLOW_QUEEN, NONE, RANKS, SETTINGS, read_recipe
from oya_engine.games.recipes.recipe import check_playable, thrown_in
from oya_engine.refusal import Refused
from oya_host.web.forms.fields import Fields, whole_number
from oya_host.words import PageWords
from oya_table.text.recipes import rules_text, step_text

KINDS = ("down", "up", "common", BET, EXCHANGE, "discard")


def recipe_from(fields: Fields) -> dict[str, str]:
    """The field `act` names any button that was pressed, and then its row."""
    rows = zip(fields.texts("step"), fields.texts("count"), strict=False)
    steps = [kind if kind in (BET, EXCHANGE) else f"{kind} {count}" for kind, count in rows]
    act, _, place = fields.text("act").partition(" ")
    at = whole_number(place or "0")
    if act == "remove" and 0 <= at < len(steps) and len(steps) > 1:
        del steps[at]
    elif act == "add" and 0 <= at < len(steps):
        steps.insert(at + 1, "down 1" if steps[at] == BET else BET)
    answer = {setting.name: fields.text(setting.name) for setting in SETTINGS}
    wild = [rank for rank in RANKS if rank in fields.texts("wild")]
    follows = FOLLOW_QUEEN in fields.texts("wild")
    return answer | {
        "play": ", ".join(steps),
        "wild": FOLLOW_QUEEN if follows else "-".join(wild) or NONE,
    }


def rows_of(play: str) -> list[tuple[str, str]]:
    """Each step's kind and its number, which may not be one that can be played."""
    return [(kind, count) for kind, _, count in (step.partition(" ") for step in play.split(", "))]


@dataclass
class Moment:
    """One player's cards and the board, after a step of a sample deal."""

    told: str
    down: list[int]
    up: list[int]
    board: list[int]


@dataclass
class Preview:
    moments: list[Moment] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    seats: int = 0


def preview_of(answer: dict[str, Any], words: PageWords) -> Preview | None:
    """None for a recipe that cannot be played. The form says why."""
    try:
        recipe = read_recipe([answer[setting.name] for setting in SETTINGS])
        check_playable(recipe)
    except Refused:
        return None
    dice, pack = Dice(b"preview"), list(range(recipe.lowest_card, JOKER))
    preview = Preview([], rules_text(words, recipe), recipe.seats[0])
    now = Moment("", [], [], [])
    for step in recipe.script:
        down, up, board = list(now.down), list(now.up), list(now.board)
        if isinstance(step, str):
            for _ in range(thrown_in(step)):
                (down or up).pop()
        else:
            for cards, count in zip((down, up, board), step, strict=True):
                cards += [dice.pick(pack) for _ in range(count)]
        now = Moment(step_text(words, step), down, up, board)
        preview.moments.append(now)
    return preview
