"""`oya replay`, and the stories that it tells."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oya_engine.cards import UNKNOWN
from oya_engine.games.every import NAMES
from oya_host.cli import app
from oya_host.formats.record import read_record
from oya_host.formats.spelling import cards
from oya_host.story import Story, tell
from oya_host.story.prose import story_lines
from random_play import entries
from support.paths import SAMPLES

CHECKED_DOWN = ";B call;A check" + ";A check;B check" * 3
KICKER = "game holdem;players A B;round;cards A Ah Kd;cards B As Qd;board Ac 9h 7s 4d 2c"


@pytest.fixture
def replay(tmp_path, monkeypatch):
    def run(*records, options=()):
        monkeypatch.chdir(tmp_path)
        for at, record in enumerate(records):
            Path(f"{at}.oya").write_text(record.replace(";", "\n"), encoding="utf-8")
        files = [f"{at}.oya" for at in range(len(records))]
        return CliRunner().invoke(app, ["replay", *options, *files], catch_exceptions=False)

    return run


def story_of(record, **options):
    told = tell(read_record(record.split(";")), **options)
    return [item for item in told if isinstance(item, Story)][-1]


def test_json_gives_a_line_for_each_file_in_order(replay):
    started = "game stud;players A B;round;first A;A bet 10"
    done = replay(started + ";B raise 25", started, options=["--json"])
    assert done.exit_code == 1
    assert done.stdout.splitlines() == [
        '{"file": "0.oya", "error": "B must raise to 20", "line": 6}',
        '{"file": "1.oya", "totals": {"A": 989, "B": 999}, "pot": 12, "dealer": "B", "turn": "B"}',
    ]


def test_totals_are_in_seat_order_with_those_who_left_last(replay):
    done = replay("game draw;players A B C;C seat 2;A leave", options=["--json"])
    assert list(json.loads(done.stdout)["totals"]) == ["C", "B", "A"]


def test_a_missing_file_is_refused_and_the_next_still_read(replay):
    done = replay("", options=["--json", "gone.oya"])
    missing, empty = map(json.loads, done.stdout.splitlines())
    assert (done.exit_code, missing["line"], empty["totals"]) == (1, None, {})


def test_a_person_is_told_the_pot_the_five_cards_and_what_decided(replay):
    done = replay(KICKER + CHECKED_DOWN)
    assert done.exit_code == 0
    for line in (
        "Posted: A 10, B 5",
        "B calls 5",
        "Turned up: Ac 9h 7s",
        "Pot of 20: A wins 20 with a pair of aces (Ah Ac Kd 9h 7s)",
        "beats B, who has a pair of aces (As Ac Qd 9h 7s), by the kicker, king against queen",
        "Chips: A 1010, B 990",
    ):
        assert line in map(str.strip, done.stdout.splitlines())


def test_a_result_that_disagrees_stands_and_is_reported(replay):
    record = KICKER + CHECKED_DOWN + ";result A=-10 B=+10"
    summary = json.loads(replay(record, options=["--json"]).stdout)
    assert summary["totals"] == {"A": 990, "B": 1010}
    assert summary["warnings"] == [
        "round 1: the result stands at A -10, B +10, but the rules pay A +10, B -10"
    ]
    assert summary["warnings"][0] in replay(record).stdout
    assert "Warning" not in replay(KICKER + CHECKED_DOWN + ";result A=+10 B=-10").stdout


def test_what_came_before_a_refusal_is_still_told(replay):
    done = replay(KICKER + ";B call;A fold")
    assert (done.exit_code, "B calls 5" in done.stdout) == (1, True)
    assert done.stderr == "oya: 0.oya: line 8: A cannot 'fold' now, only check or bet\n"


def test_a_phh_file_is_replayed_like_a_record(replay):
    done = replay(options=[str(SAMPLES / "side-pot.phh")])
    assert "Main pot of 63: Cho wins 63 with a pair of aces" in done.stdout
    assert "Side pot 1 of 20: Ann wins 20" in done.stdout


def test_a_story_has_each_half_of_a_pot():
    story = story_of(
        "game omaha8;players A B;chips 10;round;cards A Ah 2d Qs Qc;cards B Ks Kd 9c 9s"
        ";board 3c 5d 8h Kc Js;B call"
    )
    high, low = story.outcome["awards"]
    assert (high["half"], high["shares"], high["beaten"]["by"]) == ("high", [(1, 10)], "kind")
    assert (low["half"], low["shares"], low.get("beaten")) == ("low", [(0, 10)], None)
    assert low["value"]["cards"] == cards("8h 5d 3c 2d Ah")
    assert [action.event["all_in"] for action in story.actions if action.verb == "call"] == [True]


def test_a_story_keeps_unseen_cards_out_unless_asked():
    record = "game draw-first;players A B;round;cards A 2c 3c 4c 5c 9d Ah;A draw 9d;void"
    story, secret = story_of(record), story_of(record, secrets=True)
    assert (story.hands[0].cards, story.actions[-2].details) == ([UNKNOWN] * 5, "1")
    assert (secret.hands[0].cards, secret.actions[-2].details) == (cards("2c3c4c5cAh"), "9d")


def test_points_are_told_with_their_working():
    story = story_of("game seven-bridge;players A B;round;A gin;B left 7 7 K 3")
    assert "  B's 7 7 K 3 count 53 x 3 x 2 = 318" in story_lines(story)


@pytest.mark.parametrize("game", NAMES)
def test_every_story_adds_up_and_can_be_told(game):
    for seed in range(3):
        night = list(entries(seed, game=game, rounds=2, results=seed == 1))
        stories = [item for item in tell(night) if isinstance(item, Story)]
        assert [story.number for story in stories] == [1, 2]
        for story in stories:
            assert story.computed is None
            assert ("Result" if story.changes else "Void") in "".join(story_lines(story))
            awards = story.outcome.get("awards", [])
            pots = {award["pot"]: award["amount"] for award in awards}
            assert sum(pots.values()) == sum(n for award in awards for _, n in award["shares"])


def test_a_change_of_name_in_a_round_tells_both_names():
    story = story_of("game holdem;players Ann Ben;round;Ann rename Zoe;Ben fold")
    assert "  Ann is now Zoe" in story_lines(story)


def test_a_night_with_money_ends_with_who_pays_whom(replay):
    told = replay("game ledger;players A B;money $20 for 1000 step $1;A count 1670;B count 330")
    payments = "B pays A $13\nPayments are rounded to $1\n"
    assert told.stdout.endswith("Won or lost: A +$13.40, B -$13.40\n" + payments)
