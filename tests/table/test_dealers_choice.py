"""House games, Any poker and the extras, as a host meets them."""

import pytest

from oya_engine.games import spec_of
from oya_engine.night import REVISION
from oya_engine.refusal import Refused
from oya_host.formats.spelling import cards
from oya_table.plans import forget_house_rules
from support.json_face import Face

SEVEN_FIVE = {"name": "7.5: {ours}", "play": "down 7, bet, discard 2, bet", "forced": "antes"}


def turn(face):
    return face.view()["turn"]


def play(face, *verbs):
    for verb in verbs:
        face.play(turn(face), *(verb if isinstance(verb, tuple) else (verb,)))


def fold_round(face):
    while face.view()["in_round"]:
        play(face, "fold" if "fold" in face.choices(turn(face)) else ("bet", 10))


def refusal(action, *details):
    with pytest.raises(Refused) as refused:
        action(*details)
    return refused.value.args


def test_a_written_game_is_saved_and_then_played():
    face = Face().new_night("holdem", 3)
    receipt = face.host("write-game", "holdem", SEVEN_FIVE, {"ante": 5}, "play")
    assert receipt == {"then": ["game", "★7.5: {ours}"]}
    face.host(*receipt["then"], "keep", {})
    face.host("round")
    view = face.view(0)
    assert (len(view["hands"][0]), view["pot"], view["blinds"]) == (7, 15, [])
    assert face.table.sitting.words.game(view["game"]) == "★7.5: {ours}"


def test_a_recipe_that_cannot_be_played_is_refused_by_its_step():
    asking = Face().question
    too_soon = {"play": "common 3, bet, down 2, bet"}
    assert refusal(asking, "write-game", "holdem", too_soon) == ("step-early", 2, "bet")
    assert refusal(asking, "write-game", "holdem", {"wins": "badugi"}) == ("recipe-badugi", 2, 5)
    assert refusal(asking, "write-game", "holdem", {"wins": "best"})[:2] == ("setting", "wins")


def test_a_mix_keeps_its_house_game_and_its_stakes_when_the_rules_are_forgotten():
    face = Face().new_night("holdem", 2)
    face.host("write-game", "holdem", SEVEN_FIVE, {"ante": 5}, "save")
    ours = face.question("mix", "hands", 1)["pool"][-1]
    face.host("mix", "hands", 1, ["holdem", ours])
    for forgets in (False, True):
        for game, pot in (("holdem", 15), (ours, 10)):
            face.host("round")
            assert (face.view()["game"], face.view()["pot"]) == (game, pot)
            fold_round(face)
            face.host("round")
        if not forgets:
            forget_house_rules(face.table.documents, SEVEN_FIVE["name"])
            face.restart()


def test_with_real_cards_only_the_winner_is_asked_for():
    face = Face().new_night("triple-draw", 2, "real")
    face.host("round")
    assert face.view()["to_deal"] == [["each", 5]]
    play(face, "call", "check")
    for _ in range(3):
        assert face.view()["to_deal"] == [["exchange", 0]]
        play(face, "check", "check")
    face.host("win", [1], [])
    assert face.view()["totals"] == [990, 1010]


def test_any_poker_keeps_side_pots_and_halves():
    face = Face().new_night("any-poker-antes", 3, ante=5, chips=100)
    face.host("rebuy", 0, 100)
    face.host("rebuy", 1, 100)
    face.host("round")
    face.play(1, "first")
    play(face, ("bet", 120), "call", "call")
    assert face.view()["phase"] == "between" and face.view()["pot"] == 350
    face.play(0, "first")
    play(face, "check", "check")
    face.host("showdown", 2)
    face.host("win", [2], [0])  # The main pot is 300, and Ann has half of the side pot too.
    face.host("win", [1], [0])
    assert face.view()["totals"] == [75 + 150 + 25, 75 + 25, 150]


def test_any_poker_with_blinds_opens_as_holdem_and_has_no_round_for_one_stack():
    face = Face().new_night("any-poker", 3, limit="pot")
    face.host("round")
    assert face.choices(2)["bet"]["sizes"][-1]["total"] == 35
    play(face, ("bet", 35), ("bet", 115), ("bet", 380), "fold", ("bet", 1000), "call")
    assert "first" not in face.choices(0) and "showdown" in face.choices("host")
    face.host("showdown", 1)
    assert refusal(face.host, "win", [0], [1]) == ("not-offered",)
    face.host("win", [1], [])
    assert face.view()["totals"] == [0, 2035, 965]


def test_a_table_with_real_cards_keeps_them_after_any_poker():
    face = Face().new_night("any-poker", 2)
    face.host("game", "stud", "keep", {})
    assert face.view()["settings"]["cards"] == "real"


def test_a_bomb_pot_comes_once_an_orbit_and_nobody_skips_a_blind():
    face = Face().new_night("holdem", 3)
    face.host("extras", {"bomb_pots": "two-boards"})
    big_blinds = []
    for _ in range(8):
        is_due = face.view()["bomb_pot_due"]
        face.host("round")
        view = face.view()
        assert (view["pot"], len(view.get("boards", [0]))) == ((60, 2) if is_due else (15, 1))
        big_blinds.append(None if is_due else view["blinds"][1])
        fold_round(face)
        face.restart()
    assert big_blinds == [1, 2, 0, None, 1, 2, 0, None]


def test_two_boards_are_offered_only_if_the_pack_has_them():
    def offered(players):
        question = Face().new_night("omaha5", players).question("bomb-pot")
        return [option["value"] for option in question["options"] if option]

    assert "two-boards" in offered(8) and "two-boards" not in offered(9)


def test_a_tournament_does_not_offer_to_run_it_twice():
    face = Face().new_night("holdem", 2)
    face.host("tournament", {}, None)
    assert "twice" not in face.question("extras")["usual"]


def _won_by_ann(hand):
    face = Face().new_night("holdem", 2)
    face.host("extras", {"seven_deuce": 50})
    face.table.sitting.record(("round", REVISION, [cards(hand), cards("AsKs"), []]))
    play(face, "fold")
    return face


def test_the_table_cannot_tell_a_seven_deuce_until_it_is_claimed():
    holding, lacking = _won_by_ann("7c2d"), _won_by_ann("8c2d")
    assert holding.choices("host") == lacking.choices("host")
    assert holding.view() == lacking.view()
    assert "bounty" in holding.choices(0) and "bounty" not in lacking.choices(0)
    assert "notice" in lacking.host("bounty", True)
    assert holding.host("bounty", True) == {}
    assert (holding.view()["totals"], lacking.view()["totals"]) == ([1055, 945], [1005, 995])
    assert "bounty" not in holding.choices("host")


def test_a_computer_claims_its_bounty_before_the_next_deal():
    face = _won_by_ann("7c2d")
    face.host("computer", 0, 2)
    face.host("round")
    assert face.view()["totals"] == [1055, 945] and not face.view()["in_round"]


def test_the_largest_night_still_fits_its_pages():
    """Thirty long names, the longest clock, and the longest recipes that a mix may have."""
    face = Face().new_night("holdem", 2)
    steps = "down 10" + ", common 1" * 10 + ", exchange" * 18 + ", bet"
    games = [f"{'名' * 19}{at}: {steps}" for at in "ab"]
    record = face.table.sitting.record
    for player in range(2, 30):
        record(("join", "名" * 19 + str(player), 0, 99_999_999), ("leave", player))
    record(("clock", "timer", [[999, 9_999_999, 9_999_999, 9_999_999]] * 40))
    record(("mix", 1, games), ("game", games[0]), ("tournament",))
    for _ in range(3):
        record(("round", REVISION, b"seed"), ("void",))
    face.restart()
    for _ in range(3):
        face.host("undo", True)
    assert face.view()["round"] == 0 and spec_of(face.view()["game"]).most == 4
    assert not face.table.notices


def test_a_pushed_house_game_is_offered_by_its_whole_title():
    face = Face().new_night("holdem", 2)
    game = "Seven-five: down 7, bet, discard 2, bet"
    face.table.documents.save("rules", [{"name": "Seven-fi", "game": game, "settings": {}}])
    options = face.question("game")["options"]
    assert {"value": "★Seven-fi", "label": "★Seven-five"} in options


def test_stakes_carry_over_from_a_recipe_that_was_played_earlier_in_the_night():
    face = Face().new_night("holdem", 2)
    face.host("game", "pineapple", "keep", {"small_blind": 25, "big_blind": 50, "limit": "pot"})
    face.host("game", "baseball", "keep", {"big_bet": 60})
    face.host("game", "badugi", "keep", {})
    assert face.view()["settings"]["big_blind"] == 50
    face.host("game", "razz", "keep", {})
    assert face.view()["settings"]["big_bet"] == 60
    face.host("game", "pineapple", "keep", {})
    assert face.view()["settings"]["limit"] == "pot"
