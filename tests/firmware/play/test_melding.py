"""Rummy and Seven Bridge through the keypad."""

import random
import re

import pytest

from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.formats.record import read_record, write_record
from oya_host.formats.spelling import cards
from support.frames import shallow_stack
from support.games_at_table import HOLD, LONG_NAMES, deal_on, public_trace, read_pages
from support.table import seated


def discard(table, face):
    """From an open hand."""
    text = table.text.replace("_", "")
    table.run(text[text.index("]" + face) - 1] + "#")


def test_a_seven_bridge_match_with_real_cards_shows_its_working_and_ends_with_places():
    table = seated("seven-bridge", 3, cards="real", deals=2)
    table.run("# 2 A 77C3")
    assert "53 x 3 x 2 = 318" in table.text
    table.run("# 10#")
    assert table.presses == 1 + 2 + 5 + 3
    assert "Ann  pays 318" in read_pages(table) and "53x3x2" in table.text
    assert table.night.totals() == [-318, 340, -22]
    table.run("# 3 # 5# AB#")
    assert table.night.totals() == [-323, 320, 3]
    table.run("##")
    assert table.night.match_over
    assert table.text.index("Ben") < table.text.index("Cho") < table.text.index("Ann")


def test_a_rummy_match_with_real_cards_ends_at_the_target():
    table = seated("rummy", 2, cards="real")
    table.run("#")
    assert "Ben deals 10 each" in table.text
    table.run("1 # CBA05 9* #")
    assert table.night.totals() == [45, 0]
    table.run("# 1 A 1999#")
    assert table.night.totals() == [45 + 56, 0]
    assert "[#]Places" in table.text


def test_an_impossible_count_is_refused_at_the_card():
    table = seated("seven-bridge", 3, cards="real")
    table.run("# 1 # 777# 77")
    assert "All four are counted" in table.text
    table.run("222233 4")
    assert "7 cards at most" in table.text
    table.run("#")
    assert table.night.totals() == [240 + 68, -60 * 4, -(20 + 8 + 6) * 2]


def play_out(table, chance):
    """Lay down whatever the screen offers. Returns the winner, and whether it was all at once."""
    laid, hand = set(), table.night.round
    while table.night.in_round:
        player, fresh = hand.turn, hand.turn not in laid
        table.run("A" + HOLD)
        while table.night.in_round and hand.phase == "play":
            keys = re.sub(r"\[.\](Why|なぜ)", "", table.text.splitlines()[-1])
            offers = [key for key in "BC" if f"[{key}]" in keys]
            if offers:
                laid.add(player)
                steps = len(table.journal.steps)
                table.run(offers[0] + "1")
                table.run("1" * (len(table.journal.steps) == steps))
            else:
                table.run(chance.choice("1234567890A"[: len(hand.hands[player])]) + "#")
        if len(table.journal.steps) % 16 == 0 and table.night.in_round:
            table.run("0BB*")
    return player, fresh


def caught(game, hand):
    ranks = [card // 4 + 2 for card in hand]
    points = sum(1 if rank == 14 else min(rank, 10) for rank in ranks)
    return points if game == "rummy" else (points + 13 * ranks.count(7)) * (1 + ranks.count(7))


@pytest.mark.parametrize(
    ("game", "players", "language", "settings"),
    [
        ("rummy", 2, "ja", {"target": 5}),
        ("rummy", 6, "en", {"target": 100}),
        ("seven-bridge", 6, "ja", {"deals": 3}),
        ("seven-bridge", 3, "en", {"deals": 2}),
    ],
)
def test_a_match_with_oyas_cards(game, players, language, settings):
    table = seated(game, players, None, language, LONG_NAMES[language], **settings)
    chance, points = random.Random(game), [0] * players
    while not table.night.match_over:
        deal_on(table)
        winner, at_once = play_out(table, chance)
        for player, hand in enumerate(table.night.round.hands):
            lost = caught(game, hand) * (1 + at_once)
            points[winner] += lost
            points[player] -= lost * (game == "seven-bridge")
        assert table.night.totals() == points
    read_pages(table)
    table.run("A*#")
    assert max(points) >= settings.get("target", 1)
    assert table.night.rounds == settings.get("deals", table.night.rounds)


def rummy_for_two(up="Th"):
    table = seated("rummy", 2)
    ann, ben = "3s 4s 5s 6h 6d 6c 9h Kd Qc 2c 6s 2d", "2h 3h 8d 9d Jc Js Ks Ah Ad 4c 7h"
    table.deal(cards(ann), cards(ben), board=cards(up))
    return table


def test_the_draw_opens_a_hand_with_its_melds_together_and_the_new_card_marked():
    table = rummy_for_two()
    assert "♠" not in table.text
    table.run("A")
    assert "[1]3♠•  [2]4♠•  [3]5♠•  [4]_6♠_•\n[5]6♣•  [6]6♢•  [7]6♡•  [8]2♣" in table.text
    table.run(HOLD)  # by habit, which must not throw the marked card
    assert table.night.round.phase == "play"
    table.run("0#")
    assert "Ann threw Q♣\nBen" in table.text and "♡" not in table.text
    table.run("A#")
    assert "Ben threw 7♡" in table.text and table.presses == 5


def test_a_hand_opened_before_the_draw_shows_the_melds_and_whether_the_discard_fits():
    table = rummy_for_two()
    table.run("AB")
    table.pick("3♠\u200a4♠\u200a5♠\u200a6♠")
    assert table.text.splitlines()[1] == "3-6♠"
    discard(table, "9♡")
    table.run(HOLD)
    assert "Discard 9♡ " in table.text and "3-6♠" in table.text and "A♡•  2♡•  3♡•" in table.text
    table = rummy_for_two("2s")
    table.run(HOLD)
    assert "Discard 2♠•" in table.text


def test_a_layoff_asks_where_only_when_the_card_fits_two_melds():
    table = rummy_for_two()
    with shallow_stack():
        table.run("A" + HOLD + "B")
        table.pick("3♠\u200a4♠\u200a5♠\u200a6♠")
        assert "[C]" not in table.text
        table.run("* *# " + HOLD + "B")
        table.pick("4♠")
        table.run("C1")
    assert table.night.round.melds == [cards("3s 4s 5s 6s")]

    table = rummy_for_two()
    table.run("A")
    table.journal.add(("meld", 0, cards("3s 4s 5s")), ("meld", 0, cards("6h 6d 6c")))
    table.run("{cut}" + HOLD + "C1")
    assert "6♠ goes on?\n[1]3-5♠\n[2]6♣♢♡" in table.text
    table.run("2 * 0")
    assert "3-5♠  6♣♢♡♠" in table.text


def test_a_card_just_taken_cannot_be_thrown_back():
    table = rummy_for_two()
    table.run("B" + HOLD)
    discard(table, "10♡")
    assert "10♡ just taken" in table.text
    assert table.night.round.phase == "play"


@pytest.mark.parametrize("keys", ["", "1", "B"])
def test_an_open_hand_warns_and_then_closes_on_any_screen(keys):
    table = rummy_for_two()
    table.run("A*")
    covered = table.picture
    table.run(HOLD + keys + "{wait 29000}")
    shown = table.text
    table.run("{wait 2000}")
    assert "4♠" in table.text and "Closing" in table.text
    table.run("#{wait 29000}")
    assert table.text == shown
    table.run("{wait 6100}")
    assert table.picture == covered
    table.run(HOLD + keys + "{cut}")
    assert table.picture == covered


def test_the_table_chooses_how_long_a_hand_stays_open():
    table = rummy_for_two()
    table.run("D98 77 ***A{wait 600000}")
    assert "4♠" in table.text and "Closing" not in table.text
    table.run("D98 7 ***" + HOLD + "{wait 15100}")
    assert "4♠" not in table.text


def test_a_joker_is_melded_in_the_chosen_place_and_keyed_with_d():
    table = seated("seven-bridge", 2, joker=True, direction="left")
    table.deal(cards("4h 5h Jo Kc Qd 9s 2c 3d 8c"), cards("2d 3c 4c 5d Td Js As Ts Qs"))
    table.run("A# A# A# AB")
    table.pick("J★\u200a4♡")
    assert table.night.round.melds == [cards("Jo 4h 5h")] and "3-5♡★" in table.text
    table = seated("seven-bridge", 2, cards="real", joker=True)
    table.run("# 1# 7CD")
    assert "30 x 2 x 5 = 300" in table.text


@pytest.mark.parametrize(
    ("key", "run", "line"),
    [("#", "4h 5h 6h Jo", "Ann layoff Jo 1\n"), ("2", "Jo 4h 5h 6h", "Ann layoff Jo 1 low\n")],
)
def test_a_joker_is_laid_off_at_the_chosen_end(key, run, line):
    table = seated("seven-bridge", 2, joker=True, direction="left")
    table.deal(cards("4h 5h 6h Jo Qd 9s 2c 3d Kc"), cards("2d 3c 4c 5d Td Js As Ts Qs"))
    table.run("A# A# A# A")
    table.journal.add(("meld", 0, cards("4h 5h 6h")))
    table.run("{cut}" + HOLD + "C1")
    assert "[1]High end  4-7♡★\n[2]Low end  3-6♡★" in table.text
    table.run(key + "{cut}")
    record = list(write_record(Shelf(table.board.files.contents).night(1).entries))
    replayed = Night()
    list(read_record(record, replayed))
    assert table.night.round.melds == replayed.round.melds == [cards(run)] and line in record


def after_anns_five(cho="5h 5d", dai="6s 7s"):
    """Rummy for four: Ann has thrown the ♠5 and Ben is about to move."""
    table = seated("rummy", 4)
    hands = ["5s 2c 4c 6c 8c Tc Qc Kh", "2d 4d 6d 8d Td Qd Ks", cho + " 2h 9h Jh Ac Kc"]
    table.deal(*map(cards, [*hands, dai + " 9s Js 3c 9c Ad"]), board=cards("Ah"))
    table.run("A" + HOLD)
    discard(table, "5♠")
    return table


@pytest.mark.parametrize(
    ("keys", "holder"),
    [("43#" + HOLD + "1", 2), ("4#" + HOLD + "1", 3), ("34# B" + HOLD + "#", 3), ("432#", 1)],
)
def test_of_several_who_want_a_discard_the_nearest_has_it(keys, holder):
    table = after_anns_five()
    with shallow_stack():
        table.run("C" + keys)
    assert (table.night.round.phase, table.night.round.turn) == ("play", holder)
    assert "opened" not in table.text
    table.run(HOLD * (holder == 1) + "2#")
    assert table.night.round.turn == (2 if holder == 1 else 1)


def test_no_public_screen_shows_who_could_claim():
    traces = []
    for hands in ({}, {"cho": "3h 7d", "dai": "2s Qs"}):
        table = after_anns_five(**hands)
        trace = public_trace(table, "0 B * C 4 3 #")
        table.run(HOLD)
        traces.append(trace + public_trace(table, "* B B * * {cut}"))
    assert traces[0] == traces[1]


def test_pon_beats_chi_and_nobody_calls_in_the_first_go_round():
    table = seated("seven-bridge", 3, direction="left")
    hands = ["4s 6s 2c 9c Jd Kd Ah Qh", "5h 5d 2d 9d Jc Kc Ad Qd", "5s 3c 3d 8h Th Js Ks Qs Qc"]
    table.deal(*map(cards, hands))
    for face in ("Q♠", "Q♡", "Q♢", "5♠"):
        assert ("[C]Pon" in table.text) == (face == "5♠")
        table.run("A" + HOLD)
        discard(table, face)
    table.run("C 12#")
    assert "Ben" in table.text
    table.run(HOLD + "1 *")
    assert "Ben: Pon!" in table.text
    table.run("*# C 1#" + HOLD + "1")
    assert table.night.round.melds == [cards("4s 5s 6s")]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_dozen_melds_fit_on_one_page(language):
    table = seated("seven-bridge", 6, None, language, LONG_NAMES[language])
    table.run("#")
    table.night.round.melds = [list(range(rank * 4, rank * 4 + 4)) for rank in range(11)]
    table.night.round.melds.append(cards("Ks As 2s"))
    table.journal.add(("hints", True))  # Any step makes the table look at the round afresh.
    table.run("{wait 1}0")
    assert "10♣♢♡♠" in table.text
    assert "K-2♠" in table.text


def test_eleven_cards_in_one_run_go_out_at_once_in_two_presses():
    table = seated("rummy", 2)
    ben = cards("2h 3h 8d 9d Jc Qc Kh Ah Ad 4c")
    table.deal(cards("As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js"), ben, board=cards("Th"))
    table.run("A" + HOLD + "B")
    assert "[1]A-J♠" in table.text
    table.run("#")
    assert table.night.totals() == [2 * 58, 0]
