"""One press plays a hint, there is one at a call, and a card that is stuck says why."""

import pytest

from oya_host.formats.spelling import cards
from oya_table.pace import PACE_MS
from oya_table.unplayable import unplayable
from support.bot_play import DEALT
from support.games_at_table import HOLD
from support.table import seated

HINT = "#{wait 300}"
THROWS_A_KING = "Ks 2h 2s 5c 5h 9s 9c 3h"
USELESS, TWO_KINGS = "2c 4d 6h 8s Tc Qd 3s 5s 9h", "Kc Kd 2d 4h 6s 8c Td Jh 7d"
HIDES_A_RUN = "Kc Kd 2d 3d Ad 8c Td"


def steps(table):
    return [entry for step in table.journal.steps for entry in step]


def said(table):
    return " ".join(table.text.split())


def rummy(computers, *hands):
    table = seated("rummy", 3, computers=computers)
    table.deal(*map(cards, hands), board=cards("Ah"))
    return table


@pytest.mark.parametrize("game", DEALT)
def test_a_whole_round_is_played_by_asking_and_following(game):
    table, followed = seated(game, 3, computers=[0, 1, 1]), 0
    table.deal_next()
    table.wait(1)
    while table.night.in_round:
        assert table.presses < 600, table.text
        version = table.app.table.version
        if "[#]Hint" in table.text:
            table.run("{wait 800}#")
            while "Thinking" in table.text:
                table.wait(100)
            assert "[#]Do it" in table.text
            table.run("{wait 300}#{wait 300}")
            followed += 1
            assert table.app.table.version != version or table.app.table.pace.is_hurried
        elif "[#]Stake" in table.text:
            table.run("{wait 800}#")
        else:
            table.wait(PACE_MS)
    assert followed


def test_a_doubled_press_only_shows_the_hint():
    table = seated("blackjack", 2, computers=[0, 2])
    table.run("#{wait 800}")
    table.twice("#")
    assert steps(table)[-1][0] == "round" and "[#]Do it" in table.text


def test_a_close_decision_says_so():
    for hand, is_close in (("Qc 6d 4h", True), ("Ac 6d 4h", False)):
        table = seated("three-card", 2, computers=[0, 2])
        table.deal(cards(hand), cards("2c 3d 9h"))
        table.run("#{wait 300}" + HINT)
        assert "Play:" in table.text and ("close;" in table.text) == is_close


@pytest.mark.parametrize(
    ("hand", "advice", "move"),
    [(TWO_KINGS, "Call Rummy on K♠", ("claim", 2)), (HIDES_A_RUN, "Pass:", ("draw", 1))],
)
def test_someone_alone_gets_a_hint_at_a_call_out_of_turn(hand, advice, move):
    table = rummy([2, 2, 0], THROWS_A_KING, USELESS, hand)
    table.run("{wait 5000}")
    assert "[B]Pass" in table.text and "[#]Hint" in table.text
    table.run(HINT + "*" + HINT)
    assert advice in said(table)
    table.run(HINT)
    assert steps(table)[-1][:2] == move


def test_tapping_to_hurry_plays_no_hint_at_a_call():
    table = rummy([2, 2, 0], THROWS_A_KING, USELESS, TWO_KINGS)
    table.run("#{wait 300}" * 8)
    assert steps(table)[-1][0] == "discard" and "[B]Pass" in table.text


@pytest.mark.parametrize(("hand", "last"), [(TWO_KINGS, "claim"), (HIDES_A_RUN, "discard")])
def test_among_several_people_the_list_of_calls_has_the_hint(hand, last):
    table = rummy([0, 0, 0], "2h 2s 5c 5h 9s 9c 3h Ks", USELESS, hand)
    table.journal.add(("hints", True))
    table.run("{wait 1}A")
    table.play(0, "discard", *cards("Ks"))
    table.run("{wait 300}C3#" + HOLD)
    table.pick("Hint")
    table.run("{wait 300}#{wait 300}")
    assert steps(table)[-1][0] == last and "Let it go" not in table.text


def bridge(hand, other="2d 4h 6c 8d Th Qc Ad Kh 9h 3c"):
    """Ben, who deals, has thrown the card that he drew. It is Ann's turn."""
    table = seated("seven-bridge", 2)
    table.deal(cards(hand), cards(other))
    turn(table, 1)
    return table


def turn(table, player, *laid):
    """A draw, these moves, and then the card that was drawn is thrown."""
    table.play(player, "draw")
    drawn = table.night.round.hands[player][-1]
    for move in laid:
        table.play(player, *move)
    table.play(player, "discard", drawn)
    table.wait(300)


def whys(table, player):
    return {why["cards"][0]: why["kind"] for why in unplayable(table.app.table.sitting, player)}


def test_on_the_first_lap_a_seven_says_why_it_stays():
    table = bridge("7s 2c 4d 9c 9d Jc Ks 3h")
    table.run("A{wait 300}")
    assert "[C]Why?" in table.text
    table.run("C")
    assert "7♠ fits, but nobody may meld or call until everyone" in said(table)
    table.run("#")
    assert "[#]Discard" in table.text


def test_a_lay_off_waits_for_a_meld_of_ones_own():
    table = bridge("8s 2c 4d 9c Jd Jc Ks 3h 5h", "7s 4h 6c 8d Th Qc Ad Kh 2s")
    turn(table, 0)
    turn(table, 1, ("meld", cards("7s")))
    table.run("A{wait 300}C")
    assert "8♠ fits, but you must lay down a meld of your own" in said(table)


def test_a_discard_that_only_fits_the_table_cannot_be_called():
    table = bridge("8h 2c 4d 9c Jd Jc Ks 3h", "7s 4h 6c 8d Th Qc Ad Kh 6s")
    turn(table, 0)
    turn(table, 1, ("meld", cards("7s")))
    table.run(HOLD)
    assert "[B]Why?" in table.text
    table.run("B")
    assert "a call must make a new meld with two of your cards" in said(table)


def test_the_last_card_and_chi_out_of_turn():
    table = bridge("2s 3s 4s 9c 9d 9s 7h 3h 8h")
    turn(table, 0)
    turn(table, 1)
    table.play(0, "draw")
    for meld in ("2s 3s 4s", "9c 9d 9s", "7h"):
        table.play(0, "meld", cards(meld))
    assert whys(table, 0) == {cards("8h")[0]: "keep-discard"}

    table = seated("seven-bridge", 3)
    hands = ("5s 6s 2c 9d Jh Kc 3h Ac", "2d 4h 6c 8d Th Qc Ad Kh", "2h 4d 6d 8c Ts Qd Ah Kd 4s")
    table.deal(*map(cards, hands))
    for player in (2, 1, 0, 2):
        turn(table, player)
    assert whys(table, 0) == {cards("4s")[0]: "chi-out-of-turn"} and whys(table, 1) == {}


def test_the_second_end_of_a_run_and_the_card_just_taken():
    table = rummy([0, 0, 0], "4c 5c 6c 7c 8c Kd 2h", USELESS, "Js Jd 2d 4h 6s 9c Td")
    table.play(0, "take")
    table.play(0, "meld", cards("5c 6c 7c"))
    table.play(0, "layoff", *cards("8c"), 1)
    assert whys(table, 0) == dict(zip(cards("4c Ah"), ("both-ends", "just-taken"), strict=True))
    assert whys(table, 1) == {}
