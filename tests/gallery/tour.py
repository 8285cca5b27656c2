"""One language and one kind of table, and the moves that scenes are written in."""

from oya_device.ui.screen import plain
from oya_device.ui.seats import digit_of
from oya_engine.games import spec_of
from support import menus
from support.games_at_table import HOLD, LONG_NAMES, read_pages
from support.lists import every_page
from support.table import seated

from .camera import Camera

USUAL_NAMES = {
    "en": ["Ann", "Ben", "Chloe", "Daniel", "Eve", "Frank", "Gus", "Helen", "Ivy", "Joe"],
    "ja": [
        "あきら",
        "ゆう",
        "けん",
        "おかあさん",
        "さくら",
        "みか",
        "りん",
        "ゆみ",
        "まい",
        "そら",
    ],
}
USUAL_NAMES["kana"] = USUAL_NAMES["ja"]
_MOST_PRESSES = 3000  # at one table, so that a scene that has lost its way ends
_HIGH_STACK = 9_999_990
_HIGH_STAKES = {
    "ante": 1_000_000,
    "bring_in": 1_000_000,
    "small_bet": 1_100_000,
    "big_bet": 2_200_000,
    "small_blind": 1_000_000,
    "big_blind": 2_000_000,
    "max_bet": 1_999_999,
    "target": 9_999_999,
}


class Tour:
    """With `digits`, a full table with the longest names; else six at the defaults."""

    def __init__(self, language, digits=0):
        self.language, self.largest = language, bool(digits)
        self.divisor = 10 ** (7 - digits)
        self.names = (LONG_NAMES if digits else USUAL_NAMES)[language]
        self.camera = Camera(language)
        self.pictures = {}
        self.table = None

    def play(self, scenes):
        for scene in scenes:
            with self.camera.rolling():
                scene(self)
        return self

    def sit(self, game, players=None, uneven=False, **settings):
        spec = spec_of(game)
        players = players or (spec.most if self.largest else 6)
        chips = spec.chips and (_HIGH_STACK // self.divisor if self.largest else spec.chips)
        if self.largest:
            used = [name for name, usual in spec.defaults().items() if usual]
            settings = {
                name: _HIGH_STAKES[name] // self.divisor for name in _HIGH_STAKES if name in used
            } | settings
        stacks = [chips - uneven * (at % 3) * chips // 10 for at in range(players)]
        settings["computers"] = settings.get("computers", ())[:players]
        self.table = seated(game, players, stacks, self.language, self.names, **settings)

    def alone(self, **documents):
        self.table = menus.alone(self.language, **documents)

    def amount(self, usual):
        return 1_000_000 // self.divisor + usual if self.largest else usual

    @property
    def round(self):
        return self.table.night.round

    def seat(self, player):
        return digit_of(self.table.app, player)

    def keys(self, script, picture=""):
        """With a `picture` name, the screen that it ends on goes into the manual."""
        self.table.run(script)
        assert self.table.presses < _MOST_PRESSES, f"lost at\n{self.table.text}"
        if picture:
            self.pictures[picture] = self.table.picture

    def look(self, picture=""):
        self.keys("{hold #}", picture)
        self.keys("{release #}")

    def open_hand(self):
        self.keys(HOLD)

    def repeat(self, script, until):
        for _ in range(100):
            if until():
                return
            self.keys(script)
        raise AssertionError(f"{script} leads nowhere from\n{self.table.text}")

    def through(self, phase, script="B"):
        self.repeat(script, lambda: self.round.phase != phase)

    def shows(self, key, text=None):
        words = plain(self.table.app.text(key)).split("{}")
        return all(part.strip() in (self.table.text if text is None else text) for part in words)

    def saw(self, key):
        return any(self.shows(key, rows[0]) for rows in self.camera.frames.values() if rows)

    def pick(self, *keys):
        for key in keys:
            self.table.pick(self.table.app.text(key).split("\t")[0].split("{")[0])

    def menu(self, item, *then):
        menus.menu(self.table, item)
        self.pick(*then)

    def pages(self):
        every_page(self.table)

    def table_view(self, picture=""):
        self.keys("0", picture)
        self.pages()
        self.keys("*")

    def result(self, picture=""):
        self.keys("", picture)
        read_pages(self.table)

    def history(self, picture=""):
        self.menu("history")
        self.keys("", picture)
        self.pages()
        self.leave()

    def leave(self):
        """Back out of the menus."""
        self.repeat("*", lambda: not self.table.in_menu)
