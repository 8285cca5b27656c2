"""A whole evening with no screen. Every figure is worked out here from the rules.

The cards are real ones, so the host names each winner and no shuffle decides anything.
"""

import os
import subprocess
import sys

import pytest

from oya_engine.refusal import Refused
from support.json_face import Face
from support.paths import ROOT

ANN, BEN, CHO, DAI = range(4)


def act(face, *moves):
    """Each is a player, who has to be the one that the table waits for, and their choice."""
    for player, *choice in moves:
        assert face.view()["waiting"] == {"why": "turn", "players": [player], "ways": []}
        face.play(player, *choice)


def chips(face):
    return face.view()["totals"]


def cash_game(face):
    assert face.view()["waiting"]["why"] == "no-night"
    people = [["Ann", 0], ["Ben", 0], ["Cho", 0]]
    face.host("new-night", "holdem", 3, people, "real", {"chips": 1000, "missed_blinds": False})
    face.host("money", ["$", 1000, 10, 1])  # A chip is a cent.
    face.host("dealer", ANN)

    # Ben posts 5 and Cho 10, and both give them up to Ann's raise.
    face.host("round")
    act(face, (ANN, "bet", 30), (BEN, "fold"), (CHO, "fold"))
    assert chips(face) == [1000 + 5 + 10, 1000 - 5, 1000 - 10]

    # Cho posts 5 and Ann 10. Ann calls Cho's 990, and takes all of it.
    face.play(BEN, "round")
    act(face, (BEN, "fold"), (CHO, "bet", 990), (ANN, "call"))
    face.host("win", [ANN], [])
    assert chips(face) == [1015 + 990, 995, 0]


def rebuy_and_late_arrival(face):
    _, rebuy = face.question("round")["instead"]
    assert rebuy == ["rebuy", CHO]
    face.host(*rebuy, 500)
    face.host("join", "Dai", 0, 1000)
    assert chips(face) == [2005, 995, 500, 1000]
    assert face.view()["seats"] == [1, 2, 3, 4]


def mix(face):
    face.host("mix", "hands", 1, ["holdem", "stud"])

    # The big blind moves on from Ann to Ben, who takes the pot. Dai raises by a slip.
    face.host("round")
    act(face, (CHO, "call"))
    before = face.view(DAI)
    act(face, (DAI, "bet", 200))
    face.host("undo", True)
    assert face.view(DAI) == before | {"version": face.view()["version"]}
    act(face, (DAI, "fold"), (ANN, "fold"), (BEN, "bet", 50), (CHO, "fold"))
    assert chips(face) == [2005 - 5, 995 + 5 + 10, 500 - 10, 1000]

    # That was the mix's one hand of hold'em, so stud is next. All four put in an ante of 1.
    assert face.view()["rotation_due"]
    face.host("round")
    assert (face.view()["game"], face.view()["in_round"]) == ("stud", False)
    face.host("round")
    face.play(CHO, "first")
    act(face, (CHO, "bring-in"), (DAI, "bet", 10), (ANN, "fold"), (BEN, "fold"), (CHO, "fold"))
    assert chips(face) == [2000 - 1, 1010 - 1, 490 - 1 - 2, 1000 + 3 + 2]
    face.host("mix", "off")


def correction(face):
    """The second hand was really a tie, so Cho gets the 990 back from Ann."""
    assert face.question("correct", 2)["usual"] == [990, 0, -990, 0]
    face.host("correct", 2, [0, 0, 0, 0])
    assert chips(face) == [1999 - 990, 1009, 487 + 990, 1005]


def tournament(face):
    face.host("game", "holdem", "keep", {"missed_blinds": False})
    terms = {"buy_in": 20, "stack": 300, "last_level": 1, "shares": [75, 25]}
    face.host("tournament", terms, {"levels": [[10, 10, 20, 0], [10, 25, 50, 0]]})
    assert face.view()["field"] == {"left": 4, "entrants": 4, "average": 300, "pool": 4 * 2000}
    face.host("dealer", DAI)

    # Ann posts 10 and Ben 20. Dai knocks out Cho, who buys in again while entries are open.
    face.host("round")
    act(face, (CHO, "bet", 300), (DAI, "call"), (ANN, "fold"), (BEN, "fold"))
    face.host("win", [DAI], [])
    face.host("rebuy", CHO, 300)
    assert chips(face) == [300 - 10, 300 - 20, 300, 300 + 300 + 10 + 20]

    face.wait(11 * 60)
    clock = face.view()["clock"]
    assert (clock["level"], clock["seconds"], clock["big"]) == (2, 9 * 60, 50)
    assert face.view()["entries_closed"] and "rebuy" not in face.choices("host")

    # The power fails, and nothing is lost. Ben then posts 25 and Cho 50, and all go all in.
    face.restart()
    face.host("round")
    assert face.view()["bets"] == [0, 25, 50, 0]
    act(face, (DAI, "bet", 630), (ANN, "call"), (BEN, "call"), (CHO, "call"))
    while face.view()["in_round"]:
        face.host("win", [DAI], [])
    assert chips(face) == [0, 0, 0, 5 * 300]
    assert face.view()["tournament_won"]


def settling_up(face):
    assert face.host("end-tournament", True, "end") == {"show": "standings"}
    view = face.view()
    assert view["waiting"]["why"] == "ended"

    # Of those who go out in one hand, whoever began it with more chips is placed higher.
    (contest,) = view["books"]["finished"]
    assert [row["player"] for row in contest["places"]] == [DAI, CHO, ANN, BEN]

    # These are cents. Five entries of $20 make $100, of which Dai gets $75 and Cho $25.
    cash = [1009 - 1000, 1009 - 1000, 1477 - 1500, 1005 - 1000]
    prizes_less_fees = [-2000, -2000, 2500 - 2 * 2000, 7500 - 2000]
    owed = [chips + cents for chips, cents in zip(cash, prizes_less_fees, strict=True)]
    assert view["books"]["owed"] == owed == [-1991, -1991, -1523, 5505]
    payments = [[ANN, DAI, 1991], [BEN, DAI, 1991], [CHO, DAI, 1523]]
    assert sorted(view["books"]["transfers"]) == payments
    with pytest.raises(Refused, match="not-offered"):
        face.submit(DAI, "round")


def test_a_whole_evening_is_played_through_json_alone():
    face = Face()
    for part in (cash_game, rebuy_and_late_arrival, mix, correction, tournament, settling_up):
        part(face)


def test_it_needs_neither_the_firmware_nor_the_host():
    """A name that is None in `sys.modules` cannot be imported."""
    program = (
        "import runpy, sys\n"
        "sys.modules['oya_device'] = sys.modules['oya_host'] = None\n"
        "runpy.run_path(sys.argv[1])['test_a_whole_evening_is_played_through_json_alone']()"
    )
    paths = os.pathsep.join([str(ROOT / "shared"), str(ROOT / "tests")])
    environment = os.environ | {"PYTHONPATH": paths}
    subprocess.run([sys.executable, "-c", program, __file__], env=environment, check=True)
