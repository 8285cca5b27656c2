"""Computers at any recipe: legal, blind to what they cannot see, and sensible."""

import random

import pytest

from oya_bots import think
from oya_engine.cards import UNKNOWN
from oya_engine.choosing import details_within
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import REVISION, STRONG, Night
from oya_host.hint import advice
from oya_host.words import FullWords
from random_moves import Chance
from random_recipes import recipe_night
from scripted import Table, cards
from support.bot_play import finished, seat_at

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
