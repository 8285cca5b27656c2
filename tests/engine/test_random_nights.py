"""A little random play on every runtime; tests/host has much more."""

from oya_engine.accounts.standings import nets
from oya_engine.games.every import NAMES
from oya_engine.night import Night
from random_play import play


def test_every_game_plays_to_its_end_and_the_nets_sum_to_zero():
    for game in NAMES:
        night = Night()
        for _ in play(night, 1, game=game, players=3, rounds=1):
            assert not night.round or night.round.pot >= 0 or not night.spec.chips
        assert (night.rounds, night.in_round, sum(nets(night))) == (1, False, 0)
