"""The keys that open every game and every menu in turn, and then play round after round."""

from scenes import stud_night

from oya_engine.games.specs import NAMES
from oya_host.sim.files import MemoryFiles
from support.menus import menu, pick
from support.table import Table

ROUNDS = 4
MENUS = [
    ("people", "menu.rename"),
    ("slips", "menu.correction"),
    ("change", "menu.stakes"),
    ("change", "menu.tournament"),
    ("change", "menu.money"),
    ("change", "menu.mix"),
    ("history",),
    ("standings",),
    ("help",),
    ("clock",),
    ("tools",),
    ("new_night",),
    ("nights",),
    ("preferences",),
]


class Recorder(Table):
    def __init__(self, files):
        self.taps = []
        super().__init__(MemoryFiles(files), seed=1)

    def tap(self, key):
        self.taps.append(key)
        super().tap(key)

    def shortened(self, start):
        """Finding a line turns every page; a player who knows the way does not."""
        goal = self.text
        for length in (4, 3, 2):
            at = start
            while at + length <= len(self.taps):
                shorter = self.taps[:at] + self.taps[at + length :]
                if set(self.taps[at : at + length]) == {"B"} and after(shorter).text == goal:
                    self.taps = shorter
                else:
                    at += 1


def saved():
    return stud_night(5, "ja")


def after(keys):
    table = Table(MemoryFiles(saved()), seed=1)
    table.run("".join(keys))
    return table


def menus_opened_by(keys):
    """Which presses go on to a list of numbered lines, and its title in English."""
    table, opened, title = Table(MemoryFiles(stud_night(5)), seed=1), [], ""
    for at, key in enumerate(keys):
        table.tap(key)
        before, lines = title, table.text.splitlines()
        title = lines[0].split("  ")[0]
        if key not in "*B" and title != before and table.in_menu and lines[1].startswith("["):
            opened.append((at, title))
    return opened


def tour():
    """Keys for the games and menus, the menus, and keys for one short round of the last game."""
    table = Recorder(saved())
    for game in [*NAMES[2:], *NAMES[:2]]:
        start = len(table.taps)
        menu(table, "change", "menu.game", "game." + game)
        while table.night.game != game:
            table.tap("#")
        table.shortened(start)
    for first, *rest in MENUS:
        start = len(table.taps)
        menu(table, first)
        for key in rest:
            pick(table, key)
        table.tap("1")
        table.shortened(start)
        while table.in_menu:
            table.tap("*")
    while not table.night.in_round:  # past the offer of a rebuy
        table.tap("#")
    return table.taps, menus_opened_by(table.taps), list("AAAAA#")
