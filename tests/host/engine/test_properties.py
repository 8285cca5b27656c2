"""What holds through random legal nights of every game. A dead end fails the random player."""

import io
import json
import pickle
import random
from copy import deepcopy
from itertools import count

import pytest

from oya_engine.accounts.standings import nets
from oya_engine.games.every import NAMES
from oya_engine.games.poker import Poker
from oya_engine.night import REVISION, Night
from oya_engine.refusal import Refused
from oya_engine.snapshot import night_from, snapshot_of
from random_play import entries, play
from scripted import state_of

every_game = pytest.mark.parametrize("game", [*NAMES, None])


@pytest.fixture(params=[6, pytest.param(200, marks=pytest.mark.long)])
def seeds(request):
    return range(request.param)


@every_game
def test_chips_and_cards_are_conserved(game, seeds):
    for seed in seeds:
        night = Night()
        for _ in play(night, seed, game=game, rounds=5):
            ledger, round_ = night.ledger, night.round
            assert sum(nets(night)) == 0 and night.pot >= 0
            if night.spec.chips:
                assert sum(night.totals()) + night.pot == sum(ledger.bought) - sum(ledger.cashed)
            if night.game == "seven-bridge":
                assert sum(night.totals()) == 0
            if isinstance(round_, Poker) and round_.settings["bets"]:
                assert all(round_.stacks[player] >= 0 for player in round_.order)
                assert not night.paid or not round_.pot or game in ("draw", "draw-first", None)
            if round_ and not round_.deck.real:
                piles = [*round_.hands, *getattr(round_, "melds", []), round_.board]
                piles.append(list(round_.second_board))
                cards = sum(piles, round_.deck.stock + getattr(round_, "discards", []))
                assert sorted(cards) == round_.spec.pack(round_.settings)


@every_game
def test_a_replay_and_a_snapshot_give_the_same_night(game, seeds):
    for seed in seeds:
        night, replay, resumed = Night(), Night(), Night()
        for entry in play(night, seed, game=game, results=seed % 2):
            if entry[0] == "round":
                resumed = night_from(json.loads(json.dumps(snapshot_of(resumed))))
            for other in (replay, resumed):
                other.apply(pickle.loads(pickle.dumps(entry)))
            if entry[0] == "round" or not night.in_round:
                assert state_of(replay) == state_of(resumed) == state_of(night)


@every_game
def test_results_give_the_same_night_under_later_rules(game, seeds):
    for seed in seeds:
        night, later = Night(), Night()
        for entry in play(night, seed, game=game, rounds=5, results=True):
            later.apply(("round", REVISION - 1, entry[2]) if entry[0] == "round" else entry)
            if night.result_recorded:
                assert snapshot_of(later) == snapshot_of(night)


class ClassesByName(pickle.Pickler):
    """A recipe's rules are classes made at run time, which plain pickling cannot look up."""

    def persistent_id(self, value):
        return value.__qualname__ if isinstance(value, type) else None


def fingerprint(night):
    file = io.BytesIO()
    ClassesByName(file).dump(night)
    return file.getvalue()


@every_game
def test_a_stray_entry_is_taken_or_else_refused_with_no_change(game, seeds):
    chance, refusals = random.Random(1), 0
    for seed in seeds:
        night = Night()
        strays = [*entries(seed, game=game, results=True), *entries(-seed - 1, game=game)]
        for _ in play(night, seed, game=game):
            stray = chance.choice(strays)
            # A verb's details are shaped by its game: three stakes, or cards to exchange.
            if game or stray[0] not in ("bet", "draw"):
                copy = deepcopy(night)
                before = fingerprint(copy)
                try:
                    copy.apply(stray)
                except Refused:
                    assert fingerprint(copy) == before, stray
                    refusals += 1
                else:
                    assert sum(nets(copy)) == 0
    assert refusals


@pytest.mark.parametrize(
    ("game", "players"),
    [("stud", 8), ("draw", 6), ("draw-first", 7), ("rummy", 6), ("seven-bridge", 6)],
)
def test_random_play_exhausts_the_stock(game, players):
    for seed in count():
        assert seed < 50
        night = Night()
        options = {"game": game, "players": players, "cards": "oya"}
        for _ in play(night, seed, **options, untidy=False, house_rules=False):
            round_ = night.round
            if round_ and (round_.board if game == "stud" else round_.deck.dealt > 52):
                held = [card for hand in round_.hands for card in hand]
                assert len(set(held + round_.deck.stock)) == len(held + round_.deck.stock)
                return


def test_the_blinds_stay_fair_as_people_come_and_go(seeds):
    for seed in seeds:
        night, last_big, big = Night(), None, None
        for entry in play(night, seed, game="holdem", rounds=25):
            if entry[0] in ("dealer", "seat") or entry[0] == "void" and last_big is None:
                last_big = big = None
            elif entry[0] == "round":
                order, (small, big) = night.round.order, night.round.blinds
                assert big in order and big != small
                assert (small == night.round.dealer) == (len(order) == 2)
                if last_big in order:
                    assert big == night.round.after(last_big)
                    assert small == last_big
            if night.paid:
                last_big = big
