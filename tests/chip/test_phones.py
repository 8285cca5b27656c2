"""Phones at a docked emulated Pico, whose cable is then pulled."""

from contextlib import closing
from unittest.mock import patch

import pytest

from oya_host.chip import image_of
from oya_host.chip.wire import Wire
from oya_host.dock.docked import Dock
from oya_host.dock.line import Line, LinkLost
from oya_host.dock.spectator import opened_copy
from oya_host.sim.files import MemoryFiles
from oya_table.roles import PUBLIC
from support.chip import Pico
from support.party import Party
from support.table import Table, seated

pytestmark = pytest.mark.slow_chip

POLL_MS = 400  # far longer than in life, because every message takes the emulator a while


class DockedParty(Party):
    """What `oya watch --phones` does, on the chip's time."""

    def __init__(self, pico, folder):
        self.pico = pico
        self.plug_in()
        super().__init__(None, folder)

    def plug_in(self):
        self.dock = Dock(Line(Wire(self.pico)), lambda: round(self.pico.ms))

    def send(self, job=None):
        if job:
            job(self.dock.room)
        self.dock.step()
        self.hub.publish(self.dock.news(), "")
        assert self.pico.oled.picture == bytes(self.dock.app.canvas.frame)

    def let_in(self):
        self.wait(4000)  # In a round, the host is asked after 3 quiet seconds.
        self.pico.tap("#")
        self.wait(POLL_MS)

    def wait(self, milliseconds):
        for _ in range(milliseconds // POLL_MS):
            self.pico.run(POLL_MS)
            self.send()


def saved_on(pico):
    """What a power cut would bring back."""
    return opened_copy(MemoryFiles(pico.files())).view(PUBLIC)


def test_a_hand_begun_on_phones_is_finished_on_the_keypad_after_the_cable_is_pulled(
    installed, tmp_path
):
    table = seated("holdem", 2)
    table.deal_next()
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    with closing(DockedParty(pico, tmp_path)) as party:
        ann, ben = party.phone(0), party.phone(1)
        assert [ann.cards, ben.cards] == [sorted(table.night.round.hands[p]) for p in (0, 1)]
        ben.play("bet", 30)
        ann.play("call")
        ann.play("bet", 20)
        assert saved_on(pico)["totals"] == party.hub.news.view["totals"] == [950, 970]

        # The cable comes out between a request and its reply.
        plug_back_in = pico.stop_reading()
        with patch.object(Wire, "read", side_effect=OSError), pytest.raises(LinkLost):
            party.send()
        pico.run(5000)
        assert not pico.fault(), pico.fault()
        twin = Table(MemoryFiles(pico.files()))
        assert pico.oled.picture == twin.picture

        for key in "BC40#A":  # Ben calls. On the turn, Ann bets 40 and he folds.
            pico.press(key)
            twin.tap(key)
            assert pico.oled.picture == twin.picture
        assert saved_on(pico)["totals"] == [1050, 950]  # Ann has won his 30 and 20.

        plug_back_in()
        party.plug_in()
        party.send()
        assert party.hub.news.view["totals"] == [1050, 950]
        ben.play("round")  # His phone has kept its seat, and nobody has pressed anything.
        assert saved_on(pico)["round"] == 2 and len(ann.cards) == 2
    assert not pico.fault(), pico.fault()


def test_a_night_begun_while_docked_goes_on_alone_in_a_game_that_the_pico_has_never_loaded(
    installed, tmp_path
):
    """The Pico then loads the rules from inside the link, where its stack is at its deepest."""
    pico = Pico(image_of(installed))
    pico.boot()
    with closing(DockedParty(pico, tmp_path)) as party:
        for key in "##BB2#####":  # a new night of Omaha hi/lo, and its first deal
            pico.tap(key)
            party.wait(POLL_MS)
    assert saved_on(pico)["in_round"]
    pico.run(5000)
    assert not pico.fault(), pico.fault()
    assert pico.oled.picture == Table(MemoryFiles(pico.files())).picture
