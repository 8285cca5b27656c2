"""Review on the emulated Pico, which has to hold a second night and the bots beside the first."""

import pytest

from oya_engine.games import spec_of
from oya_host.chip import image_of
from support.chip import Pico
from support.practice import play_out
from support.table import seated


@pytest.mark.slow_chip
@pytest.mark.parametrize("game", ["omaha8", "pineapple", "seven-bridge"])
def test_at_a_full_table_it_fits_and_gives_the_verdicts_that_cpython_does(installed, game):
    seats = spec_of(game).most
    twin = seated(game, seats, computers=[0] + [3] * (seats - 1), language="ja", seed=4)
    play_out(twin, whims=2)
    twin.run("{cut}")
    pico = Pico(image_of(installed | twin.board.files.contents))
    pico.boot()
    for key in "1A#C*":
        twin.run(key + "{wait 700}")
        pico.tap(key)
        pico.run(300)
        pico.run_until(lambda: pico.oled.picture == twin.picture, 60_000)
        pico.settle()
        assert not pico.fault(), pico.fault()
        if not twin.in_menu:
            assert key != "1"
            break
