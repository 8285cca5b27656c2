"""What a host expects of a won tournament, a new rotation, and stakes that a clock has raised."""

import pytest

from oya_engine.refusal import Refused
from oya_host import report
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from support.json_face import Face

ENTRIES = {"rebuy", "join", "add-computer", "add-on", "back"}
LEVELS = [[10, 5, 10, 0], [10, 50, 100, 0]]


def usually(face, *choice):
    """Make a choice of the host's, with the usual answer to whatever else it asks."""
    choice = list(choice)
    while question := face.question(*choice):
        choice.append(question.get("usual", True))
    face.host(*choice)


def fold_a_hand(face):
    usually(face, "round")
    while face.view()["in_round"]:
        turn = face.view()["turn"]
        face.play(turn, "fold" if "fold" in face.choices(turn) else "bring-in")


def all_in(face, players, winner):
    """With real cards. The others fold."""
    usually(face, "round")
    while (turn := face.view()["turn"]) is not None:
        choices = face.choices(turn)
        if turn not in players:
            face.play(turn, "fold")
        elif "bet" in choices:
            face.play(turn, "bet", choices["bet"]["all_in"])
        else:
            face.play(turn, "call")
    while face.view()["in_round"]:
        face.host("win", [winner], [])


def won_by_ann(**terms):
    """Dai goes out first, and then Ben and Cho in one hand."""
    face = Face().new_night("holdem", 4, "real")
    face.host("tournament", {"buy_in": 20, **terms}, {"levels": LEVELS})
    all_in(face, [0, 3], 0)
    all_in(face, [0, 1, 2], 0)
    assert face.view()["tournament_won"]
    return face


def blinds(face):
    settings = face.view()["settings"]
    return settings["small_blind"], settings["big_blind"], settings["ante"]


def test_only_those_who_lost_the_deciding_hand_can_still_buy_into_a_won_tournament():
    face = won_by_ann(add_on_price=10, add_on_chips=500)
    assert ENTRIES & face.choices("host").keys() == {"rebuy"}
    assert face.view()["may_rebuy"] == face.question("rebuy")["pool"] == [1, 2]
    for player in (0, 3):
        with pytest.raises(Refused, match="not-offered"):
            face.submit("host", "rebuy", player, 1000)
    with pytest.raises(Refused, match="tournament-won"):
        face.submit("host", "join", "Eve", 0, 1000)
    face.host("rebuy", 1, 1000)
    view = face.view()
    assert (view["tournament_won"], view["may_rebuy"], view["field"]["pool"]) == (False, [], 100)
    assert {"rebuy", "join", "add-on"} <= face.choices("host").keys()


def test_the_prizes_are_final_once_entries_have_closed():
    face = won_by_ann(last_level=1, add_on_price=10, add_on_chips=500)
    face.wait(11 * 60)
    assert not ENTRIES & face.choices("host").keys() and face.view()["may_rebuy"] == []


def test_the_prizes_are_final_once_those_who_could_rebuy_have_left():
    face = won_by_ann()
    for player in (1, 2):
        face.host("leave", player)
    assert not ENTRIES & face.choices("host").keys() and face.view()["may_rebuy"] == []


def test_a_tournament_that_has_not_begun_takes_entries_however_few_are_in_it():
    face = Face().new_night("holdem", 2)
    face.host("tournament", {"buy_in": 20}, None)
    face.host("leave", 1)
    assert "join" in face.choices("host")


@pytest.mark.parametrize(("in_tournament", "key"), [(False, "bust"), (True, "out_or_rebuy")])
def test_a_knock_out_is_not_worded_as_sitting_out(in_tournament, key):
    face = Face().new_night("holdem", 3, "real")
    if in_tournament:
        face.host("tournament", {"buy_in": 20}, None)
    all_in(face, [0, 1], 0)
    question = face.question("round")
    assert question["title"] == [f"people.{key}", "Ben"] and question["instead"][1] == ["rebuy", 1]


@pytest.mark.parametrize("way", [["hands", 3], ["orbit"]])
@pytest.mark.parametrize("was_dealers_choice", [False, True])
def test_a_new_rotation_counts_only_the_hands_that_follow_it(way, was_dealers_choice):
    face = Face().new_night("holdem", 3)
    if was_dealers_choice:
        face.host("mix", "dealers-choice", ["holdem", "stud"])
    for _ in range(4):
        fold_a_hand(face)
    face.host("mix", *way, ["holdem", "stud"])
    for _ in range(3):
        assert not face.view()["rotation_due"]
        fold_a_hand(face)
        face.restart()
    assert face.view()["rotation_due"]


def test_changing_a_rotation_keeps_its_count():
    face = Face().new_night("holdem", 3)
    face.host("mix", "hands", 3, ["holdem", "stud"])
    for _ in range(2):
        fold_a_hand(face)
    face.host("mix", "hands", 2, ["holdem", "stud", "omaha"])
    assert face.view()["rotation_due"]


@pytest.mark.parametrize("choice", [["tournament", {}], ["clock"]])
@pytest.mark.parametrize("first", ["holdem", "stud", "omaha", "draw"])
def test_a_mixs_clock_starts_from_the_same_blinds_in_whichever_game_it_starts(first, choice):
    face = Face().new_night("holdem", 3, small_blind=25, big_blind=50)
    face.host("mix", "dealers-choice", ["stud", "holdem", "omaha", "draw"])
    face.host("dealers-choice", first)
    usually(face, *choice)
    face.host("dealers-choice", "holdem")
    usually(face, "round")
    assert blinds(face) == (25, 50, 0)


@pytest.mark.parametrize("clock_is_ended", [False, True])
def test_what_a_cash_clock_raised_lasts_neither_into_a_tournament_nor_beyond_it(clock_is_ended):
    face = Face().new_night("holdem", 3)
    face.host("clock", {"levels": LEVELS}, "cash")
    fold_a_hand(face)
    face.wait(11 * 60)
    fold_a_hand(face)
    if clock_is_ended:
        face.host("clock-off", True)
    assert blinds(face) == (50, 100, 0)
    usually(face, "tournament", {"last_level": 1})
    fold_a_hand(face)
    assert blinds(face) == (5, 10, 0) and not face.view()["entries_closed"]
    face.wait(16 * 60)
    fold_a_hand(face)
    assert face.view()["clock"]["level"] == 2
    face.host("end-tournament", True)
    assert blinds(face) == (5, 10, 0) and face.view()["clock"] is None


@pytest.mark.parametrize("verb", ["icm-deal", "end-tournament"])
def test_a_report_tells_a_deal_from_an_end_by_stacks(verb):
    face = Face().new_night("holdem", 4)
    face.host("tournament", {"buy_in": 20}, None)
    fold_a_hand(face)
    face.host("terms", {"shares": [70, 30]})
    usually(face, verb)
    source = Source("1", Shelf(face.files).night(1).entries)
    for told in (report.brief(source, "en", "txt").decode(), report.page(source, "en", False)):
        assert ("The last 4 players agreed on a deal" in told) == (verb == "icm-deal")
        assert ("their stacks decided" in told) == (verb == "end-tournament")
