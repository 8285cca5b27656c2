"""Records of recipes and extras: worked hands, the round trip, and how they are told."""

import json
import re

import pytest
from typer.testing import CliRunner

from oya_engine.cards import UNKNOWN
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import Night
from oya_host.cli import app
from oya_host.errors import OyaError
from oya_host.formats.record import read_record, write_record
from oya_host.judge import verdict
from oya_host.season.trace import Trace
from oya_host.story import Story, prose, tell
from oya_table.storage.codec import pack_step, unpack_steps
from random_moves import Chance
from random_recipes import recipe_night
from support.paths import ROOT

_, *_PARTS = re.split(r"=== (.*)\n", (ROOT / "tests/host/samples/recipes.txt").read_text("utf-8"))
CASES = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
GAMES = [*RECIPE_NAMES, "holdem", "holdem", "omaha8", *["house"] * 45]


def replayed(lines):
    night, trace = Night(), Trace()
    for entry in read_record(lines, night):
        trace.note(entry, night)
    return night, trace


def told(record):
    stories = [item for item in tell(read_record(record.splitlines())) if isinstance(item, Story)]
    return "\n".join(line for story in stories for line in prose.story_lines(story))


@pytest.mark.parametrize("title", CASES)
def test_a_worked_case(title):
    night, _ = replayed(CASES[title].splitlines())
    wanted = dict(re.findall(r"^#> (\w+) (.*)$", CASES[title], re.M))
    totals = zip(night.names, night.totals(), strict=True)
    assert " ".join(f"{name}={chips}" for name, chips in totals) == wanted["totals"]
    assert (night.in_round, night.pot, night.names[night.dealer]) == (False, 0, wanted["dealer"])


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_a_night_survives_the_round_trip_and_its_public_record_hides_cards(seed, game):
    night, entries, seen = Night(), [], []
    for entry in recipe_night(night, Chance(seed), game, real=seed % 5 == 4):
        entries.append(entry)
        seen += [set()] if entry[0] == "round" else []
        if night.round:
            view = night.view()
            for cards in view["hands"] + view.get("boards", []) + night.round.turned_up():
                seen[-1].update(cards)
    assert unpack_steps(pack_step(entries))[0] == [entries]
    secret, public = [*write_record(entries, secrets=True)], [*write_record(entries)]
    assert [*read_record(secret)] == entries
    again, trace = replayed(public)
    assert again.totals() == night.totals()
    assert trace.steps == replayed(secret)[1].steps
    rounds = [entry[2] for entry in read_record(public) if entry[0] == "round"]
    for lists, cards_seen in zip(rounds, seen, strict=True):
        assert {card for cards in lists or [] for card in cards or []} <= cards_seen | {UNKNOWN}
    assert told("".join(public)).count("Result:") == night.rounds


def test_a_result_says_what_each_wild_card_stood_for():
    record = "game deuces-wild;players A B;round;cards A 2c 2d Ah Kh Th;cards B 3c 3d 3h 3s 2h"
    record += ";A check;B check;A stand;B stand;A check;B check"
    text = told(record.replace(";", "\n"))
    assert "B wins 2 with five threes, with 2h as three (3s 3h 3d 3c 2h)" in text
    assert "a royal flush, with 2d as queen and 2c as jack (Ah Kh 2d 2c Th)" in text


TWO_RUNS = """game holdem
players A B
chips 50
set twice ask
round
cards A Ah Ad
cards B Kh Kd
board 2c 7d 9s 3h 4h
board2 Ks 5c
B call
A check
A bet 40
B call
run twice
"""


def test_a_result_tells_each_board():
    text = told(TWO_RUNS)
    assert "Boards: 2c 7d 9s 3h 4h and 2c 7d 9s Ks 5c" in text
    assert "Pot of 100, board 1: A wins 50 with a pair of aces" in text
    assert "Pot of 100, board 2: B wins 50 with three kings" in text


def oya(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments])
    assert result.exit_code == 0, (result.output, result.exception)
    return result.output


def test_the_export_gives_each_board_and_its_winner(tmp_path):
    (tmp_path / "a.oya").write_text(TWO_RUNS)
    oya("export", tmp_path / "a.oya", "--out", tmp_path / "a.json")
    (round_,) = json.loads((tmp_path / "a.json").read_text("utf-8"))["rounds"]
    assert round_["board2"] == ["2c", "7d", "9s", "Ks", "5c"]
    (pot,) = round_["pots"]
    assert [(won["name"], won["chips"], won["board"]) for won in pot["winners"]] == [
        ("A", 50, 1),
        ("B", 50, 2),
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_worked_case_has_a_report(tmp_path, language):
    for title, record in CASES.items():
        (tmp_path / "a.oya").write_text(record)
        page = tmp_path / f"{title}.html"
        oya("report", tmp_path / "a.oya", "--language", language, "--out", page)
        has_second = {"en": "Board 2", "ja": "ボード2"}[language] in page.read_text("utf-8")
        assert has_second == ("board2" in record)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ('set play "down 2, flop 3, bet"', "line 3: step 2 of play, 'flop 3', is not a step"),
        ("set play down 5, bet", "write 'set play \"STEP, STEP...\"'"),
        ("set wild 2;set pack short", "line 4: 'wild 2' cannot be played with 'pack short'"),
        ("set wins badugi;round", "line 4: 'wins badugi' needs 4 own cards"),
        ("set pack short;round;cards A 2c", "line 5: this game is played without 2c"),
    ],
)
def test_a_refusal_names_the_step_or_setting(lines, reason):
    with pytest.raises(OyaError, match=re.escape(reason)):
        replayed(f"game house;players A B;{lines}".split(";"))


def test_a_player_may_still_be_called_run():
    night, _ = replayed(["game holdem", "players Ann run", "round", "run fold"])
    assert night.totals() == [1005, 995]


def test_the_judge_takes_a_recipes_ranking():
    assert verdict("badugi", ["Ac2d3h3s", "KcQdJhTs"])[0].startswith("1. Hand 2: a badugi, K-Q-J-T")
    assert "Hand 1 wins" in verdict("short-deck", ["AhKh", "9c9d"], "9h6h7h6c")[-1]
    hands = ["7c7dAhAs3c", "KcKdKh9s3d"]
    assert "Hand 2 wins" in verdict("house", hands, "", ["play=down 5, bet"])[-1]
    assert "Hand 1 wins" in verdict("house", hands, "", ["play=down 5, bet", "wild=7"])[-1]
    hands = ["7c7dAhAs3c4c9d", "KcKdKh9s3d4d8h"]
    assert "Hand 1 wins" in verdict("follow-the-queen", hands, follows="7")[-1]
    lines = verdict("chicago", ["7c7dAh/As3c4c9d", "KcKd2s/9s3d4d8h"])
    assert lines[-2:] == ["  1. Hand 2: the two of spades (2s)", "  Hand 1 has no spade face down"]


def test_a_bounty_is_told_with_its_cards_and_is_no_correction(tmp_path):
    record = "game holdem;players A B;set seven_deuce 20;round;cards A 7c 2d;cards B Ah Kh"
    (tmp_path / "a.oya").write_text(f"{record};B fold;A bounty".replace(";", "\n"))
    assert "A shows 7c 2d, and collects 20 as the seven" in oya("replay", tmp_path / "a.oya")
    oya("report", tmp_path / "a.oya", "--out", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "collects 20 as the seven-deuce bounty" in page and "Corrected" not in page
