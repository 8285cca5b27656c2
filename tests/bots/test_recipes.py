"""Computers at any recipe: legal, blind to what they cannot see, and sensible."""

import random
from itertools import pairwise, permutations

import pytest

from oya_bots import think
from oya_bots.poker import dealer_for
from oya_bots.starts import Starts
from oya_engine.cards import UNKNOWN
from oya_engine.choosing import details_within
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import REVISION, STRONG, Night
from oya_host.hint import advice
from oya_host.words import FullWords
from random_moves import Chance
from random_recipes import recipe_night
from scripted import Table, cards
from support.bot_play import finished, position, seat_at

WORDS = [FullWords("en"), FullWords("ja")]


def decision_with_other_hidden_cards(night, player, entries, level, chance):
    round_ = night.round
    kept = round_.hands
    round_.hands = [
        [chance.randrange(52) if seen == UNKNOWN else seen for seen in round_.seen(owner, player)]
        for owner in range(len(kept))
    ]
    decision = finished(think(seat_at(night, player, entries, level)))
    round_.hands = kept
    return decision


def play_a_round(game, seed):
    night, chance, entries = Night(), random.Random(seed), []
    list(recipe_night(night, Chance(seed), game, rounds=0))
    if night.spec.has_blinds and night.spec.board.most and chance.random() < 0.3:
        night.apply(("bomb-pot", 5, len(night.names) <= night.spec.parsed.seats[1]))
    night.apply(("round", REVISION, bytes([seed % 256])))
    while night.in_round:
        player, level = night.round.turn, chance.randint(1, 3)
        if player is None:  # Whether to run it twice is the table's question.
            night.apply(("run", None, 2))
            continue
        choice, reason = finished(think(seat_at(night, player, entries, level)))
        other = decision_with_other_hidden_cards(night, player, entries, level, chance)
        assert other == (choice, reason)
        assert all(": " in words.event(reason, [], "hint.")[0] for words in WORDS)
        details = details_within(night.offer(player, choice[0]), tuple(choice[1:]))
        entries.append(night.round.entry_for(player, (choice[0], *details)))
        night.apply(entries[-1])
    assert night.played_out and sum(night.totals()) == sum(night.ledger.bought)


@pytest.mark.parametrize("made_up", [40, pytest.param(3000, marks=pytest.mark.long)])
def test_every_move_was_offered_has_a_reason_and_ignores_hidden_cards(made_up, monkeypatch):
    monkeypatch.setattr("oya_bots.poker.WORK", (0, 3000, 3000, 3000))
    for seed, game in enumerate([*RECIPE_NAMES, *["house"] * (made_up + 1)]):
        play_a_round(game, seed)


def decision_of_a(game, hand, script):
    table = Table(game, 2).deal(hand, "?? " * 9).play(script)
    return finished(think(seat_at(table.night, 0, [], STRONG)))


def move_of_a(game, hand, script):
    return decision_of_a(game, hand, script)[0]


@pytest.mark.parametrize(
    ("game", "hand", "thrown"),
    [
        ("single-draw", "7c 5d 4h 3s 2c", ""),
        ("single-draw", "7c 5d 4h 2s Ac", "Ac"),
        ("triple-draw", "6c 5d 4h 3s 2c", "6c"),
        ("triple-draw", "7c 7d Kh 3s 2c", "7d Kh"),
        ("badugi", "Ac 2d 3h 7s", ""),
        ("badugi", "Ac 2d 3h 7h", "7h"),
        ("badugi", "Ac 2d 3h Ks", "Ks"),
        ("badugi", "8c 9d Th Js", ""),
        ("deuces-wild", "2c 9d 9h 5s Kc", "5s Kc"),
        ("triple-draw", "7c 6d 5h 4s 3c", "6d"),
        ("deuces-wild", "2c 9h Th Jd 4c", "4c"),
        ("deuces-wild", "2c Ks Kd Kh 4c", "4c"),
        ("deuces-wild", "2c Ks Kd 4h 4c", ""),
        ("pineapple", "Ac Ad 7h", "7h"),
        ("pineapple", "Ks Qs 2h", "2h"),
    ],
)
def test_it_throws_the_cards_that_any_player_would(game, hand, thrown):
    script = "A check; B check" if game == "deuces-wild" else "B call; A check"
    _, *details = move_of_a(game, hand, script)
    assert details == ([cards(thrown)] if thrown else [])


def reason_of_a(game, hand, script):
    return decision_of_a(game, hand, script)[1]


def test_a_wild_card_is_kept_for_its_own_reason():
    assert reason_of_a("deuces-wild", "2h Ah Qs 8c 5d", "A check; B check")["kind"] == "wild_pair"


@pytest.mark.parametrize(("hand", "is_close"), [("Ac Ad 7h", False), ("Ac Ad Ah", True)])
def test_a_throw_says_so_when_another_is_as_good(hand, is_close):
    assert ("close" in reason_of_a("pineapple", hand, "B call; A check")) == is_close


def test_it_bets_by_the_recipes_own_ranking():
    script = "B call; A check; A stand; B draw 1; A check; B bet 20"
    assert move_of_a("single-draw", "7c 5d 4h 3s 2c", script)[0] == "bet"
    assert move_of_a("single-draw", "Ac Ad Ah Ks Kc", script) == ("fold",)
    script = "A check; B check; A stand; B draw 1; A check; B bet 10"
    assert move_of_a("deuces-wild", "2c 2d 2h Ks Kc", script)[0] == "bet"


def test_a_hint_for_a_house_game_needs_only_the_players_own_cards(tmp_path):
    record = 'game house;players A B;set play "down 5, bet, exchange, bet";set wins low;round'
    record += ";cards A Ac 2d 3h 4s Kc;B call;A check"
    (tmp_path / "a.oya").write_text(record.replace(";", "\n"))
    assert advice(tmp_path / "a.oya", STRONG, 0)["move"] == "draw Kc"


LOW_DRAW = 'house; set play "down 5, bet, exchange, bet"; set wins low'
PAIRED_DEUCE_LOW = "2c 2d 3h 3s 5c"


def dealt_to_b(game, hand):
    return position(f"game {game}; players A B; round; cards B {hand}")


@pytest.mark.parametrize("game", ["single-draw", "triple-draw"])
@pytest.mark.parametrize(
    "better",
    ["7c 5d 4h 3s 2c", "8c 7d 6h 5s 3c", "7c 4d 3h 2s Kc", "7c 6d 5h 4s Kc", "7c 6d 5h 3s 3c"],
)
def test_a_made_low_or_a_draw_to_a_seven_starts_ahead_of_paired_low_cards(game, better):
    starts = Starts(dealer_for(dealt_to_b(game, better)), 5, False)
    assert starts.score(cards(better), []) > starts.score(cards(PAIRED_DEUCE_LOW), [])


@pytest.mark.parametrize("game", ["single-draw", "triple-draw"])
def test_paired_low_cards_are_placed_behind_the_made_lows_and_the_good_draws(game):
    # About 6 hands in 100 are a made eight or better, or one card short of one.
    hands = ["2{0} 2{1} 3{2} 3{3} 5{0}".format(*suits) for suits in permutations("cdhs")]
    places = [finished(think(dealt_to_b(game, hand)))[1]["percent"] for hand in hands]
    assert 6 < sum(places) / len(places) < 25


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        ("single-draw", "9c 8d 7h 4s 3c, 7c 4d 3h 2s Kc, 2c 2d 3h 3s 5c, 2c 2d 2h 3s 3c"),
        ("triple-draw", "7c 4d 3h 2s Kc, 9c 8d 7h 4s 3c, 2c Jd Qh Ks Kc, Tc Jd Qh Ks Kc"),
        ("triple-draw", "8c 6d 4h 3s 2c, 7c 5c 4c 3c 2c, 6c 5d 4h 3s Kc"),
        ("triple-draw", "8c 7d 6h 5s 3c, 7c 6d 5h 4s 3c"),
        ("badugi", "8c 7d 5h 2s, Ac 2d 3h 3c, 7c 5d 3h Kh, Ac Ad 2h 2s, Ac 2c 3c 4c"),
        ("badugi", "4s Ad Ac 6c, Kc Qd 9h 8s, Ac Ad Ah As"),
        (LOW_DRAW, "7c 5d 4h 3s 2c, Ac 2d 3h 6s Kc, Ac Ad 2h 2s 3c"),
    ],
)
def test_low_starting_hands_are_in_the_books_order(game, best_first):
    hands = best_first.split(", ")
    starts = Starts(dealer_for(dealt_to_b(game, hands[0])), len(cards(hands[0])), False)
    scores = [starts.score(cards(hand), []) for hand in hands]
    assert all(better > worse for better, worse in pairwise(scores)), scores


def test_a_draw_does_not_lower_the_place_of_the_pair_that_is_in_it():
    text = "game deuces-wild; players A B; round; cards A K{0} 2{1} J{0} Q{1} 4{2}"
    seats = [position(text.format(*suits)) for suits in permutations("cdhs", 3)]
    places = [finished(think(seat))[1]["percent"] for seat in seats]
    # About a quarter of all hands beat a pair of kings, and nearly half beat a pair of eights.
    assert 20 < sum(places) / len(places) < 32


# Each true share is from 1,500 random hands that were drawn to by the book and took so many cards.
@pytest.mark.parametrize(
    ("game", "hand", "exchange", "true_share"),
    [
        ("draw", "6c 6d 3c 3s 9h", "draw 1", 45),
        ("draw", "Kc Qd Jc Ts 9h", "stand", 51),
        ("deuces-wild", "6c 6d 3c 3s 9h", "draw 1", 37),
        ("deuces-wild", "Kc Kd 8c 4s 9h", "draw 1", 27),
        ("deuces-wild", "Kc Kd 8c 4s 9h", "draw 3", 35),
        ("deuces-wild", "Kc Qd Jc Ts 9h", "stand", 56),
        ("single-draw", "9c 6d 4c 3s 2h", "stand", 84),
        ("single-draw", "Jc 8d 4c 3s 2h", "draw 1", 63),
    ],
)
def test_a_share_against_an_exchange_is_near_the_true_one(game, hand, exchange, true_share):
    betting = {"draw": "A bet 2; B call", "deuces-wild": "A check; B check"}
    script = f"{betting.get(game, 'B call; A check')}; A stand; B {exchange}"
    shares = []
    for suits in permutations("cdhs"):  # Other suits bring other sample deals.
        swapped = hand.translate(str.maketrans("cdhs", "".join(suits)))
        seat = position(f"game {game}; players A B; round; cards A {swapped}; {script}")
        shares.append(finished(think(seat))[1]["percent"])
    assert abs(sum(shares) / len(shares) - true_share) < 15


def test_a_rival_who_bets_every_time_is_still_believed_when_they_stand():
    text = (
        "game triple-draw; players A B; round; cards A 7c 2s 8s 3h Kc; B raise 20; A call; "
        "A stand; B draw 1; A check; B bet 10; A call; A stand; B draw 1; A check; B bet 20; "
        "A call; A stand; B stand; A check; B bet 20"
    )
    assert finished(think(position(text)))[1]["percent"] < 20


BEFORE_THE_LAST_EXCHANGE = (
    "game triple-draw; players A B; round; cards B {}; B call; A check; "
    + "A draw 1; B stand; A check; B check; " * 2
)


@pytest.mark.parametrize(("rival", "move"), [("draw 1", "stand"), ("stand", "draw")])
def test_a_ten_low_stands_against_a_draw_and_is_broken_against_a_made_hand(rival, move):
    text = BEFORE_THE_LAST_EXCHANGE.format("Ts 7c 4d 3h 2c") + f"A {rival}"
    assert finished(think(position(text)))[0][0] == move


def test_the_best_draw_pays_one_fixed_bet_for_its_last_card():
    text = (
        "game triple-draw; players A B C; round; cards C T{0} 7{1} 4{1} 3{2} 2{2}; C raise 20; "
        "A call; B call; A draw 1; B draw 3; C stand; A check; B check; C check; "
        "A draw 1; B draw 2; C stand; A bet 20; B call"
    )
    # A five, a six or an eight makes a very good hand. That is one card in four, at 5 to 1.
    seats = [position(text.format(*suits)) for suits in permutations("cdhs", 3)]
    decisions = [finished(think(seat)) for seat in seats]
    assert 15 < sum(reason["percent"] for _, reason in decisions) / len(decisions) < 35
    assert all(choice != ("fold",) or "call" in reason["close"] for choice, reason in decisions)


def test_a_fixed_bet_is_never_a_bluff_into_a_rival_who_stood():
    text = BEFORE_THE_LAST_EXCHANGE.format("Ks Kc 4d 3h 2c") + "A stand; B stand; A check"
    assert {finished(think(position(text, STRONG, seed)))[0] for seed in range(12)} == {("check",)}


def test_a_few_sample_deals_do_not_make_a_draw_look_hopeless_or_certain():
    text = "game badugi; players A B; round; cards A {}; B call; A check; A stand; B draw 1"
    for suits in permutations("cdhs"):
        hand = "2{0} 3{1} 7{1} K{2}".format(*suits)
        assert 5 <= finished(think(position(text.format(hand))))[1]["percent"] <= 90
