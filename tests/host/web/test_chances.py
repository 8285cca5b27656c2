"""An all-in's chances, against another evaluator's."""

from itertools import combinations

import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards

from oya_engine.games.every import GAMES
from oya_host.formats.spelling import cards
from oya_host.web.room.chances import chances


def worked_out(game, hands, board):
    work = chances(GAMES[game], list(range(52)), [cards(hand) for hand in hands], cards(board))
    with pytest.raises(StopIteration) as done:
        while True:
            next(work)
    return done.value.value


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        ("holdem", ["As Ks", "Qh Qd", "7c 6c"], "Qs 8s 5c"),
        ("holdem", ["As Kd", "Ah Kc"], "2s 8s 5c Jd"),
        ("omaha", ["As Ks Td 9d", "Qh Qd 4c 3c"], "Qs Js 5c"),
    ],
)
def test_from_the_flop_on_every_board_is_counted(game, hands, board):
    rank = evaluate_cards if game == "holdem" else evaluate_omaha_cards
    held = [cards(hand) for hand in hands]  # It numbers cards as Oya does, and less is better.
    unseen = set(range(52)).difference(cards(board), *held)
    boards = [[*cards(board), *rest] for rest in combinations(unseen, 5 - len(cards(board)))]
    shares = [0] * len(hands)
    for whole in boards:
        ranks = [rank(*whole, *hand) for hand in held]
        for at, value in enumerate(ranks):
            if value == min(ranks):
                shares[at] += 100 / ranks.count(value) / len(boards)
    assert worked_out(game, hands, board) == [round(share) for share in shares]


def test_before_the_flop_aces_beat_kings_about_82_times_in_100():
    aces, kings = worked_out("holdem", ["As Ah", "Kc Kd"], "")
    assert 79 <= aces <= 84 and aces + kings == 100


def test_a_low_that_may_come_is_worth_half_the_pot_and_a_dead_hand_nothing():
    # Four kings have the high. The ace and two need one of the sixteen fives to eights, of 40.
    assert worked_out("omaha8", ["Ac 2d 9h Th", "Kc Kd Qc Qd"], "Kh Ks 3c 4d") == [20, 80]
    assert worked_out("holdem", ["Kc Kd", "2c 7d"], "Kh Ks 3c 9d") == [100, 0]
