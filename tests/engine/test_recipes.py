"""The rules of recipes and extras, a hand at a time."""

from oya_engine.cards import QUEEN
from oya_engine.games import spec_of
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.ranking.any_high import SHORT_HIGH, AnyHigh
from oya_engine.ranking.deuce import DEUCE_LOW
from scripted import Table, card, cards


def house(players, *settings):
    table = Table("house", players)
    for name, value in settings:
        table.night.apply(("set", name, value))
    return table


def rising(ranking, hands):
    strengths = [ranking.strength(cards(hand), []) for hand in hands.split(",")]
    return all(worse < better for worse, better in zip(strengths, strengths[1:]))


def test_the_orders_of_hands():
    assert rising(
        DEUCE_LOW,
        "7c 5c 4c 3c 2c, 6c 5d 4c 3c 2c, 2c 2d 3c 4c 5c, Ac 6d 4c 3c 2c, Ac 5d 4c 3c 2c,"
        "Kc Qd Jc Tc 8c, 7c 6d 4c 3c 2c, 7c 5d 4c 3c 2c",
    )
    assert rising(
        SHORT_HIGH,
        "Ac Ad Ah Kc Qc, Ac 6d 7c 8c 9c, 6c 7d 8c 9c Tc, Ac Ad Ah Kc Kd, Jc 9c 8c 7c 6c,"
        "6c 6d 6h 6s 7c, Ac 6c 7c 8c 9c",
    )
    assert rising(AnyHigh([0]), "Ac Kc Qc Jc Tc, 2c 3c 3d 3h 3s, 2c 2d 2h 2s Kc")


def test_a_wild_card_in_a_flush_is_the_highest_rank_that_it_lacks():
    value = AnyHigh([0]).value(cards("Ah 2c 9h 5h 3h"), [])
    assert value["cards"] == cards("Ah 2c 9h 5h 3h") and value["wilds"] == [[card("2c"), 11]]


def test_a_recipe_seats_as_many_as_the_pack_can_serve():
    seats = [spec_of(name).most for name in RECIPE_NAMES]
    assert seats == [10, 10, 10, 9, 8, 8, 8, 8, 7, 7, 7]


def test_a_play_that_cannot_be_taken_is_refused_as_it_is_set():
    for play, reason in (
        ("down 2, flop, bet", "step-unknown"),
        ("down 0, bet", "step-unknown"),
        ("", "step-unknown"),
        ("exchange, down 5, bet", "step-early"),
        ("down 2, discard 2, bet", "step-empties"),
        ("down 9, up 5, bet", "step-own"),
        ("down 2, common 11, bet", "step-common"),
        ("down 5, exchange", "recipe-no-bet"),
        ("down 5" + ", bet" * 30, "recipe-steps"),
    ):
        assert house(2).refusal(("set", "play", play)) == reason


def test_settings_that_contradict_each_other_are_refused():
    assert house(2, ("wild", "2")).refusal(("set", "pack", "short")) == "recipe-clash"
    assert house(2, ("wins", "low")).refusal(("set", "wild", "2")) == "recipe-clash"
    assert house(2).refusal(("set", "wild", "3-3")) == "recipe-wild"
    assert house(2, ("forced", "antes")).refusal(("set", "limit", "no")) == "no-such-setting"
    assert Table("baseball", 2).refusal(("set", "wild", "2")) == "no-such-setting"
    assert Table("stud", 2).refusal(("set", "twice", "ask")) == "no-such-setting"


def test_settings_that_the_steps_rule_out_are_refused_at_the_deal():
    assert house(2, ("wins", "badugi")).refusal("round") == "recipe-badugi"
    assert house(2, ("play", "down 4, bet")).refusal("round") == "recipe-five"
    assert house(2, ("play", "down 5, bet"), ("use", "two")).refusal("round") == "recipe-two"
    assert house(2, ("wild", "follow-queen")).refusal("round") == "recipe-needs"


def test_an_extra_card_is_dealt_only_if_enough_are_left():
    """Five players take 50 cards, so only two of the four fours earn another."""
    table = house(5, ("play", "up 1, down 9, bet"), ("extra", "4"))
    table.deal(*[up + " ??" * 10 for up in ("4c", "4d", "4h", "4s", "5c")])
    assert [len(hand) for hand in table.round.hands] == [11, 11, 10, 10, 10]


def test_what_follows_the_latest_queen_is_wild_unless_nothing_does():
    table = Table("follow-the-queen", 2).deal("2c 3c Qc 5c 6c", "2d 3d 7d Qd 9d")
    assert table.night.view()["wild"] == [QUEEN, 5]
    assert table.play("B bring-in; A call").night.view()["wild"] == [QUEEN]
    assert table.play("B check; A check").night.view()["wild"] == [QUEEN, 4]


def test_the_best_spade_counts_only_face_down_and_the_odd_chip_goes_to_high():
    table = Table("chicago", 3).deal("Ah Ad As Ks 9c 8d 2h", "3s 4d 2c 7h 9d Jc Kd", "5h 6h Qs")
    table.play("B bring-in; C fold; A call").check_down()
    assert table.totals == [1001, 1000, 999]
    assert [award["half"] for award in table.night.outcome()["awards"]] == ["high", "spade"]


def test_a_thrown_up_card_is_public_and_its_replacement_is_not():
    table = house(2, ("play", "down 3, up 2, exchange, bet"))
    table.deal("2c 3c 4c 5c 6c Ah Kh", "2d 3d 4d 5d 6d")
    entry = table.entry("A draw 2c 5c")
    assert table.round.public_entry(entry) == ("draw", 0, cards("5c ??"))
    table.night.apply(entry)
    assert table.night.view(1)["hands"][0] == cards("?? ?? 6c ?? ??")


def test_real_cards_are_discarded_unasked():
    table = Table("pineapple", 2).deal().play("B call; A check")
    assert table.night.view()["to_deal"] == [("discard", 1), ("turn", 3)]
    assert table.check_down().play("win B").totals == [990, 1010]


def test_real_cards_cannot_be_judged_without_knowing_what_followed_the_queen():
    table = Table("follow-the-queen", 2).deal().play("finish 10 10")
    table.play("A shows Ac Ad Ah 2c 3d 8h 9s; B shows Kc Kd 5h 5c 4d 7h Js")
    assert table.round.phase == "showdown" and table.play("win B").totals == [990, 1010]


def test_a_real_hand_of_baseball_may_be_shown_with_its_extra_cards():
    table = Table("baseball", 2).deal().play("finish 10 10")
    table.play("A shows Ac Ad Ah 2c 5d 8h Js; B shows Kc Kd 5h 4c 3d 7h Jd 9c")
    assert table.totals == [990, 1010]


def test_a_bomb_pot_has_no_blinds_and_leaves_the_button_where_it_was_due():
    table = Table("holdem", [100, 100, 100, 15], ante=1).deal().play("C fold; D fold; A fold")
    table.play("bomb-pot 20").deal()
    assert (table.pot, table.turn, len(table.round.board)) == (74, "B", 3)
    table.check_down().play("win D; win A")
    assert table.totals == [92, 88, 79, 56] and table.dealer == "A"
    assert table.deal().round.blinds == [1, 2]


def test_with_real_cards_each_board_has_its_own_winners():
    table = Table("omaha", [5, 100, 100])
    table.night.apply(("bomb-pot", 10, True))
    table.deal().check_down().play("win A; win B")
    assert table.night.view()["question"]["board"] == 2
    assert table.play("win C").totals == [8, 95, 102]


def test_a_bomb_pot_needs_a_board_and_cards_enough():
    assert Table("stud", 2).refusal("bomb-pot 5") == "no-bomb-pot"
    assert Table("badugi", 2).refusal("bomb-pot 5") == "no-bomb-pot"
    assert Table("omaha5", 9).refusal(("bomb-pot", 5, True)) == "two-boards"


def all_in_on_the_flop(twice):
    table = Table("holdem", [50, 50], twice=twice)
    table.deal("Ah Ad", "Kh Kd", board="2c 7d 9s 3h 4h", board2="Ks 5c")
    return table.play("B call; A check; A bet 40; B call")


def test_running_it_twice_shares_the_cards_that_were_out():
    assert all_in_on_the_flop("ask").turn is None
    assert all_in_on_the_flop("ask").play("run 1").totals == [100, 0]
    for table in (all_in_on_the_flop("ask").play("run 2"), all_in_on_the_flop("always")):
        assert table.totals == [50, 50]
        assert table.night.view()["boards"][1] == cards("2c 7d 9s Ks 5c")


def test_a_tournament_runs_it_once():
    table = Table("holdem", [50, 50], twice="always").play("tournament").deal()
    assert table.play("B raise 50; A call; win A").totals == [100, 0]


def test_the_bounty_is_paid_once_by_all_who_were_dealt_in_and_shows_the_hand():
    table = Table("holdem", [100, 100, 100, 8], seven_deuce=20)
    table.deal("Ah Ad", "Kh Kd", "7c 2d", "7h 2h").play("C raise 30; D fold; A fold; B fold")
    assert table.refusal("D bounty") == "bounty-winner"
    assert table.play("C bounty").totals == [75, 70, 163, 0]
    assert table.night.view()["hands"][2] == cards("7c 2d")
    assert table.refusal("C bounty") == "no-bounty"


def test_the_bounty_needs_the_cards_unless_they_are_real():
    table = Table("holdem", 2, seven_deuce=20)
    assert table.deal("7h 7d", "Kh Kd").play("B fold").refusal("A bounty") == "bounty-cards"
    assert table.deal().play("A fold; B bounty").totals == [980, 1020]


def test_an_unclaimed_bounty_is_not_paid_out_of_fresh_stacks_or_a_tournament():
    for entry in (("chips", [500, 500]), ("tournament",)):
        table = Table("holdem", 2, seven_deuce=20).deal("7h 2d", "Kh Kd").play("B fold")
        assert table.night.bounty_due_to() == 0
        table.night.apply(entry)
        assert table.night.bounty_due_to() is None and table.refusal("A bounty") == "no-bounty"


def test_the_blinds_go_up_before_an_exchange_that_comes_before_any_betting():
    hands = ("Ah Ad 3c 4c 9s", "Kh Kd 3d 4d 9h", "Qh Qd 3h 4h 9d")
    table = house(3, ("play", "down 5, exchange, bet")).deal(*hands)
    assert table.night.view()["pot"] == 15
    assert table.play("B drop; A drop").totals == [995, 995, 1010]  # Nobody matched B's other 5.
    table = house(3, ("play", "down 5, exchange, bet"), ("limit", "pot")).deal(*hands)
    table.play("A stand; B stand; C stand")
    assert table.night.offer(2, "bet")["sizes"][-1].total == 35
    assert table.play("C call; A call; B check").totals == [1020, 990, 990]


def test_a_house_game_with_antes_does_not_disturb_the_blinds_of_a_mix():
    table = Table("holdem", 3).deal().play("C fold; A fold")
    table.night.apply(("game", "house", True))
    table.play("set forced antes").deal().play("finish 1 1 1; win A")
    table.night.apply(("game", "holdem", True))
    assert table.deal().round.blinds == [1, 2]
