"""Computers at every game: legal, finite, and blind to what they cannot see."""

import random

import pytest

from oya_bots import first_move, priority, think
from oya_engine.cards import UNKNOWN
from oya_engine.games.every import GAMES
from oya_engine.night import EASY, NORMAL, REVISION, STRONG
from oya_host.device import build
from oya_host.formats.spelling import cards
from oya_host.runtimes import wasm
from oya_host.words import FullWords
from oya_table.storage.journal import MOST_STEPS
from support.bot_play import DEALT, computer, finished, moves_of, seat_at, table_of

HOUSE_RULES = {
    "limit": ("no", "pot", "fixed"),
    "max_bet": (0, 1, 10),
    "joker": (True, False),
    "ante": (0, 1, 5),
    "wrap": (True, False),
    "both_ends": (True, False),
    "direction": ("right", "left"),
}


def random_table(game, chance):
    """Any size, with short stacks and house rules, and a level for each seat."""
    spec = GAMES[game]
    size = chance.randint(2, spec.most)
    stacks = [spec.chips and chance.choice((1, 3, 17, spec.chips, spec.chips)) for _ in range(size)]
    rules = {
        name: chance.choice(HOUSE_RULES[name]) for name in spec.defaults() if name in HOUSE_RULES
    }
    return table_of(game, stacks, **rules), [chance.randint(1, 3) for _ in stacks]


def play_to_the_end(game, deal):
    night, levels = random_table(game, random.Random(deal))
    for entries in moves_of(night, [computer(level) for level in levels], deal):
        assert len(entries) < MOST_STEPS, deal
    assert night.played_out


@pytest.mark.parametrize("rounds", [12, pytest.param(10_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", DEALT)
def test_every_move_is_one_that_was_offered_and_every_round_ends(game, rounds, monkeypatch):
    """Fewer samples only make the moves more varied."""
    monkeypatch.setattr("oya_bots.poker.WORK", (0, 3000, 3000, 3000))
    for deal in range(rounds):
        play_to_the_end(game, deal)


@pytest.mark.parametrize("deal", [2645, 3867])
def test_seven_bridge_ends_in_the_deals_that_come_nearest_to_a_dead_end(deal):
    play_to_the_end("seven-bridge", deal)


def late_bridge(hands, melds, **settings):
    """Everyone has melded, and P0 is about to draw. The cards that are not named are the stock."""
    night = table_of("seven-bridge", [None] * len(hands), **settings)
    night.apply(("round", REVISION, b"seed"))
    round_ = night.round
    round_.hands, round_.melds = list(map(cards, hands)), list(map(cards, melds.split("/")))
    named = sum(round_.hands + round_.melds, [])
    round_.deck.stock[:] = [card for card in range(52) if card not in named]
    round_.laid, round_.laid_before = list(round_.order), list(round_.order)
    round_.turn, round_.turns = 0, len(hands)
    return night


def ends_among_computers(night, level):
    # A computer knows from the moves that it has melded.
    entries = [("meld", player, night.round.melds[player]) for player in night.round.order]

    def thought_of(player):
        return think(seat_at(night, player, entries, level))

    while night.in_round and len(entries) < MOST_STEPS:
        entries.append(night.round.entry_for(*finished(first_move(night.view(), thought_of))))
        night.apply(entries[-1])
    return not night.in_round


@pytest.mark.parametrize("level", [EASY, NORMAL, STRONG])
def test_a_set_that_holds_the_only_lay_off_is_broken_up(level):
    """Melding the fives would leave no lay-off, and keeping them leaves the others none."""
    melds = "2h 3h 4h 5h 6h 7h 8h/9c 9d 9h 9s/7d/8c 8d 8s/Th Jh Qh Kh Ah/7c 7s/Tc Jc Qc Kc Ac/"
    hands = ["5s 5d 5c 4s", "As", "Ad", "3d", "2s", "2d"]
    night = late_bridge(hands, melds + "6c 6d 6s/2c 3c 4c", wrap=False)
    night.round.deck.stock[:] = cards("Kd Jd Ks Qd")
    night.apply(("draw", 0))
    waited = [("meld", 0, cards("7c 7s"))] + [("discard", 0, *cards("Ts"))] * 12
    (verb, card), _ = finished(think(seat_at(night, 0, waited, level)))
    assert verb == "discard" and card in cards("5s 5d 5c")


@pytest.mark.parametrize("level", [EASY, NORMAL, STRONG])
def test_the_last_hand_that_could_meld_does_not_make_a_meld_with_no_lay_off(level):
    melds = "7c 7s/7d 7h/8d Jo Td/4h 5h 6h/3c 3d 3h 3s/Jc Jd Jh Js/5c 5d 5s/8c 9c Tc"
    hands = ["8s 9s Ts Ac Ad", "2c Kc", "6d", "As", "Kh Qh"]
    assert ends_among_computers(late_bridge(hands, melds, joker=True), level)


def shuffle_the_unseen(night, player, chance):
    round_ = night.round
    places = [(round_.deck.stock, at) for at in range(len(round_.deck.stock))]
    for owner, hand in enumerate(round_.hands):
        seen = round_.seen(owner, player)
        places += [(hand, at) for at in range(len(hand)) if seen[at] == UNKNOWN]
    before = [pile[at] for pile, at in places]
    for (pile, at), card in zip(places, chance.sample(before, len(before)), strict=True):
        pile[at] = card
    return list(zip(places, before, strict=True))


@pytest.mark.parametrize("game", DEALT)
def test_other_unseen_cards_never_change_a_move_and_each_has_its_reason(game):
    chance, words, compared = random.Random(1), [FullWords("en"), FullWords("ja")], 0
    for deal in range(2):
        night = table_of(game, [None] * 3)
        for entries in moves_of(night, [computer(3), computer(2), computer(1)], deal):
            for player in priority(night.view()):
                level = chance.randint(1, 3)
                decision = finished(think(seat_at(night, player, entries, level)))
                moved = shuffle_the_unseen(night, player, chance)
                assert finished(think(seat_at(night, player, entries, level))) == decision
                for (pile, at), card in moved:
                    pile[at] = card
                if decision[0]:
                    assert all(": " in each.event(decision[1], [], "hint.")[0] for each in words)
                    compared += 1
    assert compared > 5


def test_micropython_makes_the_same_moves():
    script = """
from oya_bots import first_move, think
from oya_bots.seat import Seat
from oya_engine.night import Night
for game in GAMES:
    night, moves = Night(), []
    for entry in [("game", game)] + [("join", name, 0, 100) for name in "ABC"]:
        night.apply(entry)
    night.apply(("round", 1, b"seed"))
    while night.in_round and len(moves) < 24:
        seats = [Seat(p, night.view(p), night.choices(p), moves, 3 - p) for p in range(3)]
        thinking = first_move(night.view(), lambda player: think(seats[player]))
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            entry = night.round.entry_for(*done.value)
        moves.append(night.round.public_entry(entry))
        night.apply(entry)
        print(game, list(entry))
"""
    lines = []
    exec(script, {"GAMES": DEALT, "print": lambda *words: lines.append(" ".join(map(str, words)))})
    assert wasm.run(f"GAMES = {DEALT}{script}", build.unpacked_files()).splitlines() == lines
