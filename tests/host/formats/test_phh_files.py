"""Files of many PHH hands, and what the commands make of one."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oya_host.cli import app
from support.paths import SAMPLES

CASH = (SAMPLES / "cash.phhs").read_text(encoding="utf-8")
CENTS, STRADDLE, POST = CASH.split("\n\n")
TOTALS = {
    1: {"Ann": 19.85, "Ben": 48.85, "Cho": 50.75},
    2: {"Ben": 199, "Cho": 188, "Ann": 170},
    7: {"Cho": 199, "Ann": 203, "Dee": 78},
}


@pytest.fixture
def oya(tmp_path, monkeypatch):
    def run(text, command, *options, name="a.phhs"):
        monkeypatch.chdir(tmp_path)
        Path(name).write_bytes(text.encode(errors="surrogateescape"))
        return CliRunner().invoke(app, [command, name, *options])

    return run


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("text", [CASH, "\ufeff" + CASH.replace("\n", " \r\n")])
def test_each_hand_gets_a_json_line_with_its_number(oya, text):
    done = oya(text, "replay", "--json")
    assert done.exit_code == 0
    assert lines_of(done) == [
        {"file": "a.phhs", "hand": hand, "totals": TOTALS[hand]} | rest
        for hand, rest in (
            (1, {"pot": 0, "dealer": "Ann", "turn": None}),
            (2, {"pot": 43, "dealer": "Ann", "turn": "Cho"}),
            (7, {"pot": 0, "dealer": "Cho", "turn": None}),
        )
    ]


@pytest.mark.parametrize(
    ("old", "new", "reason", "line"),
    [
        ("p2 cbr 12", "p3 cbr 12", "it is Cho's turn", 17),
        ("[1, 2, 4]", "[1, 2 4]", "not valid TOML", 14),
        ("[2]\nvariant = 'NT'", "[2]", "variant is missing", 11),
        ("\n[2]", "\n[2", "not valid TOML", 11),
        ("'Ben', 'Cho', 'Ann'", "'B\udce9n', 'Cho', 'Ann'", "not UTF-8", 18),
    ],
)
def test_a_fault_costs_only_its_own_hand(oya, old, new, reason, line):
    done = oya(CASH.replace(old, new), "replay", "--json")
    before, refused, after = lines_of(done)
    assert (done.exit_code, before["totals"], after["totals"]) == (1, TOTALS[1], TOTALS[7])
    assert (refused["hand"], refused["line"]) == (2, line) and reason in refused["error"]


def test_a_person_is_told_each_hand_and_each_refusal(oya):
    done = oya(CASH.replace("[200, 200, 200]", "[200, 0, 200]"), "replay")
    assert done.exit_code == 1
    assert done.stdout.startswith("-- Hand 1 --\nStacks: Ann 20.10, Ben 49.35, Cho 50.00\n")
    assert "Cho raises to 1.75" in done.stdout and "-- Hand 7 --" in done.stdout
    assert done.stderr.startswith("oya: a.phhs: hand 2: line 16: starting_stacks must be over 0")


@pytest.mark.parametrize(
    ("text", "name", "reason"), [(CASH, "a.phh", "need a .phhs file"), ("", "a.phhs", "no hand")]
)
def test_a_file_of_the_wrong_shape_is_refused(oya, text, name, reason):
    done = oya(text, "replay", "--json", name=name)
    (refused,) = lines_of(done)
    assert done.exit_code == 1 and reason in refused["error"]


@pytest.mark.parametrize(
    ("text", "line", "hand"), [(STRADDLE, "Ann straddle", 2), (POST, "Dee post", 7)]
)
def test_a_hand_that_oya_could_have_dealt_becomes_a_record(oya, text, line, hand):
    assert oya(text, "export", "--out", "hand.oya").exit_code == 0
    record = Path("hand.oya").read_text(encoding="utf-8")
    assert line in record
    assert lines_of(oya(record, "replay", "--json", name="b.oya"))[0]["totals"] == TOTALS[hand]


def test_a_result_that_halves_a_chip_is_replayed_in_cents_and_exported_in_chips(oya):
    streets = "".join(f"'d db {cards}', 'p2 cc', 'p3 cc', " for cards in ("AsKsQs", "Js", "Ts"))
    text = POST.replace("'p2 cbr 8', 'p3 f'", f"'p2 cc', {streets}'p2 sm 2c3c', 'p3 sm 2d3d'")
    text += "finishing_stacks = [199, 200.5, 80.5]"
    (replayed,) = lines_of(oya(text, "replay", "--json"))
    assert replayed["totals"] == {"Cho": 199, "Ann": 200.5, "Dee": 80.5}
    oya(text, "export", "--out", "hand.oya")
    (replayed,) = lines_of(oya(Path("hand.oya").read_text("utf-8"), "replay", "--json", name="b"))
    assert replayed["totals"] == {"Cho": 199, "Ann": 201, "Dee": 80}


def test_a_hint_follows_a_straddle(oya):
    (hint,) = lines_of(oya(STRADDLE, "hint", "--json"))
    assert hint["player"] == "Cho" and hint["move"] != "fold"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CASH, "has many hands"),
        (CENTS, "in cents"),
        (STRADDLE.replace("[200, 200, 200]", "[200, inf, 200]"), "unknown stacks"),
        (STRADDLE.replace("[1, 2, 4]", "[1, 2, 5]"), "no setting of Oya's"),
        (POST.replace("[0, 0, 0]", "[0, 0, 3]"), "no setting of Oya's"),
    ],
)
def test_other_hands_are_only_for_replay(oya, text, reason):
    done = oya(text, "hint", "--json")
    assert done.exit_code == 1 and reason in lines_of(done)[0]["error"]
