"""The answers offered about real cards, against real deals."""

import random
from itertools import combinations

from oya_engine.games.three_card import facts_of
from oya_engine.games.three_card.answers import possible_answers
from scripted import Table, cards


def showing(players):
    table = Table("three-card", players).deal()
    for verb in ("bet 1 1 1", "play"):
        for name in "ABCDEFG"[: players - 1]:
            table.play(f"{name} {verb}")
    return table.round


def test_the_true_answer_is_always_on_offer():
    chance = random.Random(1)
    for _ in range(600):
        pack = chance.choice((range(52), range(32, 52), [*range(8), *range(40, 52)]))
        dealt = chance.sample(pack, 12)
        hands, round_ = [dealt[at : at + 3] for at in range(0, 12, 3)], showing(4)
        for player in chance.sample(range(4), chance.randrange(3)):
            round_.act(("shows", player, hands[player]))
        while not round_.over:
            fact, player = round_.questions()[0]
            truth = facts_of(hands[player], hands[3])[fact]
            assert truth in possible_answers(round_, fact, player), (fact, hands)
            round_.act((fact, player, truth))


def test_against_a_known_bank_exactly_the_answers_of_some_hand_are_on_offer():
    for bank in map(
        cards, ("Qh 3c 2d", "9h 9d 4h", "Ks Js 2s", "Ah Kd Qc", "7c 7d 7h", "5s 6s 7s")
    ):
        others = combinations([card for card in range(52) if card not in bank], 3)
        facts = [facts_of(list(hand), bank) for hand in others]
        real = {(fact["versus"], fact["kind"]) for fact in facts}
        offered = set()
        for versus in (-1, 0, 1):
            round_ = showing(2)
            round_.act(("shows", 1, bank))
            if versus in possible_answers(round_, "versus", 0):
                round_.act(("versus", 0, versus))
                offered |= {(versus, kind) for kind in possible_answers(round_, "kind", 0)}
        assert offered == real
