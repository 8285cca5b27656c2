"""Reading records as people write them."""

import ast
import re
import unicodedata
from pathlib import Path

import pytest

import oya_engine
from oya_engine.night import Night
from oya_host.formats.record import read_file, read_record
from oya_host.formats.record.fields import KEYWORDS
from oya_host.formats.record.grammar import PLAYER_LINES, TABLE_LINES
from oya_host.formats.record.reader import MOST_MEGABYTES
from oya_host.formats.textfile import LineError
from oya_host.words import TERMINAL
from support.paths import DOCS, SAMPLES

SAMPLE = SAMPLES / "night.oya"
TEXT = SAMPLE.read_text(encoding="utf-8")
STUD = "game stud;players A B;"
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def night_of(record):
    night = Night()
    list(read_record(record.split(";"), night))
    return night


def test_the_sample_pays_what_the_rules_say():
    night = Night()
    list(read_file(SAMPLE, night))
    # Stud, then the rebuy, three-card, hold'em and the correction.
    assert dict(zip(night.names, night.totals(), strict=True)) == {
        "Ann": 100 + 34 + 50 + (10 + 10 + 15) - 5 - 1,
        "Ben Lee": 200 - 32 - (4 + 1) - 40,
        "ゆき": 300 - 2 - 35 + 5 + 1,
        "Dee": 85,
    }


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n  ").rstrip(),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.translate(WIDE).replace("＂Ｂｅｎ\u3000Ｌｅｅ＂", "“Ben Lee”"),
        unicodedata.normalize("NFD", TEXT).replace("=-", " = −").replace("Ah As", "A♥,A♠\ufe0f"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_entries(saved, tmp_path):
    def read(path):
        return [(e[0], e[1].lower(), *e[2:]) if e[0] == "join" else e for e in read_file(path)]

    (tmp_path / "a.oya").write_bytes(saved.encode())
    assert read(tmp_path / "a.oya") == read(SAMPLE)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("game holdme", "'holdme' is not a game; did you mean 'holdem'?"),
        ("game stud;set bringin 3", "not a setting of stud; did you mean 'bring_in'?"),
        ("game stud;set open_pair maybe", "is not yes or no"),
        ("game stud;set raises 100", "raises must be between 0 and 99"),
        ("game three-card;set prime 3", "prime must be 2 figures"),
        ("game stud;playres A B", "did you mean 'players'?"),
        ("game stud;players A,B", "put spaces between names"),
        ("game stud;players Ann ann", "the name 'ann' is taken"),
        ('game stud;players "Ann', "not closed"),
        ("game stud;players " + "x" * 41, "a name has 1 to 40 characters"),
        ('game stud;players "\x1b[2J"', "'?[2J' holds a control character"),
        ("game stud;chips 100", "after the 'players' line"),
        ("players A B;round", "name the game first"),
        (STUD + "chips 1,000", "not a whole number"),
        (STUD + "chips 100000000", "between 0 and 99999999"),
        (STUD + "chips " + "9" * 13, "at most 12 digits"),
        (STUD + "chips 1 2 3", "one number for all, or one for each"),
        (STUD + "#" * 4001, "over the limit of 4000"),
        (STUD + "A call", "no round is in play"),
        (STUD + "round;round", "only between rounds"),
        (STUD + "round;A bring-in", "say who opens this street with 'first NAME'"),
        (STUD + "round;first A;B call", "it is A's turn, not B's"),
        (STUD + "round;first A;A bringin", "did you mean 'bring-in'?"),
        (STUD + "round;first A;A bet", "the line stops short; write 'NAME bet N'"),
        (STUD + "round;first A;A bet 10;B raise 25", "B must raise to 20"),
        (STUD + "round;first A;A bet 10;B call 10", "'10' does not belong here"),
        (STUD + "round;first A;cards A Ah", "straight after 'round'"),
        (
            STUD + "round;cards A Ah Kh Qh Jh;cards B 2c 3c 4c Jh",
            "Jh is listed twice, first on line 4",
        ),
        (STUD + "round;cards A Ah;cards A Kh", "listed already"),
        (STUD + "round;cards A Jo", "without the joker"),
        (STUD + "round;cards A Ax", "'Ax' is not a card"),
        (STUD + "round;cards A Ah;seed 00", "not both"),
        (STUD + "round;seed 0x", "hexadecimal"),
        (STUD + "round;result A=+5 B=-4", "do not balance"),
        (STUD + "round;result A=+5 A=-5", "A is named twice"),
        ("game draw;players A B;round;cards A Ah;cards B Ah", "Ah is not in the stock"),
        ("game rummy;players A B;round;seed 00;A draw 3", "write 'NAME draw'"),
        ('game stud;players "Ａ" A;a rebuy 5', "'a' may be Ａ or A"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(record, reason):
    with pytest.raises(LineError) as refusal:
        night_of(record)
    assert reason in refusal.value.reason
    assert refusal.value.line == record.count(";") + 1


def test_a_refused_round_is_blamed_on_its_own_line():
    with pytest.raises(LineError, match="line 4: a round needs two players"):
        night_of(STUD + "A sit-out;round;cards B Ah Kh Qh")


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("cp932", 3)])
def test_another_encoding_is_named_with_its_cure(encoding, line, tmp_path):
    (tmp_path / "a.oya").write_text(TEXT, encoding=encoding)
    with pytest.raises(LineError, match=f"line {line}: .* save the file as UTF-8"):
        list(read_file(tmp_path / "a.oya"))


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.oya").open("wb") as file:
        file.truncate((MOST_MEGABYTES << 20) + 1)
    with pytest.raises(LineError, match="over the limit of 64 MB"):
        next(read_file(tmp_path / "a.oya"))


def test_players_named_before_the_game_get_its_chips():
    assert night_of("players A B;game blackjack").totals() == [20, 20]


def test_awkward_names_need_no_quotes_when_typed():
    night = night_of(
        "game free;players <b> =1+1 ../x Win;round;Win put 5;=1+1 collect 5;result =1+1=+4 Win=-4"
    )
    assert (night.names, night.totals()) == (["<b>", "=1+1", "../x", "Win"], [100, 104, 100, 96])


def test_a_dead_small_blind_leaves_only_the_big_one():
    night = night_of("game holdem;players A B C;dealer C dead-blind;round")
    assert (night.totals(), night.dealer, night.round.turn) == ([990, 1000, 1000], 2, 1)


def test_the_reference_has_every_line_and_its_example_replays():
    page = (DOCS / "developers/record.md").read_text(encoding="utf-8")
    written = set(re.findall(r"[a-z2-]+", " ".join(re.findall(r"`(.+?)`", page))))
    assert {*PLAYER_LINES, *TABLE_LINES, *KEYWORDS} <= written
    example = page.split("```")[1].removeprefix("oya")
    assert night_of(example.replace("\n", ";")).totals() == [1020, 980, 1000]


def test_every_reason_in_the_engine_has_a_sentence_and_no_other_has():
    reasons = set()
    for file in Path(oya_engine.__file__).parent.glob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("require", "Refused"):
                reason = call.args[name == "require"]
                reasons |= {n.value for n in ast.walk(reason) if isinstance(n, ast.Constant)}
    assert reasons and [r for r in reasons if not TERMINAL.find(f"refused.{r}+")] == []
