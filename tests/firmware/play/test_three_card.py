"""Three Card Poker through the keypad."""

import random

import pytest

from oya_host.formats.spelling import cards
from support.frames import shallow_stack
from support.games_at_table import HOLD, LONG_NAMES, deal_on, public_trace, read_pages
from support.table import seated


def test_a_match_with_real_cards_asks_only_what_decides_a_payment():
    table = seated("three-card", 4, cards="real")
    table.run("# 5B2C1# 10# 0 * A0B3#")  # Cho stakes Pair Plus alone, and gets no turn
    table.run("B A")
    assert "Dai: qualifies?" in table.text
    table.run("2 1 4 2")  # Ann is lower, with a straight of one colour
    assert "Cho holds?" in table.text  # Ben has folded
    table.run("2")
    pages = read_pages(table)
    for line in ("Ante -5", "Play -5", "Bonus +5", "Pair+ +12", "Prime +3", "Ben  folded  -10"):
        assert line in pages
    assert table.night.totals() == [110, 90, 103, 97]

    deal_on(table)
    table.presses = 0
    table.run("### BB 1 1 1 1 1")  # the dealer does not qualify, so nobody is compared
    assert table.presses == 10
    assert table.night.totals() == [110 + 5 - 2 - 1, 90 + 10, 103 - 3, 97 - 9]
    assert "Dealer does not qualify" in table.text


def test_keyed_cards_answer_every_question():
    table = seated("three-card", 2, cards="real")
    table.run("# 2B1C1# B")
    table.run("C BA 6D 4D #")  # ♠Q ♣6 ♣4
    table.run("C BA")
    assert "used already" in table.text
    table.run("1A 2A 3A #")
    assert table.night.totals() == [100 + 2 + 2 + 10 + 40 + 4, 42]


def test_each_players_last_stakes_outlast_a_power_cut_and_a_round_sat_out():
    table = seated("three-card", 3)
    table.run("# 7B2# 3C1# A A")
    table.journal.add(("sit-out", 0))
    table.run("{cut} # # A")
    table.journal.add(("back", 0))
    table.run("{cut} # {cut} # #")
    assert table.night.round.stakes[:2] == [[7, 2, 0], [3, 0, 1]]


@pytest.mark.parametrize(
    ("keys", "message"),
    [("0*A0#", "Stake an Ante"), ("40B30#", "Not enough"), ("61#", "The most is 60")],
)
def test_a_refused_stake_says_why_and_can_be_mended(keys, message):
    table = seated("three-card", 3, max_bet=60)
    table.run("#" + keys)
    assert message in table.text
    table.run("# A4 B0 #")
    assert table.night.round.stakes[0] == [4, 0, 0]


def test_star_erases_then_restores_and_only_then_offers_undo():
    table = seated("three-card", 3)
    table.run("# B7 A25 * * * #")
    assert table.night.round.stakes[0] == [1, 0, 0]
    table.run("*")
    assert "Undo this?" in table.text


def strength(hand):
    """0 high card, 1 pair, 2 flush, 3 straight, 4 trips, 5 straight flush; then the ranks."""
    ranks = [card // 4 + 2 for card in hand]
    ranks.sort(key=lambda rank, held=tuple(ranks): (held.count(rank), rank), reverse=True)
    ranks = [3, 2, 1] if ranks == [14, 3, 2] else ranks
    flush = len({card % 4 for card in hand}) == 1
    if len(set(ranks)) < 3:
        return (4 if len(set(ranks)) == 1 else 1), ranks
    return (3 + 2 * flush if ranks[0] - ranks[2] == 2 else 2 * flush), ranks


def winnings(hand, bank, plays, ante, pair_plus, prime):
    ours, theirs = strength(hand), strength(bank)
    reds = [card % 4 in (1, 2) for card in hand + bank]
    won = prime * (4 if len(set(reds)) == 1 else 3 if len(set(reds[:3])) == 1 else -1)
    if not plays:
        return won - ante - pair_plus
    won += pair_plus * (-1, 1, 4, 6, 30, 40)[ours[0]] + ante * (0, 0, 0, 1, 4, 5)[ours[0]]
    return won + ante * (1 if theirs < (0, [12]) else 2 * ((ours > theirs) - (ours < theirs)))


@pytest.mark.parametrize(("language", "unit"), [("en", 1), ("ja", 1), ("en", 9999), ("ja", 9999)])
def test_a_match_with_oyas_cards_at_a_full_table(language, unit):
    table = seated("three-card", 8, 9_000_000, language, LONG_NAMES[language], unit + len(language))
    chance, chips = random.Random(language), [9_000_000] * 8
    stakes = [[unit * chance.randint(least, 9) for least in (1, 0, 0)] for _ in range(7)]
    for number in range(6):
        plays = [chance.random() < 0.8 for _ in stakes]
        with shallow_stack(number == 1):
            deal_on(table)
            for stake in stakes:
                table.run("#" if number else "{}B{}C{}#".format(*stake))
            table.run("0 B *" + "".join(HOLD + "AB"[play] for play in plays))
        *hands, bank = table.night.round.hands
        for player, hand in enumerate(hands):
            won = winnings(hand, bank, plays[player], *stakes[player])
            chips[player] += won
            chips[7] -= won
        assert table.night.totals() == chips


def test_no_public_screen_depends_on_a_hidden_hand_nor_shows_a_folded_one():
    traces = []
    for hand in ("As Ks Qs", "2c 5d 9h"):
        table = seated("three-card", 3)
        table.deal(cards(hand), cards("9c 9d 3h"), cards("8c 8d 4h"))
        traces.append(public_trace(table, "3B1# 2# 0 * A * * {cut} B #"))
        assert not table.night.in_round
    assert traces[0] == traces[1]
