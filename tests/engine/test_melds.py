"""Rummy and Seven Bridge."""

from oya_engine.cards import JOKER
from oya_engine.night import REVISION
from scripted import Table, cards

RUN = ("6h 7h 8h 9c 9d 9s 5h 4h 9h Kc Kd Qd", "Ac 2c 3c Qs Ks As 4d 5d Jh Th 2s")
CALLS = ("2c 4d 6h 8s Jh Js Kh 5s", "2d 4h 6s 5h Td Qh Ks", "5c 5d 3h 7s 9c Jd Ah")
SEVENS = ("7h 8h 9h 7s 7d 6c 8c Kh Qc 2d", "2c 3c 4c 5d Td Js As Kd Qs 2s")
FIRST_LAP = "B draw; B discard Kd; A draw; A discard Kh; B draw; B discard Qs; A draw"


def test_the_hand_shrinks_with_the_table():
    for players, size in ((2, 10), (3, 7), (4, 7), (5, 6), (6, 6)):
        table = Table("rummy", players)
        table.night.apply(("round", REVISION, bytes(32)))
        assert [len(hand) for hand in table.round.hands] == [size] * players


def test_a_turn_starts_with_one_draw():
    table = Table("rummy", 2).deal(*RUN, board="Tc")
    assert table.moves() == {"draw": None, "take": None}
    assert table.play("A draw").refusal("A take") == "illegal"


def test_what_is_no_meld():
    table = Table("rummy", 2).deal(*RUN, board="Tc").play("A draw")
    for meld in ("6h 7h", "7h", "5h 6h 8h", "7h 8h 9c", "9c 9d Kd"):
        assert table.refusal("A meld " + meld) == "no-meld"
    assert table.refusal("A meld 9c 9c 9d") == "twice"
    assert table.refusal("A meld Ac 2c 3c") == table.refusal("A discard Ac") == "not-held"
    table.play("A meld 6h 7h 8h")
    assert table.refusal("A layoff 4h 1") == "no-fit"
    assert table.refusal("A layoff 5h 2") == "no-such-meld"


def test_an_unknown_hand_holds_no_card_that_lies_elsewhere():
    table = Table("rummy", 2).deal("", RUN[1], board="Tc").play("A draw")
    assert table.refusal("A meld Ac 2c 3c") == table.refusal("A discard Tc") == "twice"
    assert table.refusal("A discard Jo") == "not-in-stock"
    assert table.play("A meld 6h 7h 8h").refusal("A layoff Th 1") == "twice"


def test_the_other_end_is_open_next_turn_or_by_setting():
    start = "A draw; A meld 6h 7h 8h; A layoff 5h 1"
    table = Table("rummy", 2, both_ends=True).deal(*RUN, board="Tc").play(start)
    assert table.play("A layoff 9h 1").round.melds == [cards("5h 6h 7h 8h 9h")]
    table = Table("rummy", 2).deal(*RUN, board="Tc").play(start)
    table.play("A discard Kd; B draw; B discard 2s; A draw; A layoff 9h 1")
    assert table.round.melds == [cards("5h 6h 7h 8h 9h")]


def test_the_card_taken_may_be_the_last_discard():
    table = Table("rummy", 2).deal("4h 5h 6h 7h 8h 9h 9c 9d 9s 3h", RUN[1], board="Tc")
    table.play("A take; A meld 3h 4h 5h 6h 7h 8h 9h; A meld 9c 9d 9s; A discard Tc")
    assert table.totals == [112, 0]


def test_going_out_later_and_without_a_discard_is_single():
    table = Table("rummy", 2).deal("4h 5h 6h 7h 8h 9h 9c 9d 9s 3h Kd 2h", RUN[1], board="Tc")
    table.play("A draw; A meld 9c 9d 9s; A discard Kd; B draw; B discard 2s; A draw")
    assert table.play("A meld 2h 3h 4h 5h 6h 7h 8h 9h").totals == [56, 0]


def test_who_may_call_rummy():
    table = Table("rummy", 3).deal(*CALLS, board="5s")
    assert table.refusal("C claim 5c 5d") == "not-turn"
    table = Table("rummy", 3).deal(*CALLS, board="As").play("A draw; A discard 5s")
    assert table.round.claimants() == [2]
    assert table.refusal("C claim 5c") == table.refusal("C claim 3h 7s") == "no-meld"


def test_a_call_on_a_callers_discard_still_skips_nobody():
    table = Table("rummy", 3).deal(*CALLS, board="As")
    table.play("A draw; A discard 5s; C claim 5c 5d; C discard Jd; A claim Jh Js; A discard 2c")
    assert table.turn == "B"


def test_an_empty_stock_is_refilled_from_all_discards_but_the_top():
    table = Table("rummy", 6)
    table.night.apply(("round", REVISION, bytes(32)))
    round_ = table.round
    for _ in range(15):
        table.night.apply(("draw", round_.turn))
        table.night.apply(("discard", round_.turn, round_.hands[round_.turn][-1]))
    pile = list(round_.discards)
    table.night.apply(("draw", round_.turn))
    assert round_.discards == pile[-1:]
    assert sorted(round_.deck.stock + round_.hands[round_.turn][-1:]) == sorted(pile[:-1])


def test_the_target_is_a_setting_and_a_new_match_starts_from_nothing():
    table = Table("rummy", 2, target=20).deal().play("A out; B left K 9")
    assert not table.night.match_over
    assert table.deal().play("A out; B shows Ac").night.match_over
    assert table.play("match").deal().totals == [0, 0]


def test_a_hand_left_must_be_possible():
    table = Table("rummy", 3).deal().play("A out")
    assert table.refusal("B left") == table.refusal("B left 2 3 4 5 6 7 8 9") == "card-count"
    assert table.refusal(("left", 1, [14])) == "impossible"
    assert table.refusal("B left Jo") == "not-in-stock"
    assert table.refusal("A left 2") == table.play("B left 2").refusal("B left 3") == "illegal"


def test_a_seven_melds_alone_or_with_one_neighbour():
    for meld, reason in (("7s 7d", None), ("7h 8h", None), ("8h 9h", "no-meld")):
        table = Table("seven-bridge", 2).deal(*SEVENS).play(FIRST_LAP)
        assert table.refusal("A meld " + meld) == reason
    assert table.refusal("A meld 7h 6c") == "no-meld"


def test_the_first_card_on_a_lone_seven_makes_it_a_set_or_a_run():
    table = Table("seven-bridge", 2).deal(*SEVENS).play(FIRST_LAP + "; A meld 7h; A layoff 7s 1")
    assert table.refusal("A layoff 8h 1") == "no-fit"
    table = Table("seven-bridge", 2).deal(*SEVENS).play(FIRST_LAP + "; A meld 7h; A layoff 8h 1")
    assert table.refusal("A layoff 7s 1") == "no-fit"


def test_the_discard_that_ends_the_first_lap_may_be_claimed_with_two_cards():
    table = Table("seven-bridge", 2).deal("5c 8h 9h 7s 7d 6c 8c Kh", "2c 3c 4c 5d 7c Js As Kd")
    table.play("B draw; B discard Kd; A draw; A discard 6c")
    assert table.refusal("B take") == "illegal"
    assert table.refusal("B claim 7c") == "no-meld"
    table = Table("seven-bridge", 2).deal("5c 8h 9h 7s 7d 6c 8c Kh", "2c 3c 4c 5d 7c Js As Kd")
    table.play("B draw; B discard Kd; A draw; A discard 5c; B claim 3c 4c")
    assert table.round.melds == [cards("3c 4c 5c")]


def test_the_price_of_sevens_and_aces_is_a_setting():
    for sevens, times in (("plus-one", 3), ("double", 4), ("none", 1)):
        table = Table("seven-bridge", 2, sevens=sevens, ace=15).deal()
        assert table.play("A out; B left 7 7 A").totals == [55 * times, -55 * times]


def test_play_and_the_deal_may_go_left():
    table = Table("seven-bridge", 3, direction="left")
    table.deal(CALLS[0], CALLS[1], CALLS[2] + " Ac").play("C draw; C discard Ac")
    assert table.turn == "A"
    assert table.play("void").deal().play("B out; A left 2; C left 3").dealer == "A"


def test_the_match_lasts_its_deals_and_a_void_is_not_one():
    table = Table("seven-bridge", 2, deals=2).deal().play("A out; B left 2; round; void")
    assert table.deal().play("A gin; B left 2").refusal("round") == "match-over"
    assert table.totals == [6, -6]


OTHER = "2c 3c 4c 5d Td Js As Ts Qs"


def second_lap(hand, **settings):
    """Seven Bridge: A holds these seven cards and the Q♦, and may lay down."""
    table = Table("seven-bridge", 2, **settings).deal(hand + " Jc Qd 8c", OTHER + " 6h 8d")
    return table.play("B draw; B discard Ts; A draw; A discard Jc; B draw; B discard Qs; A draw")


def test_without_wrap_an_ace_ends_a_run_but_never_sits_inside():
    hand = "Qh Kh Ah 2h 3h 9s 9c"
    for meld, with_wrap, without in (
        ("Qh Kh Ah", None, None),
        ("Ah 2h 3h", None, None),
        ("Kh Ah 2h", None, "no-meld"),
        ("Qh Kh Ah 2h 3h", None, "no-meld"),
    ):
        assert second_lap(hand).refusal("A meld " + meld) == with_wrap
        assert second_lap(hand, wrap=False).refusal("A meld " + meld) == without
    table = second_lap(hand, wrap=False).play("A meld Qh Kh Ah")
    assert table.refusal("A layoff 2h 1") == "no-fit"
    table = second_lap("Kh Ah Jo 2h 3h 9s 9c", wrap=False, joker=True)
    assert table.refusal("A meld Kh Ah Jo") == table.refusal("A meld Kh Jo 2h") == "no-meld"
    assert table.play("A meld Jo Kh Ah").round.melds == [cards("Jo Kh Ah")]


def test_a_joker_needs_three_cards_and_stands_where_it_is_listed():
    hand = "4h 5h 7h Jo 3h 9s 9c"
    for meld in ("7h Jo", "Jo", "4h Jo 5h", "5h 7h Jo", "9s Jo 4h"):
        assert second_lap(hand, joker=True).refusal("A meld " + meld) == "no-meld"
    for meld, fits, misfits in (
        ("4h 5h Jo", "3h 7h", "9s"),
        ("Jo 5h 4h", "3h 7h", "9s"),
        ("Jo 4h 5h", "", "3h 7h"),
        ("5h Jo 7h", "4h", "3h"),
        ("9s Jo 9c", "", "7h"),
    ):
        table = second_lap(hand, joker=True).play("A meld " + meld)
        for card in misfits.split():
            assert table.refusal("A layoff " + card + " 1") == "no-fit"
        for card in fits.split():
            table.play("A layoff " + card + " 1")


def test_each_place_of_a_joker_is_offered_and_a_lay_off_takes_the_high_end():
    table = second_lap("4h 5h 7s Jo Kc 9s 9c", joker=True)
    offered = [meld for (meld,) in table.night.choices(0)["meld"]["options"]]
    expected = ("4h 5h Jo", "Jo 4h 5h", "9c 9s Jo", "7s Jo 9s", "7s")
    assert sorted(offered) == sorted(map(cards, expected))
    assert table.play("A meld 7s").refusal("A layoff Jo 1") == "no-fit"
    table = second_lap("4h 5h 3h Jo Kc 9s 9c", joker=True).play("A meld 3h 4h 5h; A layoff Jo 1")
    assert table.round.melds == [cards("3h 4h 5h Jo")]


def test_a_joker_helps_to_claim_a_discard():
    for claim, meld in (("5h Jo", "5h 6h Jo"), ("Jo 5h", "Jo 5h 6h"), ("4h Jo", "4h Jo 6h")):
        table = second_lap("4h 5h 7s Jo Kc 9s 9c", joker=True)
        table.play("A discard Qd; B draw; B discard 6h")
        assert [cards(claim)] in table.night.choices(0)["claim"]["options"]
        assert table.play("A claim " + claim).round.melds == [cards(meld)]


def test_a_joker_left_counts_nothing_and_makes_the_hand_five_times_dearer():
    table = Table("seven-bridge", 3, joker=True, seven=7).deal().play("A out; B left 7 K Jo")
    assert table.refusal("C left Jo") == "twice"
    assert table.play("C left 3").totals == [(7 + 10) * 2 * 5 + 3, -170, -3]


def test_a_joker_can_be_laid_off_at_the_low_end_of_a_run():
    table = second_lap("4h 5h 6h Jo 2h 7h 9c", joker=True).play("A meld 4h 5h 6h")
    assert table.night.choices(0)["layoff"]["variants"] == [[JOKER, 1, True]]
    assert table.refusal(("layoff", 0, cards("7h")[0], 1, True)) == "no-fit"
    table.night.apply(("layoff", 0, JOKER, 1, True))
    table.play("A layoff 2h 1; A layoff 7h 1")
    assert table.round.melds == [cards("2h Jo 4h 5h 6h 7h")]


def test_the_low_end_is_a_choice_only_where_a_run_has_two():
    low = ("layoff", 0, JOKER, 1, True)
    for meld, refusal in (("9s 9c 9d", "no-fit"), ("Ah 2h 3h", "no-fit"), ("Qh Kh Ah", None)):
        table = second_lap(meld + " Jo 7c 7d 6c", joker=True, wrap=False).play("A meld " + meld)
        assert table.night.choices(0)["layoff"] == {"options": [[JOKER, 1]]}
        assert table.refusal(low) == refusal
