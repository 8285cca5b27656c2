"""A simulated device for tests, which checks every screen that it passes through."""

from oya_device.scenes import MENU
from oya_engine.games import spec_of
from oya_engine.night import REVISION
from oya_host.sim.device import Device
from oya_host.sim.files import MemoryFiles
from oya_table.dealing import deal
from oya_table.storage.documents import Documents
from oya_table.storage.shelf import begin

NAMES = ["Ann", "Ben", "Cho", "Dai", "Eve", "Fay", "Gus", "Hal", "Ivy", "Joe"]


class Table(Device):
    """Fails on a crash, on text that finds no room, and on a missing glyph."""

    presses = 0

    def wait(self, milliseconds):
        super().wait(milliseconds)
        if self.board.errors:
            raise self.board.errors.pop()
        if self.app:
            assert not self.app.canvas.clipped, self.text
            assert not self.app.canvas.fonts.missing, self.text

    def tap(self, key):
        self.presses += 1
        super().tap(key)

    def pick(self, label):
        """Press the digit of the menu line that starts so, paging to it if need be."""
        for _ in range(8):
            for line in self.text.splitlines()[1:]:
                if line[1:2].isdigit() and line[3:].startswith(label):
                    return self.tap(line[1])
            self.tap("B")
        raise AssertionError(f"no line {label!r} in\n{self.text}")

    def deal(self, *hands, board=None):
        """Start a round with these cards, as lists by player."""
        self.journal.add(("round", REVISION, [*hands, board]))
        self.run("{cut}")

    def deal_next(self):
        """With no question asked, and no screen drawn."""
        deal(self.app.table.sitting)

    def play(self, role, *choice):
        return self.app.table.submit(role, choice, self.app.table.version)

    @property
    def journal(self):
        return self.app.table.sitting.journal

    @property
    def night(self):
        return self.app.table.sitting.night

    @property
    def in_menu(self):
        return self.app.scenes.scene == MENU


def seated(
    game="stud",
    players=4,
    chips=None,
    language="en",
    names=NAMES,
    seed=1,
    files=None,
    draws=False,
    computers=(),
    **settings,
):
    """A device switched on at a fresh table. `chips` is one number for all, or one each.

    The last seat deals first, unless the game `draws` for that. `computers` are levels by seat.
    """
    files = files or MemoryFiles()
    Documents(files, []).save("device", {"language": language})
    chips = spec_of(game).chips if chips is None else chips
    stacks = chips if isinstance(chips, list) else [chips] * players
    entries = [("game", game)]
    entries += [("join", name, 0, stack) for name, stack in zip(names, stacks, strict=False)]
    entries += [("computer", player, level) for player, level in enumerate(computers) if level]
    entries += [("set", name, value) for name, value in settings.items()]
    if spec_of(game).first_dealer and settings.get("cards") != "real" and not draws:
        entries.append(("dealer", len(stacks) - 1))
    begin(files, entries)
    return Table(files, seed)


def modes(game):
    """The settings for each way to play it."""
    settings = spec_of(game).defaults()
    yield {}
    if "cards" in settings:
        yield {"cards": "real"}
    if "bets" in settings:
        yield {"bets": False}
