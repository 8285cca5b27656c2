"""`oya hint`, and computers in records, the report and the exports."""

import json

import pytest
from typer.testing import CliRunner

from oya_host.cli import app
from oya_host.formats.record import read_record, write_record

ACES = "game holdem\nplayers Ann Ben\nset limit fixed\nround\ncards Ben As Ah\n"


def hints(home, *texts, options=("--json",)):
    for at, text in enumerate(texts):
        (home / f"{at}.oya").write_text(text, encoding="utf-8")
    done = CliRunner().invoke(app, ["hint", *options, *(f"{at}.oya" for at in range(len(texts)))])
    return done.exit_code, done.output.splitlines()


def test_a_line_of_json_a_file_with_the_move_as_a_record_spells_it(home):
    status, (line,) = hints(home, ACES)
    told = json.loads(line)
    assert (status, told["file"], told["player"], told["move"]) == (0, "0.oya", "Ben", "raise 20")
    assert told["why"].count("would rank no. 1,") == 1 and list(told) == [
        "file",
        "player",
        "move",
        "why",
    ]
    assert hints(home, ACES, options=())[1] == [f"Ben raise 20: {told['why']}"]


def test_cards_that_the_player_cannot_see_change_nothing(home):
    others = ("", "cards Ann Kd Kc\n", "cards Ann ?? ??\nboard Ad Ac 2c 3c 4c\n")
    for seed in "123":
        _, told = hints(home, *(ACES + more for more in others), options=("--seed", seed))
        assert len({line.partition(": ")[2] for line in told}) == 1 and len(told) == 3


@pytest.mark.parametrize(
    ("record", "move"),
    [
        ("game draw-first; players A B; round; cards A 9s 9h Kd 4c 2d", "draw Kd 4c 2d"),
        ("game three-card; players A B; round; cards A Qs 6h 3d; A bet 2", "fold"),
        ("game three-card; players A B; round", "bet 4"),
        ("game blackjack; players A B; round; cards A 5s 4h; cards B Ts; A bet 2", "hit"),
        ("game rummy; players A B C; round; cards A 5c 6c 9d 9h Ks 2d Jh; board 7c", "take"),
        ("game stud; players A B; round; cards A 7c 4d 2h; cards B ?? ?? Ks", "bring-in"),
    ],
)
def test_every_family(home, record, move):
    status, (line,) = hints(home, record.replace("; ", "\n"))
    assert (status, json.loads(line)["move"]) == (0, move)


@pytest.mark.parametrize(
    ("record", "error"),
    [
        ("game holdem\nplayers Ann Ben\n", "nobody is to act"),
        ("game holdem\nplayers Ann Ben\nround\n", "Ben's cards"),
        (ACES + "cards Ann Kd Kc\nBen call\nAnn check\n", "needs the board"),
        ("game score\nplayers Ann Ben\nround\n", "score has no cards"),
        (ACES + "Ann call\n", "Ben"),
    ],
)
def test_a_file_without_an_answer_says_why_and_the_others_are_still_answered(home, record, error):
    status, told = hints(home, record, ACES)
    assert status == 1 and error in json.loads(told[0])["error"] and "move" in json.loads(told[1])


NIGHT = """game holdem
players Ann Ben Ada
Ada computer strong
hints yes
rules 1

round
cards Ann ?? ??
cards Ben ?? ??
cards Ada ?? ??
Ada fold
Ann fold
Ada move Ben 40
"""


def test_a_night_with_a_computer_is_written_as_it_was_read():
    assert "".join(write_record(read_record(NIGHT.splitlines()))) == NIGHT


def test_a_released_record_may_have_a_player_called_hints():
    entries = list(read_record("game holdem;players Ann hints;round;hints fold".split(";")))  # noqa: SIM905
    assert entries[-1] == ("fold", 1)


def test_the_report_and_the_export_mark_a_computer_and_leave_it_out_of_the_payments(home):
    (home / "n.oya").write_text(NIGHT, encoding="utf-8")
    for command in (["report", "n.oya"], ["export", "n.oya", "--format", "json"]):
        assert CliRunner().invoke(app, command).exit_code == 0
    data = json.loads((home / "n.json").read_text(encoding="utf-8"))
    assert data["computers"] == {"Ada": "strong"}
    assert data["transfers"] == [{"from": "Ann", "to": "Ben", "chips": 5}]
    assert "⚙Ada" in (home / "n.html").read_text(encoding="utf-8")
