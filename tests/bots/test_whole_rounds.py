"""Computers at every game: legal, finite, and blind to what they cannot see."""

import random

import pytest

from oya_bots import priority, think
from oya_engine.cards import UNKNOWN
from oya_engine.games.specs import GAMES
from oya_host.device import build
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


@pytest.mark.parametrize("rounds", [12, pytest.param(10_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", DEALT)
def test_every_move_is_one_that_was_offered_and_every_round_ends(game, rounds, monkeypatch):
    """Fewer samples only make the moves more varied."""
    monkeypatch.setattr("oya_bots.poker.WORK", (0, 3000, 3000, 3000))
    for deal in range(rounds):
        night, levels = random_table(game, random.Random(deal))
        for entries in moves_of(night, [computer(level) for level in levels], deal):
            assert len(entries) < MOST_STEPS, deal
        assert night.played_out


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
