"""What `oya watch --phones` does with a simulated Pico, on that Pico's virtual time."""

import base64

from oya_device import link
from oya_host.dock.docked import Dock
from oya_host.dock.line import Line
from oya_host.dock.spectator import opened_copy
from oya_table.storage.codec import unpack
from support.cable import Wire


class Computer:
    """Making one docks the Pico. Any call raises `LinkLost` once that has ended."""

    def __init__(self, pico, wire=None):
        self.pico, self.wire = pico, wire or Wire(pico)
        self.line = Line(self.wire)
        self.dock = Dock(self.line, pico.board.ticks)
        self.news = self.dock.news()

    def wait(self, milliseconds=0):
        """It polls far less often than in life, to keep the messages few."""
        for start in range(0, max(1, milliseconds), 500):
            self.pico.wait(min(500, milliseconds - start))
            self.dock.step()
            self.news = self.dock.news()

    def press(self, keys):
        """On the Pico's keypad."""
        for key in keys:
            self.pico.wait(300)
            self.pico.set_key(key, True)
            self.pico.set_key(key, False)
            self.wait()

    def let_in(self, tag, player):
        self.dock.room.knock(tag, "", player)
        self.wait(3000)
        self.wait(700)
        self.press("#")

    def tap(self, tag, *choice):
        """On a phone."""
        self.dock.room.play(tag, list(choice), self.news.view["version"])
        self.wait()

    @property
    def seats(self):
        """Each seated phone's player, by its tag."""
        hands = {tag: screen.hand for tag, screen in self.news.screens.items()}
        return {tag: hand.player for tag, hand in hands.items() if hand and hand.cover == "phone"}

    @property
    def table(self):
        return self.dock.app.table


def verb_of(message):
    """A hello has none."""
    if link.HELLO in message:
        return ""
    return unpack(base64.b64decode(message[len(link.PREFIX) :]), 4)[0][2]


def on_the_flash(pico):
    """The table that a power cut would bring back."""
    return opened_copy(pico.board.files)
