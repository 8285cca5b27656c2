"""Poker through the keypad."""

import pytest

from oya_engine.games.every import GAMES
from oya_host.formats.spelling import cards as read_cards
from support.menus import card_keys
from support.table import Table, seated

ACES_FULL = (
    "Ah As 2c Kh Ks 4d Ad",
    "Qh Jh 7h 5h 3h Tc 6s",
    "8d 8c 9c 9d 8s 3d 9s",
    "Td Ts Jc 6d 4s Qc 2d",
)


def dealt(game, *hands, board=None, **options):
    table = seated(game, len(hands), **options)
    table.deal(*(read_cards(hand) for hand in hands), board=board and read_cards(board))
    return table


def keyed(cards):
    return card_keys(cards) + "#"


def test_hash_alone_reaches_the_first_decision_of_stud_within_eight_presses():
    table = Table(seed=1)
    while not (table.app.table.sitting.live and table.night.in_round):
        table.tap("#")
    night = table.night
    assert table.presses <= 8
    assert (night.game, len(night.names), night.settings["cards"]) == ("stud", 4, "oya")
    assert "[B]Bring in" in table.text


def test_a_whole_hand_of_stud_with_real_cards_takes_28_presses():
    table = seated("stud", cards="real")
    table.tap("#")
    assert "Deal 2 down, 1 up\nLowest up card?" in table.text
    table.run("1BCBBB 3BBBB 1BBBB 1BBBB 1BBBB 1")
    assert table.presses == 28
    assert table.text.startswith("Ann wins 44")
    assert table.night.totals() == [1033, 989, 989, 989]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Ann wins 44", "Full house, A over K", "Beats Cho: Full house"]),
        ("ja", ["Annの勝ち 44", "フルハウス AとK"]),
    ],
)
def test_the_result_gives_the_five_cards_and_the_reason(language, lines):
    table = dealt("stud", *ACES_FULL, language=language)
    table.run("BCBBB" + "B" * 16)
    assert all(line in table.text for line in lines)
    assert table.text.splitlines()[2].split() == ["A♠", "A♡", "A♢", "K♠", "K♡"]


def test_an_open_pair_asks_which_bet():
    table = dealt("stud", *ACES_FULL)
    table.run("BCBBB C")
    assert "[B]Small bet  10\n[C]Big bet  20" in table.text
    table.run("C C")
    assert table.night.round.betting.bets == [0, 0, 20, 40]


@pytest.mark.parametrize(
    ("game", "hands", "keys", "reason"),
    [
        ("draw", ("9h 9d Ac Kc Qd", "9s 9c 4d 3c 2h"), "C#BBBBB", "Beats Ann: ♠ in pair"),
        ("draw", ("As 2s 3d 4c 5d", "Ac 2c 3c 4d 5h"), "C#BBBBB", "Beats Ann: suit"),
        ("draw-first", ("9s 9c 4d 3c 2h", "9h 9d Ac Kc Qd"), "BBC#B", "Beats Ann: kicker"),
    ],
)
def test_the_result_names_what_decided_it(game, hands, keys, reason):
    table = dealt(game, *hands)
    table.run(keys)
    assert table.text.startswith("Ben wins 4") and reason in table.text


def test_each_side_pot_gets_a_page_before_the_next_deal():
    table = dealt("holdem", "Ks Kh", "Qs Qh", "As Ah", board="2c 7d 9h Js 3d", chips=[200, 200, 30])
    table.run("CC# BB 50#B BBBB")
    assert table.text.startswith("Main pot\nCho wins 90")
    table.tap("#")
    assert table.text.startswith("Side pot 1\nAnn wins 100")
    assert table.night.totals() == [220, 120, 90]


@pytest.mark.parametrize(
    ("keys", "total"), [("C#", 20), ("CA", 22), ("CB", 35), ("47#", 47), ("CC#", 1000)]
)
def test_a_raise_is_two_presses_or_its_digits_and_an_all_in_asks_once(keys, total):
    table = seated("holdem", cards="real")
    table.tap("#")
    assert table.text.startswith("D:Dai SB:Ann BB:Ben") and "[C]Raise" in table.text
    table.run(keys[:-1])
    assert table.night.round.betting.price == 10
    table.run(keys[-1])
    assert table.night.round.betting.price == total


@pytest.mark.parametrize(
    ("game", "keys", "why"),
    [
        ("holdem", "19#", "least is 20"),
        ("holdem", "1001#", "most is 1000"),
        ("omaha", "36#", "limit of 35"),
    ],
)
def test_a_refused_amount_is_explained(game, keys, why):
    table = seated(game, cards="real")
    table.run("#" + keys)
    assert why in table.text and table.night.round.betting.price == 10


def test_an_all_in_is_announced_whether_it_raises_or_calls():
    table = seated("holdem", chips=[200, 200, 30, 20], cards="real")
    table.run("# CC#")
    assert table.text.startswith("Cho is all-in")
    table.run("B")
    assert table.text.startswith("Dai is all-in")
    table.run("B")
    assert table.text.startswith("Ann called")


def test_real_cards_need_no_press_between_streets():
    table = seated("holdem", 2, cards="real")
    table.run("#BB")
    assert "Burn, turn up 3" in table.text and "[B]Check" in table.text


def test_the_winner_is_asked_again_only_while_a_side_pot_is_open():
    table = seated("holdem", chips=[200, 200, 30], cards="real")
    table.run("# CC# CC# B 3")
    assert "Side pot 1" in table.text and "Cho" not in table.text.split("\n", 1)[1]
    table.run("A12#")
    assert table.night.totals() == [170, 170, 90]


@pytest.mark.parametrize(("game", "offered"), [("draw", False), ("draw-first", True)])
def test_a_tie_is_offered_only_where_a_pot_can_be_split(game, offered):
    table = seated(game, 2, chips=1, cards="real")
    table.run("#BB")
    assert table.night.round.phase == "showdown"
    assert ("[A]" in table.text) == offered


def test_hi_lo_halves_are_two_presses():
    table = seated("omaha8", 2, chips=10, cards="real")
    table.run("# B 1 A12#")
    assert table.night.totals() == [15, 5]
    table.run("*# 2B")
    assert table.night.totals() == [0, 20]


def test_keyed_cards_are_judged_and_one_entered_twice_is_caught():
    table = seated("holdem", 2, chips=10, cards="real")
    table.run("#B C" + keyed("2c 7d 9h Js 3d") + keyed("Ks Kh") + "CA")
    assert "K♠ is used already" in table.text
    table.run(keyed("As Ah"))
    assert table.night.totals() == [0, 20] and "Pair, A" in table.text


def test_the_table_view_has_room_for_a_whole_hand_keyed_in():
    table = seated("stud", 2, chips=1, cards="real")
    table.run("#C" + card_keys("Ah As 2c Kh Ks 4d Ad") + "#*0")
    assert "A♡ A♠ 2♣ K♡ K♠ 4♢ A♢" in " ".join(table.text.split())


def test_discards_are_picked_by_position_and_the_device_stays_with_the_player():
    table = dealt("draw-first", "2c 2d 7h 8s Kd Ah 2h 3s", "3c 3d 9h Js Qd")
    table.run("{hold #}{release #}123#")
    assert sorted(table.night.round.hands[0]) == sorted(read_cards("2c 2d Ah 2h 3s"))
    assert table.text.startswith("Ann drew 3\nAnn") and "2♣" not in table.text
    table.run("{hold #}")
    assert "Trips, 2" in table.text
    table.run("{release #}B*")
    assert "Ann drew 3" in table.text and "K♢" not in table.text


def test_cards_being_chosen_are_covered_when_left():
    table = dealt("draw-first", "2c 2d 7h 8s Kd", "3c 3d 9h Js Qd")
    table.run("{hold #}{release #}1{wait 34500}")
    assert "K♢" in table.text
    table.run("{wait 600}")
    assert "K♢" not in table.text and table.night.round.turn == 0


def test_dealing_for_real_chips_judges_the_showdown_and_moves_no_chip():
    table = dealt("holdem", "Ks Kh", "Qs Qh", "As Ah", board="2c 7d 9h Js 3d", bets=False)
    table.run("3A ####")
    assert table.text.startswith("Ann wins\nPair, K")
    assert table.night.totals() == [1000] * 3


def test_a_showdown_offers_the_board_and_every_hand_still_in_with_the_best_first():
    table = dealt("holdem", "7c 2d", "Kh Kd", "As Ah", "Qc Qd", board="3s 8h 9d Jc 4s")
    table.run("CC# B B A")  # Cho is all-in, Dai and Ann call, and Ben folds
    result = table.text
    assert "Cho wins" in result and "[A]Cards" in result
    table.tap("A")
    first = table.text.replace("\u200a", " ")
    table.tap("B")
    assert first.startswith("3♠ 8♡ 9♢ J♣ 4♠")
    assert "Cho  Pair, A\nA♠ A♡\nDai  Pair, Q\nQ♢ Q♣" in first
    assert "Ann  High card, J\n7♣\u200a2♢" in table.text
    assert "K" not in (first + table.text).replace("OK", "")
    table.tap("*")
    assert table.text == result


def test_a_lone_survivor_has_no_cards_to_show():
    table = seated("holdem", 3)
    table.run("# A A")
    result = table.text
    table.tap("A")
    assert "[A]" not in result and table.text == result


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["stud", "razz", "stud8", "holdem", "omaha8", "draw"])
def test_every_shown_hand_fits_at_a_full_table(game, language):
    names = [f"WWWWWWW{seat}" for seat in range(GAMES[game].most)]
    table = seated(game, len(names), language=language, names=names, bets=False)
    table.tap("#")
    while table.night.in_round:
        table.tap("B" if table.night.round.phase == "exchange" else "#")
    table.tap("A")
    seen = ""
    for _ in names:
        seen += table.text
        table.tap("B")
    assert all(name in seen for name in names)


def test_the_big_blinds_option_is_called_a_raise():
    table = seated("holdem", 3)
    table.run("# B B")
    assert "Raise 20  Pot 30" in table.text
