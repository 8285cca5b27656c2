"""The hand judge, side pots, draws and plain deals, through the keypad."""

import re

import pytest

from oya_engine.snapshot import snapshot_of
from support.lists import every_page
from support.menus import alone, card_keys, menu, pick
from support.table import seated

CARD = r"(?:10|[2-9JQKA])[♠♡♢♣★]"
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def judged(game, *keyed, table=None):
    table = table or alone()
    menu(table, "tools", "tools.judge_hands")
    pick(table, "game." + game)
    table.run("".join(card_keys(cards) + "#" for cards in keyed) + "#" * (len(keyed) < 10))
    return every_page(table).replace("\u200a", " ").splitlines()


@pytest.mark.parametrize(
    ("game", "keyed", "verdict"),
    [
        (
            "stud",
            ["Kh Kd 9c 7s 4d 3c 2h", "Ks Kc Ac 7d 4h"],
            ["Hand 2 wins", "Pair, K", "K♠ K♣ A♣ 7♢ 4♡", "Beats 1: kicker"],
        ),
        ("holdem", ["As Ks Qd Jh Tc", "2c 2d", "3c 4d"], ["Tie: 1,2", "Straight, A"]),
        (
            "draw",
            ["9h 9d Ac Kc Qc", "9s 9c 2d 3d 4h"],
            ["Hand 2 wins", "Pair, 9", "9♠ 9♣ 4♡ 3♢ 2♢", "Beats 1: ♠ in pair"],
        ),
        (
            "draw-first",
            ["As Ks Qs Js Ts", "2s 2h 2d 2c Jo"],
            ["Hand 2 wins", "Five of a kind, 2 ★=2"],
        ),
        ("blackjack", ["Ah Kd", "2c 3c 4d 5h 2s"], ["Hand 2 wins", "5-card 16"]),
        ("three-card", ["Ah Kh 9h", "As 2d 3c"], ["Hand 2 wins", "Straight, 3"]),
        ("omaha", ["2s 7s 9s Js 3d", "As Kd Kh 4c", "3c 3h 5d 6d"], ["Hand 2 wins", "Trips, 3"]),
        ("razz", ["As Ad 2c 3h 4d", "Ks Qd Jc Th 8d"], ["Hand 2 wins", "Low K-Q-J-10-8"]),
    ],
)
def test_the_judge_names_the_winner_and_why(game, keyed, verdict):
    assert judged(game, *keyed)[: len(verdict)] == verdict


def test_hi_lo_has_two_verdicts_or_says_that_there_is_no_low():
    lines = judged("stud8", "Ks Kd Kc 9h 9d", "8s 6d 4c 3h Ad")
    assert [line for line in lines if "wins" in line] == ["Hand 1 wins  High", "Hand 2 wins  Low"]
    assert "No low: high wins all" in judged("omaha8", "Ks Qd 2c", "As 3d 4c 5h")


def test_a_card_cannot_be_in_two_hands():
    table = alone()
    menu(table, "tools", "tools.judge_hands", "game.three-card")
    table.run(card_keys("As 2d 3c") + "#" + card_keys("2d"))
    assert "used already" in table.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_ten_hands_that_tie_fit(language):
    hands = [f"{rank}{a} {rank}{b}" for rank in "23456" for a, b in ("sh", "dc")]
    table = alone(language)
    lines = judged("holdem", "As Ks Qs Js Ts", *hands, table=table)
    assert lines[0].endswith("1,2,3,4,5,6,7,8,9,10")


def test_side_pots_are_layered_and_paid():
    table = alone()
    menu(table, "tools", "tools.pots")
    table.run("5#" + "25#" + "61#" + "10#" + "200#" + "100#" + "3#" + "3#")
    assert every_page(table).splitlines() == [
        "Main pot  113",  # 4 x 25, the folded 10, and 3 already there
        "May win  [1][2][4][5]",
        "Side pot 1  108",
        "May win  [2][4][5]",
        "Side pot 2  78",
        "May win  [4][5]",
        "Back to no. 4  100",
    ]
    table.run("#" + "21#" + "5#")
    assert every_page(table).splitlines() == [
        "Player 1  57",
        "Player 2  164",
        "Player 4  100",
        "Player 5  78",
    ]


def test_everyone_cannot_fold_and_a_slip_can_be_gone_back_to():
    table = alone()
    menu(table, "tools", "tools.pots")
    table.run("2#50#7#*70##12#")
    assert table.text.startswith("Who folded?")
    table.run("2##")
    assert every_page(table).splitlines() == ["Player 2  120"]


def hand_of(table, digit):
    table.run(digit + "{hold #}")
    cards = re.findall(CARD, table.text)
    table.run("{release #}")
    assert not re.findall(CARD, table.text)
    return cards


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_pack_is_dealt_once_in_private_and_outlasts_a_power_cut(language):
    table = alone(language)
    menu(table, "tools", "tools.deal", "tools.pack_1")
    table.run("3#0##")
    assert not re.findall(CARD, table.text)
    hands = [hand_of(table, digit) for digit in "123"]
    assert [len(hand) for hand in hands] == [18, 18, 17]
    assert len(set(sum(hands, []))) == 53
    table.run("{cut}")
    menu(table, "tools", "tools.deal", "tools.last_deal")
    assert hand_of(table, "2") == hands[1]


def test_a_deal_counts_looks_and_gives_more_cards_from_the_stock():
    table = alone()
    menu(table, "tools", "tools.deal", "tools.pack_0")
    table.run("12#5#")
    assert "The most is 4" in table.text
    table.run("2#0BBA")
    assert len(hand_of(table, "")) == 3
    table.tap("C")
    assert table.text.splitlines()[:2] == ["Has 3  Seen 1  Stock 26", "Player 12"]
    assert len(re.findall(CARD, table.text)) == 1


def test_no_tool_disturbs_a_round():
    table = seated("holdem", 3)
    table.run("#B")
    before = table.picture, snapshot_of(table.night), dict(table.night.round.view(0))
    for tool, keys in (
        ("judge_hands", "1" + card_keys("As Ks Qs Js Ts") + "###"),
        ("pots", "#5######1##"),
        ("dealer_draw", "#"),
        ("deal", "###*"),
    ):
        menu(table, "tools", "tools." + tool)
        table.run(keys)
        assert (table.picture, snapshot_of(table.night), table.night.round.view(0)) == before


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_draw_for_seats_goes_by_card_and_is_one_step(language):
    table = seated("holdem", 10, language=language, names=[f"Player_{n}" for n in range(10)])
    menu(table, "tools", "tools.dealer_draw")
    lines = every_page(table).splitlines()
    cards = [re.findall(CARD, line)[0] for line in lines]
    worth = [(RANKS.index(card[:-1]), "♣♢♡♠".index(card[-1])) for card in cards]
    assert worth == sorted(set(worth), reverse=True)
    table.tap("#")
    seating = table.night.seating.present()
    assert [table.night.names[p] for p in seating] == [line.split()[1] for line in lines]
    assert table.night.dealer == seating[0]
    table.run("*#")
    assert table.night.seating.present() == list(range(10))


@pytest.mark.parametrize(("game", "ends"), [("draw", "J[♠♡♢♣]"), ("blackjack", "J♠")])
@pytest.mark.parametrize("seed", range(3))
def test_cards_go_round_until_the_jack_that_gives_the_deal(game, ends, seed):
    table = seated(game, 3, seed=seed, draws=True)
    assert "[A]Draw for dealer" in table.text
    table.tap("A")
    shown = [table.text.splitlines()[2].split()]
    while "[#]OK" not in table.text:
        table.wait(400)
        shown.append(table.text.splitlines()[2].split())
    assert [name for name, _ in shown] == (["Ann", "Ben", "Cho"] * 18)[: len(shown)]
    assert [bool(re.match(ends, card)) for _, card in shown] == [False] * (len(shown) - 1) + [True]
    table.run("{cut}")
    assert f"{shown[-1][0]} deals" in table.text
    assert "[A]" not in table.text


def test_with_real_cards_the_table_says_who_had_the_jack():
    table = seated("blackjack", 4, cards="real")
    table.run("A2")
    assert table.journal.last_step == [("dealer", 1)]


def test_other_games_draw_for_the_high_card_from_the_menu():
    table = seated("stud", 4)
    assert "[A]" not in table.text
    menu(table, "dealer_draw")
    shown = []
    for _ in range(4):
        name, card = table.text.splitlines()[2].split()
        shown.append((RANKS.index(card[:-1]), "♣♢♡♠".index(card[-1]), name))
        table.wait(400)
    assert table.night.names[table.night.dealer] == max(shown)[2]
