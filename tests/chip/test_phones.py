"""Phones and the emulated Pico, over its USB."""

import re
from contextlib import closing

import pytest
from oya_host.web.watch.line import HELLO, Lines

from oya_host.chip import image_of
from support.chip import Pico
from support.party import Party
from support.table import seated

pytestmark = pytest.mark.slow_chip


class ChipParty(Party):
    def __init__(self, pico, folder):
        self.pico = pico
        super().__init__(None, folder)

    def send(self, message=HELLO):
        usb = self.pico.usb
        usb.received.clear()
        usb.send(message)
        # A line that the chip had begun unasked is torn, and does not count.
        self.pico.run_until(lambda: Lines().newest(bytes(usb.received)))
        self.hub.publish(Lines().newest(bytes(usb.received)), "")

    def let_in(self):
        self.pico.run(4000)
        self.pico.press("#")
        self.pico.run(300)
        self.send()


def dealt(installed, game, players):
    table = seated(game, players)
    table.deal_next()
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    return table, pico


def test_a_hand_is_played_from_two_phones_with_a_power_cut_in_it(installed, tmp_path):
    table, pico = dealt(installed, "holdem", 2)
    with closing(ChipParty(pico, tmp_path)) as party:
        ann, ben = party.phone(0), party.phone(name="ben")
        held = re.findall(r'data-card="(\d+)"', ann.state["hand"])
        assert list(map(int, held)) == table.night.round.hands[0]
        ben.play("bet", 30)
        ann.play("call")
        pico.reset()
        pico.boot()
        party.send()
        for phone in (ann, ben) * 3:
            phone.play("check")
    table.run("C30#" + "B" * 7)
    assert party.hub.table["paid"] == table.night.paid and "Pot 60" in ben.state["table"]


def test_a_phone_is_served_behind_a_menu_that_had_freed_the_rules(installed, tmp_path):
    _, pico = dealt(installed, "omaha8", 10)
    with closing(ChipParty(pico, tmp_path)) as party:
        cho = party.phone(2)
        for key in "D111#":
            party.send()
            pico.press(key)
        for _ in range(5):
            pico.run(3200)
            party.send()
        cho.play("call")
        pico.settle()
        party.send()
    assert [seat[3] for seat in party.hub.table["seats"][:3]] == [1995, 990, 990]
