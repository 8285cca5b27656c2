"""Quick fingers, random fingers and power cuts on the emulated Pico."""

import random

import pytest

from oya_host.chip import image_of
from oya_host.sim.files import MemoryFiles
from oya_table.storage.shelf import open_live
from support.chip import Pico
from support.nights import state_of
from support.table import seated

pytestmark = pytest.mark.slow_chip


def night_on(pico):
    return open_live(MemoryFiles(pico.files()), [])


def test_eight_overlapping_presses_a_second_survive_400_ms_erases(installed):
    table = seated("score", 10)
    table.tap("#")
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    pico.flash.erase_ms, erases = 400, pico.flash.erases
    keys = "".join(f"{score}#" for score in range(21, 31)).replace("22", "32")
    for number, key in enumerate(keys):
        pico.tap(key, 125 * number, hold_ms=150 if number % 3 == 0 else 30)
    pico.run(125 * len(keys))
    pico.settle(500)
    assert pico.flash.erases > erases
    assert night_on(pico).night.totals() == [21, 32, *range(23, 31)]


# Run at the REPL, so that a hundred restarts need not each import the firmware again.
PRELUDE = """
import rp2, vfs
from oya_table.storage.documents import Documents
from oya_device.hal.flash import Flash
from oya_table.storage.shelf import open_live
import oya_engine.games.poker.holdem
files = Flash()
def restart():
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")
    notices = []
    journal = open_live(files, notices)
    sound = Documents(files, notices).prefs()["sound"]
    print(journal.night.rounds, len(journal.steps), journal.night.totals(), sound, notices)
    return journal
journal = restart()
"""
DEAL = "journal.add(('round', 1, bytes(32)))"
CHANGES = [
    DEAL,
    "journal.add(('call', 1))",
    "journal.add(('bet', 0, 30))",
    "journal.undo()",
    "journal.redo()",
    "journal.add(('fold', 1))",
    "journal.idle_work()",
    "Documents(files, []).save('device', {'sound': False})",
    DEAL,
    "journal.undo()",
    "journal.undo()",
    "journal.add(('call', 1))",
    *["journal.add(('check', 0))", "journal.add(('check', 1))"] * 3,
    *[DEAL, "journal.add(('fold', journal.night.round.turn))"] * 6,
]


def test_a_hundred_cuts_each_leave_the_state_before_or_after(unpacked):
    pico = Pico(image_of(unpacked | seated("holdem", 2).board.files.contents))
    before, count = pico.exec(PRELUDE), 0
    for change in CHANGES:
        cuts = []
        pico.on_cut = cuts.append
        pico.exec(change, fresh=False)
        pico.on_cut = None
        states = []
        for image in [*cuts, pico.flash.image]:
            pico.flash.image = image
            states.append(pico.exec("journal = restart()", fresh=False))
        assert set(states) <= {before, states[-1]} and states[-1].strip().endswith("[]")
        assert (states[-1] != before) == ("idle_work" not in change)
        before, count = states[-1], count + len(cuts)
    assert count >= 100


@pytest.mark.parametrize("game", ["draw", "three-card", "seven-bridge", "omaha8"])
def test_random_presses_show_what_cpython_shows(installed, game):
    """With real cards, so that the two need not shuffle alike."""
    table, chance = seated(game, 5, cards="real", language="ja"), random.Random(game)
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    for key in chance.choices("BBBB####CA*DD012345678", k=60):
        pico.press(key)
        table.tap(key)
    assert not pico.fault(), pico.fault()
    assert not pico.usb.received  # It never writes unasked.
    assert state_of(night_on(pico)) == state_of(table.app.table.sitting.live)
