"""Rules that the table keeps itself, so that no face can forget them."""

import pytest

from oya_engine.cards import UNKNOWN
from oya_engine.refusal import Refused
from support.json_face import Face


def fold_a_hand(face):
    face.host("round")
    while face.view()["in_round"]:
        face.play(face.view()["turn"], "fold")


def start_tournament(face):
    """Its entries close with the first level, which lasts ten minutes."""
    levels = [[10, 10, 20, 0], [10, 20, 40, 0]]
    face.host("tournament", {"buy_in": 20, "last_level": 1}, {"levels": levels})


def test_a_finished_tournament_cannot_be_corrected_but_the_cash_game_after_it_can():
    face = Face().new_night("holdem", 3)
    start_tournament(face)
    fold_a_hand(face)
    assert "correct" in face.choices("host")
    face.host("end-tournament", True, "play-on")
    assert "correct" not in face.choices("host")
    fold_a_hand(face)
    with pytest.raises(Refused, match="tournament-over"):
        face.submit("host", "correct", 1, [0, 0, 0])
    face.host("correct", 2, [0, 0, 0])
    assert face.view()["totals"] == [1000] * 3


@pytest.mark.parametrize("role", ["host", 0])
def test_a_rotation_that_is_due_comes_before_the_deal_whoever_asks_for_it(role):
    face = Face().new_night("holdem", 3)
    face.host("mix", "hands", 1, ["holdem", "stud"])
    fold_a_hand(face)
    face.play(role, "round")
    face.play(role, "round")
    assert (face.view()["game"], len(face.view(0)["hands"][0])) == ("stud", 3)


def test_a_straddle_is_offered_only_where_it_is_accepted():
    face = Face().new_night("holdem", 4, straddle=True)
    face.host("round")
    player = face.view()["turn"]
    face.play(player, "straddle")
    assert face.view()["bets"][player] == 2 * 10
    face.host("undo", True)
    face.table.look(player)
    assert "straddle" not in face.choices(player)
    with pytest.raises(Refused, match="not-offered"):
        face.submit(player, "straddle")


def phone_that_may_straddle():
    face = Face().new_night("holdem", 4, straddle=True)
    face.table.set_remote(range(4))
    face.host("round")
    return face, face.view()["turn"]


def test_a_screen_of_ones_own_gets_either_the_cards_or_the_straddle():
    face, player = phone_that_may_straddle()
    for other in range(4):
        is_blind = other == player
        assert (face.view(other)["hands"][other] == [UNKNOWN] * 2) == is_blind
        assert ("look" in face.choices(other)) == ("straddle" in face.choices(other)) == is_blind
    face.play(player, "look")
    face.restart()
    face.table.set_remote(range(4))
    assert UNKNOWN not in face.view(player)["hands"][player]
    assert not {"look", "straddle"} & face.choices(player).keys() and not face.view()["notes"]
    with pytest.raises(Refused, match="not-offered"):
        face.submit(player, "straddle")


@pytest.mark.parametrize("verb", ["call", "straddle", "look"])
@pytest.mark.parametrize("undoes_the_deal", [False, True])
def test_no_undo_brings_the_straddle_back_to_a_screen_that_has_had_the_cards(verb, undoes_the_deal):
    face, player = phone_that_may_straddle()
    face.play(player, verb)
    cards = face.view(player)["hands"][player]
    if verb != "look":
        face.host("undo", True)
    if undoes_the_deal:
        face.host("undo", True)
        face.host("round")
    assert "straddle" not in face.choices(player)
    assert UNKNOWN not in cards and face.view(player)["hands"][player] == cards


def test_only_the_host_keys_in_a_real_hand():
    face = Face().new_night("holdem", 3, "real")
    face.host("round")
    face.play(folder := face.view()["turn"], "fold")
    while (turn := face.view()["turn"]) is not None:
        face.play(turn, "call" if "call" in face.choices(turn) else "check")
    player = (folder + 1) % 3
    assert "shows" not in face.choices(player)
    for role, *details in [
        (player, [0, 1]),
        (player, player, [0, 1]),
        ("host",),
        ("host", [0, 1]),
        ("host", folder, [0, 1]),
        ("host", 3, [0, 1]),
        ("host", player, [0, 0]),
    ]:
        with pytest.raises(Refused, match="not-offered"):
            face.submit(role, "shows", *details)
    face.host("shows", player, [0, 1])
    assert face.view()["hands"][player] == [0, 1]


@pytest.mark.parametrize(
    "choice", [["round"], ["icm-deal", True, True, "play-on"], ["end-tournament", True, "play-on"]]
)
def test_undoing_a_deal_or_a_tournaments_end_keeps_the_clock_and_its_closed_entries(choice):
    face = Face().new_night("holdem", 3)
    start_tournament(face)
    fold_a_hand(face)
    face.wait(12 * 60)
    face.host(*choice)
    face.host("undo", True)
    view = face.view()
    assert (view["clock"]["level"], view["clock"]["seconds"]) == (2, 8 * 60)
    assert view["entries_closed"] and not {"rebuy", "join"} & face.choices("host").keys()


def test_a_choice_made_at_an_older_version_is_refused_even_after_an_undo():
    face = Face().new_night("holdem", 3)
    face.host("round")
    version, player = face.view()["version"], face.view()["turn"]
    face.play(player, "call")
    face.host("undo", True)
    face.restart()
    with pytest.raises(Refused, match="out-of-date"):
        face.table.submit(player, ["fold"], version)


def test_the_terms_are_offered_again_as_an_answer_once_the_chips_have_a_value():
    face = Face().new_night("holdem", 3)
    fold_a_hand(face)
    choice = ["tournament", {"buy_in": 20}, ["$", 1000, 10, 1]]
    face.host(*choice, face.question(*choice)["usual"], None)
    assert (face.view()["currency"], face.view()["field"]["pool"]) == ("$", 3 * 2000)


def test_a_choice_goes_on_after_squaring_the_only_miscount_that_made_it_ask():
    face = Face().new_night("holdem", 2, "only-deals")
    face.host("count", "count", 900, 900)
    receipt = face.host("end", True, "stand", "share", True)
    face.host(*receipt["then"])
    assert face.view()["ended"] and face.view()["totals"] == [1000, 1000]
