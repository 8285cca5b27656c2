"""Poker as any book teaches it: starting hands, what bets say, draws, and hints that hold."""

import random
import re
from itertools import permutations
from statistics import mean

import pytest

from oya_bots import think
from oya_bots.equity import Range, equity
from oya_bots.mistakes import mistake
from oya_bots.omaha import QUICK
from oya_bots.poker import dealer_for
from oya_bots.reading import Read, Reading
from oya_bots.starts import Starts
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import NORMAL, STRONG
from oya_engine.ranking.omaha import OMAHA_HIGH, OMAHA_LOW
from oya_host.device import build
from oya_host.runtimes import wasm
from oya_host.words import FullWords
from support.bot_play import computer, finished, moves_of, position, seat_at, table_of

# The last player deals, so A and B have the blinds, and C is first to act.
NINE = "game holdem; players A B C D E F G H I; round"
SIX = "game holdem; players A B C D E F; round"
TWO = "game holdem; players A B; round"
TO_THE_BUTTON = "C fold; D fold; E fold"


def decision(text, level=STRONG, seed=0):
    return finished(think(position(text, level, seed)))


def verb(text, level=STRONG):
    return decision(text, level)[0][0]


def hint(text, language="en"):
    return FullWords(language).event(decision(text)[1], [], "hint.")[0]


def share_against_anything(text):
    seat = position(text)
    starts = Starts(dealer_for(seat), len(seat.hand), False)
    rival = Range(starts, 1 - seat.player, Read(0), 0, 1000)
    return finished(equity(starts, [rival], 20, 10**6, False))[0]


def in_every_suit(text):
    """The same position 24 times, with the suits swapped round, so other cards are sampled."""
    for suits in permutations("cdhs"):
        swap = dict(zip("cdhs", suits, strict=True))
        yield re.sub(r"\b([2-9TJQKA])([cdhs])\b", lambda m, swap=swap: m[1] + swap[m[2]], text)


# Against one random hand, as every published table of starting hands has them.
@pytest.mark.parametrize(("hand", "percent"), [("As Ah", 85), ("7c 2d", 35), ("As Kd", 65)])
def test_sampled_equity_is_near_the_true_one(hand, percent):
    shares = [share_against_anything(text) for text in in_every_suit(f"{TWO}; cards B {hand}")]
    assert abs(sum(shares) / 240 - percent) < 2.5


def test_the_nut_low_with_no_high_is_worth_about_half():
    text = (
        "game omaha8; players A B; round; cards A As 2d Jc Tc; board 6h 7s 8d Kh Kd; "
        "B call; A check; A check; B check; A check; B check"
    )
    assert 460 < share_against_anything(text) < 600


def test_the_quick_omaha_rankings_agree_with_the_engines():
    chance, misordered = random.Random(1), 0
    for deal in range(1500):
        cards = chance.sample(range(52) if deal % 2 else range(24, 52), 15)
        size, board = chance.choice((4, 5)), cards[10 : chance.choice((13, 14, 15))]
        hands = cards[:size], cards[5 : 5 + size]
        quick, true = ([high.strength(h, board) for h in hands] for high in (QUICK[0], OMAHA_HIGH))
        assert quick[0] >> 26 == true[0] >> 26
        assert QUICK[1].strength(hands[0], board) == OMAHA_LOW.strength(hands[0], board)
        misordered += (quick[0] > quick[1]) != (true[0] > true[1])
    assert misordered < 15


@pytest.mark.parametrize(
    ("hand", "first_of_nine", "on_the_button"),
    [
        ("As Kd", "bet", "bet"),
        ("Js Jd", "bet", "bet"),
        ("As 8d", "fold", "bet"),
        ("7s 6s", "fold", "bet"),
        ("7s 2d", "fold", "fold"),
    ],
)
def test_later_seats_raise_with_more_hands(hand, first_of_nine, on_the_button):
    assert verb(f"{NINE}; cards C {hand}") == first_of_nine
    assert verb(f"{SIX}; cards F {hand}; {TO_THE_BUTTON}") == on_the_button


def test_a_short_stack_raises_all_in_and_a_deep_one_by_little():
    short = f"game holdem; players A B C D E F; chips 80; round; cards F As 5d; {TO_THE_BUTTON}"
    assert decision(short)[0] == ("bet", 80)
    assert 20 <= decision(f"{SIX}; cards F As Qd; {TO_THE_BUTTON}")[0][1] <= 30


def test_the_big_blind_defends_more_against_a_small_raise_and_a_late_one():
    late = f"{SIX}; cards B Ks 8d; {TO_THE_BUTTON}; F raise {{}}; A fold"
    early = f"{SIX}; cards B Ks 8d; C raise 30; D fold; E fold; F fold; A fold"
    assert [verb(late.format(20)), verb(late.format(80)), verb(early)] == ["call", "fold", "fold"]


@pytest.mark.parametrize("level", [NORMAL, STRONG])
@pytest.mark.parametrize(
    "text",
    [
        f"{TWO}; cards A Qd 7c; B raise 1000",
        f"{SIX}; cards D Ad Jc; C raise 1000",
        f"{TWO}; cards A 8c 6h; board 8h Ac 7h Qc Ks; B raise 65; A call; A check; B bet 100; "
        "A call; A check; B bet 500",
        f"{TWO}; cards A 2c 2h; board Ah 7c 7d Qs 9s; B raise 30; A call; A check; B bet 60; "
        "A call; A check; B bet 180",
    ],
)
def test_a_weak_hand_does_not_pay_off_large_bets(text, level):
    assert {verb(each, level) for each in in_every_suit(text)} == {"fold"}


@pytest.mark.parametrize("bets", [(30, 60, 120), (40, 100, 240), (60, 180, 540)])
def test_an_amateur_does_not_pay_three_bets_with_the_lowest_pair(bets):
    text = (
        f"{TWO}; cards A 2c 2h; board Ah 7c 7d Qs 9s; B raise 30; A call; A check; B bet {{}}; "
        "A call; A check; B bet {}; A call; A check; B bet {}"
    )
    assert {verb(each, NORMAL) for each in in_every_suit(text.format(*bets))} == {"fold"}


RAISED_AT_THE_END = (
    "game holdem; players A B C D E F; set limit {}; round; cards F Ks Qd; board Kh 9s 5c 4d 2h; "
    f"{TO_THE_BUTTON}; F raise 20; A fold; B call; B check; F bet {{}}; B call; "
    "B check; F bet {}; B call; B check; F bet {}; B raise {}"
)


def test_one_pair_folds_to_a_large_raise_after_the_last_card():
    text = RAISED_AT_THE_END.format("no", 30, 70, 160, 720)
    assert {verb(each) for each in in_every_suit(text)} == {"fold"}


def test_one_pair_never_raises_again_in_a_fixed_limit_and_is_never_a_clear_fold():
    for text in in_every_suit(RAISED_AT_THE_END.format("fixed", 10, 20, 20, 40)):
        choice, reason = decision(text)
        assert choice == ("call",) or (choice == ("fold",) and "call" in reason["close"])


def test_a_good_start_in_stud_may_have_come_to_nothing():
    text = (
        "game stud; players A B; round; cards A ?? ?? 2c 9d 5s Jh ??; "
        "cards B Ad Kh 4h 7c 8d Tc 3s; A bring-in; B bet 10; A call; "
        f"{'A check; B check; ' * 3}A check"
    )
    # With no pair among the first three, such up cards end with none about one time in three.
    assert 10 < mean(decision(each)[1]["percent"] for each in in_every_suit(text)) < 40


def test_an_amateur_chases_a_slim_chance_that_the_strong_level_gives_up():
    text = (
        f"{TWO}; cards A 6d 5d; board Kh 9s 8c Qd 2h; B raise 30; A call; A check; B check; "
        "A check; B bet 40"
    )
    assert [verb(text, NORMAL), verb(text, STRONG)] == ["call", "fold"]


def test_an_amateur_calls_for_its_share_of_a_board_that_nobody_can_beat():
    text = (
        "game holdem; players A B C; round; cards C 2c 3d; board Ah Kh Qh Jh Th; C call; A call; "
        f"B check; {'A check; B check; C check; ' * 2}A bet 200; B call"
    )
    assert verb(text, NORMAL) == "call"


def test_in_a_fixed_limit_a_hopeless_hand_bluffs_only_when_no_card_is_to_come():
    turn = (
        "game holdem; players A B; set limit fixed; round; cards B 3c 2h; board Qs Js 9h 8d 7d; "
        "B raise 20; A call; A check; B check; A check"
    )
    river = f"{turn}; B check; A check"
    kinds = [{decision(text, seed=n)[1]["kind"] for n in range(20)} for text in (turn, river)]
    assert kinds == [{"check"}, {"bluff", "check_or_bluff"}]


def test_a_short_all_in_is_called_with_more_hands_than_a_deep_one():
    text = "game holdem; players A B; chips {0}; round; cards A Kd 8c; B raise {0}"
    assert [verb(text.format(chips)) for chips in (40, 1000)] == ["call", "fold"]
    assert "close" not in hint(f"{TWO}; cards A Qd 7c; B raise 1000")


def test_a_draw_calls_a_small_bet_but_not_a_huge_one():
    text = (
        f"{TWO}; cards A 6h 5h; board Kh Qh 2c 9s 3d; B raise 30; A call; A check; B check; "
        "A check; B bet {}"
    )
    assert decision(text.format(10))[1]["kind"] == "call_a_draw"
    assert verb(text.format(400)) == "fold"


def test_it_counts_the_cards_that_fill_a_draw():
    text = f"{TWO}; cards B 6h 5h; board Kh Qh 2c 9s 3d; B raise 30; A call; A check"
    assert "9 cards would make a straight or a flush" in hint(text)


def test_a_larger_bet_says_more():
    text = f"{TWO}; cards A 6h 5h; board Kh Qh 2c 9s 3d; B raise 30; A call; A check; B bet {{}}"
    reads = [Reading(position(text.format(bet))).reads[1] for bet in (20, 60, 200)]
    assert reads[0].most > reads[1].most > reads[2].most


@pytest.mark.parametrize("game", ["holdem", "omaha", "stud", "draw"])
def test_the_moves_alone_give_the_pot(game):
    for deal in range(6):
        night = table_of(game, [None] * 4)
        for entries in moves_of(night, [computer(NORMAL)] * 4, deal):
            seat = seat_at(night, night.round.turn, entries)
            if all(seat.view["totals"]):  # A call for less is taken to be a whole one.
                assert Reading(seat).pot == seat.view["pot"]


def test_razz_and_stud_weigh_a_hand_against_the_cards_that_show():
    razz = "game razz; players A B C; round; cards A ?? ?? Ks; cards B 9c 8d 5h; cards C ?? ?? {}"
    places = [decision(razz.format(card) + "; A bring-in")[1]["percent"] for card in ("Qd", "2d")]
    assert places[0] < 5 < places[1]


def test_a_rival_who_stands_pat_is_believed():
    text = (
        "game draw; players A B; round; cards A Ks Kd 4c 4d 9h; A bet 2; B call; "
        "A stand; B {}; A check; B bet 10"
    )
    shares = [decision(text.format(move))[1]["percent"] for move in ("stand", "draw 3")]
    assert shares[0] < 30 and shares[1] > 55


def test_the_hint_uses_the_games_own_word():
    stud = "game stud; players A B; round; cards A ?? ?? 2c; cards B As Ad Ah; A bring-in"
    assert hint(stud).startswith("Complete to 10: ")
    assert hint(stud, "ja").startswith("コンプリート10: ")


def test_a_hint_that_may_change_with_the_luck_of_the_sample_says_that_it_is_close():
    river = (
        f"{TWO}; cards A {{}}; board Kh 9s 5c 4d 2h; B raise 30; A call; A check; B bet 40; "
        "A call; A check; B check; A check; B bet 140"
    )
    for hand in ("Kd Qc", "9d 8c", "5d 6c", "Ad Qc", "Jd Tc", "4c 7d"):
        decisions = [decision(text) for text in in_every_suit(river.format(hand))]
        assert len({choice[0] for choice, reason in decisions if "close" not in reason}) <= 1
    assert "close" not in hint(river.format("Jd Tc"))


def hints_in_triple_draw():
    for deal in range(12):
        night = table_of("triple-draw", [1000] * 3)
        for entries in moves_of(night, [computer(STRONG)] * 3, deal):
            seat = seat_at(night, night.round.turn, entries, STRONG)
            yield seat, finished(think(seat))[1]


def test_few_sample_deals_make_a_rough_guess_and_only_near_figures_are_close():
    words, guesses = FullWords("en"), 0
    for seat, reason in hints_in_triple_draw():
        told = words.event(reason, [], "hint.")[0]
        figures = [int(figure) for figure in re.findall(r"(\d+)%", told)]
        if "this is close" in told and len(figures) == 2:
            assert abs(figures[0] - figures[1]) <= 8, told
        if "rough guess" in told:
            guesses += 1
            assert reason["kind"] != "call_not_raise", told
        if reason.get("close") == ["bet", "fold"]:  # So few deals rule out neither.
            assert finished(mistake(seat, ("fold",))) is None
    assert guesses > 5


def test_another_seed_changes_only_a_hint_that_says_it_is_close():
    for deal in range(8):
        night = table_of("holdem", [None] * 2)
        for entries in moves_of(night, [computer(STRONG)] * 2, deal):
            seats = [seat_at(night, night.round.turn, entries, STRONG, seed) for seed in range(4)]
            decisions = [finished(think(seat)) for seat in seats]
            if any(each != decisions[0] for each in decisions):
                assert all("close" in reason for _, reason in decisions)


def test_micropython_decides_alike_on_every_street_of_every_poker_game():
    script = """
from oya_bots import think
from oya_bots.seat import Seat
from oya_engine.night import Night
for game in GAMES:
    night, moves = Night(), []
    for entry in [("game", game)] + [("join", name, 0, 1000) for name in "ABC"]:
        night.apply(entry)
    night.apply(("round", 1, b"seed"))
    while night.in_round:
        player = night.round.turn
        choices = night.choices(player)
        thinking = think(Seat(player, night.view(player), choices, moves, 3))
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            choice, reason = done.value
        print(game, choice[0], reason["kind"], reason.get("percent"))
        if choice[0] == "fold" and "call" in choices:
            choice = ("call",)
        entry = night.round.entry_for(player, choice)
        moves.append(night.round.public_entry(entry))
        night.apply(entry)
"""
    games = ["holdem", "omaha8", "stud8", "razz", "draw", "draw-first", *RECIPE_NAMES]
    lines = []
    exec(script, {"GAMES": games, "print": lambda *words: lines.append(" ".join(map(str, words)))})
    assert wasm.run(f"GAMES = {games}{script}", build.unpacked_files()).splitlines() == lines
