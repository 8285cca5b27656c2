"""The worked hands. Each is a record in steps, which the engine plays up to the step on show."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from oya_engine.night import Night
from oya_host.formats.record import read_record
from oya_host.words import PageWords

from . import questions
from .questions import Question
from .scenes import Row, Scene, poker_rows

_PLAYER, _DEALER = 0, 1  # in Three Card Poker


class Step(NamedTuple):
    """Its text is the catalogue's line `study.GAME_NAME`."""

    name: str
    lines: str = ""  # of the record, parted by semicolons
    ask: Callable[[Night, PageWords], Question] | None = None


def _hand(night: Night, player: int) -> list[int]:
    assert night.round
    return night.round.hands[player]


def _dealer_qualifies(night: Night, words: PageWords) -> Question:
    return questions.does_qualify(_hand(night, _DEALER), words)


def _player_or_dealer(night: Night, words: PageWords) -> Question:
    return questions.which_wins(_hand(night, _PLAYER), _hand(night, _DEALER), words)


_ALL_CHECK = "A check; B check; C check; D check"
HANDS = {
    "stud": (
        Step(
            "third",
            "game stud; players A B C D; round; cards A Ah As 2c Kh Ks 4d Ad; "
            "cards B Qh Jh 7h 5h 3h Tc 6s; cards C 8d 8c 9c 9d 8s 3d 9s; "
            "cards D Td Ts Jc 6d 4s Qc 2d",
            questions.who_is_first,
        ),
        Step("complete", "A bring-in; B raise 10; C call; D call"),
        Step("fourth", "A call", questions.who_is_first),
        Step("fifth", "C check; D check; A check; B check", questions.who_is_first),
        Step("sixth", _ALL_CHECK, questions.who_is_first),
        Step("seventh", _ALL_CHECK, partial(questions.best_five, player=0)),
        Step("flush", "", partial(questions.best_five, player=1)),
        Step("eights", "", partial(questions.best_five, player=2)),
        Step("showdown", _ALL_CHECK),
    ),
    "holdem": (
        Step(
            "blinds",
            "game holdem; players A B C; round; cards A 7c 2d; cards B Kh Qh; cards C As Jd; "
            "board Jh 8h 3c 2s 5h",
        ),
        Step("raise", "C raise 30; A fold"),
        Step("flop", "B call"),
        Step("draw", "B check; C bet 25"),
        Step("turn", "B call"),
        Step("river", "B check; C check", partial(questions.best_five, player=1)),
        Step("kickers", "", partial(questions.best_five, player=2)),
        Step("showdown", "B bet 60; C call"),
    ),
    "three-card": (
        Step(
            "ante",
            "game three-card; players A B; round; cards A 7s 8h 9d; cards B Qc 6c 2c; A bet 1",
        ),
        Step("play", "A play", _dealer_qualifies),
        Step("compare", "", _player_or_dealer),
        Step("paid"),
    ),
}


def worked_scene(game: str, at: int, words: PageWords) -> Scene:
    steps, night = HANDS[game], Night()
    lines = [line for step in steps[: at + 1] for line in step.lines.split("; ")]
    list(read_record(lines, night))  # Reading a record plays it.
    step, scene = steps[at], Scene()
    if game == "three-card":
        seen = night.view(_PLAYER)["hands"]
        scene.rows = [Row(words("study.you"), seen[_PLAYER])]
        scene.rows.append(Row(words("study.dealer"), seen[_DEALER]))
        scene.stakes = _stakes(night, words) if step is steps[-1] else []
    else:
        scene.rows, scene.pot = poker_rows(night, words, True), _pot(night)
    scene.text = words(f"study.{game}_{step.name}", *questions.names_in(words))
    scene.question = step.ask(night, words) if step.ask else None
    return scene


def _pot(night: Night) -> int:
    assert night.round
    if night.in_round:
        return night.view()["pot"]
    return sum(award["amount"] for award in night.round.outcome()["awards"])


def _stakes(night: Night, words: PageWords) -> list[tuple[str, int, int]]:
    """What comes back includes the stake itself. The Bonus has no stake of its own."""
    round_: Any = night.round
    ante, _, _ = round_.stakes[_PLAYER]
    stakes = []
    for part, won in round_.lines[_PLAYER]:
        staked = 0 if part == "bonus" else ante
        stakes.append((words(f"page.part_{part}"), staked, staked + won))
    return stakes
