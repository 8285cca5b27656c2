"""What a seat is offered, and what happens to anything else that it sends."""

import pytest

from oya_engine.cards import UNKNOWN
from oya_engine.night import REVISION
from oya_engine.refusal import Refused
from oya_table.storage.replay import Replay
from scripted import cards
from support.json_face import Face


def dealt():
    """The third player has the button, and is first to act."""
    face = Face().new_night("holdem", 3)
    face.host("dealer", 2)
    face.host("round")
    return face


def dealt_with(game, *hands, board=None):
    face = Face().new_night(game, len(hands))
    face.host("dealer", len(hands) - 1)
    face.table.sitting.record(("round", REVISION, [*map(cards, hands), board and cards(board)]))
    return face


@pytest.mark.parametrize(
    ("role", "choice"),
    [
        (2, ["bet", 20.5]), (2, ["bet", 20.0]), (2, ["bet", "20"]), (2, ["bet", True]),
        (2, ["bet", 19]), (2, ["bet"]), (2, ["bet", 20, 1]), (2, ["check"]), (0, ["fold"]),
        (9, ["fold"]), (2, ["rebuy", 2, 100]), (2, ["nothing"]), (2, []), (2, None), (2, 5),
        (2, {"fold": 1}), (2, [[]]), (2.0, ["fold"]), (None, ["void", True]),
        ("public", ["void", True]), ("host", ["fold"]), ("host", ["void"]),
        ("host", ["void", True, True]), ("host", ["rebuy", 2, 0]), ("host", ["rebuy", 9, 100]),
    ],
)  # fmt: skip
def test_what_was_not_offered_is_refused_with_no_write_and_no_replay(role, choice, mocker):
    face = dealt()
    before = dict(face.files), face.view(2)
    replayed = mocker.spy(Replay, "play")
    with pytest.raises(Refused):
        face.table.submit(role, choice, face.table.version)
    assert (face.files, face.view(2)) == before
    assert not replayed.called


def test_a_bet_is_offered_with_its_range_and_its_usual_sizes():
    offer = dealt().choices(2)["bet"]
    assert offer["asks"] == [{"kind": "number", "least": 20, "most": 1000, "pool": []}]
    sizes = [(size["name"], size["total"]) for size in offer["sizes"]]
    assert sizes == [("least", 20), ("half_pot", 22), ("pot", 35), ("all_in", 1000)]


def test_only_real_melds_and_lay_offs_are_offered():
    hands = "5c 6c 7c 9d Jh Ks 2h 4s Qd 9s 8c", "2c 4d 6h 8s Tc Qh As 3d 5h 7s Jd"
    face = dealt_with("rummy", *hands, board="Kc")
    face.play(0, "draw")
    runs = [[cards(run)] for run in ("5c 6c 7c 8c", "5c 6c 7c", "6c 7c 8c")]
    assert face.choices(0)["meld"]["options"] == runs and "layoff" not in face.choices(0)
    face.play(0, "meld", cards("7c 5c 6c"))
    assert face.choices(0)["layoff"]["options"] == [[cards("8c")[0], 1]]
    assert "meld" not in face.choices(0)


def test_a_bust_players_hit_is_taken_and_told_like_any_other():
    face = dealt_with("blackjack", "Kh Qd 5c", "Th 6c")
    for choice in (["bet", 1], ["hit"], ["hit"]):
        face.play(0, *choice)
    assert face.view()["events"] == [{"kind": "hit", "player": 0}]
    assert face.view()["hands"][0] == [UNKNOWN] * 4


def test_the_last_steps_events_are_the_same_after_a_power_cut():
    face = dealt()
    face.play(2, "fold")
    before = face.view()["events"]
    face.restart()
    assert face.view()["events"] == before == [{"kind": "fold", "player": 2}]
