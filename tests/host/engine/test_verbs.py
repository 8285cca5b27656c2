"""Entries are played by methods that are looked up by name, which the type checker cannot follow.

These tests tie those names to the `Verb` type, so that renaming either side fails at once.
"""

import subprocess
import sys
from typing import get_args

import pytest

from oya_engine import schedule_changes, table_changes
from oya_engine.accounts import entries
from oya_engine.data import Verb
from oya_engine.games import imported, spec_of
from oya_engine.games.every import NAMES
from oya_engine.games.recipes import bounty
from oya_engine.games.recipes import changes as recipe_changes
from oya_engine.night import VERBS, Night, _path_to_change
from support.paths import ROOT

POKER = "check call bet fold drop next finish shows board muck win"
STUD = POKER + " first bring-in"
HOLDEM = POKER + " straddle"
DRAW = POKER + " stand draw"
MELDING = "draw claim meld layoff discard out gin left shows"
MOVES = {
    "stud": STUD,
    "razz": STUD,
    "stud8": STUD,
    "holdem": HOLDEM,
    "omaha": HOLDEM,
    "omaha8": HOLDEM,
    "draw": DRAW,
    "draw-first": DRAW,
    "blackjack": "bet hit feint stand has shows",
    "three-card": "bet play fold qualifies versus kind colours shows",
    "rummy": MELDING + " take",
    "seven-bridge": MELDING,
    "pineapple": HOLDEM + " stand draw discard run board2",
    "baseball": STUD,
    "any-poker": HOLDEM + " first showdown",
    "score": "score",
    "free": "put collect pay done",
}
OF_THE_NIGHT_ITSELF = {"round", "result", "void"}
ONLY_A_CHOICE = {"show"}  # The table records it as a `shows` entry, with the cards.


def verbs_played_by(holder):
    names = [name.removeprefix("do_") for name in dir(holder) if name.startswith("do_")]
    return [name.replace("_", "-") for name in names]


def moves_of(game):
    return verbs_played_by(spec_of(game).rules(has_extras=game == "pineapple"))


@pytest.mark.parametrize("game", [*NAMES, "pineapple", "baseball", "any-poker"])
def test_a_game_has_a_method_for_each_of_its_moves_and_no_other(game):
    assert sorted(moves_of(game)) == sorted(MOVES[game].split())


def test_each_change_to_the_table_has_one_function_which_the_night_finds():
    changes = VERBS - OF_THE_NIGHT_ITSELF
    files = (table_changes, schedule_changes, entries, recipe_changes, bounty)
    assert sorted(verb for file in files for verb in verbs_played_by(file)) == sorted(changes)
    for verb in changes:
        assert imported(_path_to_change(verb)).__name__ == "do_" + verb.replace("-", "_")


@pytest.mark.parametrize("verb", sorted(OF_THE_NIGHT_ITSELF))
def test_the_night_has_a_method_to_start_or_end_a_round(verb):
    assert callable(getattr(Night, "_" + verb))


def test_the_verb_type_lists_exactly_the_verbs_that_are_played():
    moves = {verb for game in MOVES for verb in moves_of(game)}
    assert sorted(get_args(Verb)) == sorted([*moves, *VERBS, *ONLY_A_CHOICE])


BOT = """\
from oya_bots.seat import Decision, Seat
from oya_engine.night import Night
def decide(seat: Seat, night: Night) -> Decision:
    print("{verb}" in seat.choices)
    print("{verb}" not in night.choices(0))
    print(seat.choices["{verb}"])
    print(seat.choices.get("{verb}"))
    print(seat.moves[0][0] == "{verb}")
    return ("{verb}",), {{}}
"""


def test_the_type_checker_finds_a_misspelt_verb_in_a_bot(tmp_path):
    paths = [tmp_path / "fold.py", tmp_path / "fodl.py"]
    for path in paths:
        path.write_text(BOT.format(verb=path.stem), "utf-8")
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, *paths]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    lines = [line for line, text in enumerate(BOT.splitlines(), 1) if "{verb}" in text]
    assert [line for line in lines if f"fodl.py:{line}: error" not in output] == []
    assert "fold.py" not in output
