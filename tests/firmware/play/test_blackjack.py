"""Blackjack through the keypad."""

import random

import pytest

from oya_host.formats.spelling import cards
from support.faces import news_of
from support.frames import shallow_stack
from support.games_at_table import HOLD, LONG_NAMES, deal_on, public_trace, read_pages
from support.lists import lines, menu
from support.table import seated


def test_a_match_with_real_cards_pays_by_the_house_rules():
    table = seated("blackjack", 4, cards="real")
    table.run("# 5 3 2")
    table.run("18# 18# B A")  # the dealer first
    assert table.presses == 1 + 3 + 8
    # Ann ties: Dai takes 2, she keeps 2, 1 is carried. Ben's 21 doubles. Cho is bust.
    assert table.night.totals() == [17, 26, 18, 18]
    assert "Ben deals  Carry 1" in table.text
    assert "Ben  21 x2  +6" in table.text

    table.run("# 1 2 4")  # Cho, Dai, Ann
    table.run("21# C2 21# C1 17#")
    # Cho's five-card 21 wins 5 and the carry. Dai's equal 21 loses once. Ann's five cards win 8.
    assert table.night.totals() == [25, 15, 24, 16]
    assert "Cho  carry  +1" in read_pages(table)

    deal_on(table)
    table.run("1 1 1 A 25# C3 C4")  # Cho and Dai are both bust; Ann has ♠J ♠A, Ben three sevens
    assert table.night.totals() == [28, 18, 18, 16]
    assert table.night.dealer == 0


def test_cards_can_be_keyed_in_instead_of_a_total():
    table = seated("blackjack", 2, cards="real")
    table.run("# 2 20# C5 AA 1A #")
    assert table.night.totals() == [26, 14]


def test_a_stake_over_the_limit_is_refused_and_a_high_limit_is_typed():
    table = seated("blackjack", 3, cards="real")
    table.run("# 6")
    assert "The most is 5" in table.text
    assert table.night.pot == 0
    table = seated("blackjack", 3, cards="real", max_bet=15)
    table.run("# 12# 1#")
    assert table.night.totals() == [8, 19, 20]


def standing(hand):
    """Its place in the rules' table, its total and its multiplier."""
    total = sum(1 if card // 4 == 12 else min(10, card // 4 + 2) for card in hand)
    if total > 21:
        return 0, 0, 0
    total += 10 * (total < 12 and max(hand) >= 48)
    if len(hand) == 5:
        return (6, 21, 5) if total == 21 else (3, total, 2)
    if set(hand) == set(cards("Js As")):
        return 5, 21, 3
    if [card // 4 + 2 for card in hand] == [7, 7, 7]:
        return 4, 21, 3
    return (2, 21, 2) if total == 21 else (1, total, 1)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_match_with_oyas_cards_at_a_full_table(language):
    table = seated("blackjack", 7, 1_000_000, language, LONG_NAMES[language])
    chance, chips, carry, dealer = random.Random(language), [1_000_000] * 7, 0, 6
    for number in range(8):
        with shallow_stack(number == 0):
            deal_on(table)
            order = [(dealer + 1 + n) % 7 for n in range(7)]
            stakes = {player: chance.randint(1, 5) for player in order[:-1]}
            table.run("".join(map(str, stakes.values())))
            for _ in order:
                table.run("C" * chance.randint(0, 3) + HOLD + "B")
        hands = [standing(hand) for hand in table.night.round.hands]
        best = max([dealer, *order], key=lambda player: hands[player])
        if hands[best][0]:
            chips[best], carry = chips[best] + carry, 0
        for player, stake in stakes.items():
            ours, theirs = hands[player], hands[dealer]
            if ours != theirs:
                won = stake * ours[2] if ours > theirs else -stake * theirs[2]
            else:
                won = 0 if not ours[0] else -stake if ours[1] == 21 else -(stake // 2)
                odd = stake % 2 if 0 < ours[1] < 21 else 0
                chips[player], carry = chips[player] - odd, carry + odd
            chips[player] += won
            chips[dealer] -= won
        dealer = best
        assert (table.night.totals(), table.night.pot, table.night.dealer) == (chips, carry, dealer)


@pytest.mark.parametrize(
    "script",
    [
        "C B",
        "C C 0 * B 0 *",
        "C C C C 0 * B",
        "C {cut} C {cut} 0 * C {cut} C B {cut} 0 *",
        "C C C *# 0 * *# {cut} *A *A *# C C B *# *#",
        "C C *# *# *# {cut} *A *A {cut} *A B B 0 *",
    ],
)
def test_a_bust_looks_and_sounds_like_any_other_hand(script):
    traces = []
    for hand in ("2c 3c 2d 3d 2h", "Kc Qc Jc 3d 2h", "Kc 5c 2d Qd 2h"):
        table = seated("blackjack", 3)
        table.deal(cards(hand), cards("9c 9d"), cards("8c 8d"))
        trace = public_trace(table, "3 2" + script, "Total") + [news_of(table)]
        menu(table, "History")
        traces.append(trace + lines(table))
    assert traces[0] == traces[1] == traces[2]


def test_only_the_private_view_shows_that_a_bust_hand_cannot_hit():
    table = seated("blackjack", 3)
    table.deal(cards("Kc Qc Jc 3d"), cards("9c 9d"), cards("8c 8d"))
    table.run("3 2 C")
    assert "[C]Hit" in table.text
    table.run("C #")
    assert "Bust" not in table.text
    table.run("{hold #}")
    assert "Bust. Keep it secret" in table.text
    assert table.night.round.hands[0] == cards("Kc Qc Jc")


def test_the_dealer_cannot_peek_at_the_second_card():
    table = seated("blackjack", 3)
    table.deal(cards("Kc Qc"), cards("9c 9d"), cards("8c 4h"))
    table.run("3 2 0 3 {hold #}")
    assert "8♣" in table.text
    assert "4♡" not in table.text
