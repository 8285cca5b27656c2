"""PHH hands whose stacks are `inf`, which means that nobody recorded them."""

from decimal import Decimal

import pytest

from oya_host.formats.phh import Section
from oya_host.formats.textfile import LineError
from oya_host.story.replay import summary, telling

TO_THE_RIVER = (
    "p3 cbr 3;p1 f;p2 cc;d db 2c7d9h;p2 cc;p3 cc;d db Js;p2 cbr 4;p3 cbr 20;p2 cc;d db 3s"
)
SHOWN_DOWN = TO_THE_RIVER + ";p2 cc;p3 cc;p2 sm ????;p3 sm ????"


def hand(actions, stacks="inf, inf, inf", small_blind=0.5, more=""):
    dealt = ["d dh p1 ????", "d dh p2 AcAd", "d dh p3 KcKd"]
    return Section(
        f"variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [{small_blind}, 1, 0]\n"
        f"min_bet = 1\nstarting_stacks = [{stacks}]\nplayers = ['Ann', 'Ben', 'Cho']\n"
        f"actions = {dealt + actions.split(';')}\n{more}"
    )


def test_the_totals_are_what_each_player_won_or_lost():
    assert summary(hand(SHOWN_DOWN)) == {
        "totals": {"Ann": Decimal("-0.5"), "Ben": Decimal("23.5"), "Cho": -23},
        "pot": 0,
        "dealer": "Ann",
        "turn": None,
        "unknown_stacks": ["Ann", "Ben", "Cho"],
    }


def test_a_known_stack_among_unknown_ones_stays_a_stack_and_can_be_all_in():
    actions = "p3 cbr 30;p1 cc;p2 cc;d db 2c7d9h;p1 cc;p3 cbr 10;p1 f;d db Js;d db 3s"
    replayed = summary(hand(actions, "inf, 8, inf"))
    assert replayed["totals"] == {"Ann": -30, "Ben": 3 * 8, "Cho": -8 + 22}
    assert replayed["unknown_stacks"] == ["Ann", "Cho"]


def test_an_unknown_stack_does_not_put_a_hand_in_cents():
    lines = list(telling(hand("p3 f;p1 f", small_blind=1)))
    assert lines[-1] == "Won or lost: Ann -1, Ben +1, Cho 0"


def test_a_person_is_not_told_a_stack_that_nobody_knows():
    lines = list(telling(hand(SHOWN_DOWN, "inf, 50, inf")))
    assert lines[:2] == ["Stacks: Ben 50.00", "Stacks not known: Ann, Cho"]
    assert lines[-2:] == ["Chips: Ben 73.50", "Won or lost: Ann -0.50, Cho -23.00"]


def test_the_largest_bets_never_use_up_an_unknown_stack():
    most = 999_999_999_999
    streets = [f"d db {cards};p2 cbr {most};p3 cc" for cards in ("2c7d9h", "Js", "3s")]
    replayed = summary(hand(";".join([f"p3 cbr {most};p1 f;p2 cc", *streets])))
    assert replayed["totals"]["Cho"] == -4 * most


def test_a_raise_that_is_too_small_is_refused_without_naming_a_most():
    with pytest.raises(LineError, match=r"Cho must raise to 2\.00 or more$"):
        summary(hand("p3 cbr 1.5"))


def test_a_hand_that_stops_at_the_last_card_keeps_its_pot_and_warns():
    replayed = summary(hand(TO_THE_RIVER))
    assert (replayed["pot"], replayed["turn"]) == (Decimal("46.5"), "Ben")
    assert "all-in" in replayed["warnings"][0]


@pytest.mark.parametrize(
    ("finishing", "warnings"),
    [
        ("inf, 73.5, inf", None),
        ("10, inf, 10", None),
        ("inf, 70, inf", ["finishing_stacks has Ben 70 (the rules give 73.50)"]),
    ],
)
def test_only_stacks_known_at_both_ends_are_checked(finishing, warnings):
    stated = hand(SHOWN_DOWN, "inf, 50, inf", more=f"finishing_stacks = [{finishing}]")
    assert summary(stated).get("warnings") == warnings
