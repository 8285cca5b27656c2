"""Editing a clock's levels, before or while they run."""

from oya_device.ui.dialogs import choose, confirm, notice, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import NORMAL, SMALL, TAB, Flow, aside
from oya_engine.schedule import MOST_LEVELS, MOST_MINUTES, MOST_STAKE, Level, level_number
from oya_table.levels import BREAK_MINUTES, MOST_CLOCKS
from oya_table.table import Table

_WAYS = ("change", "add_level", "add_break", "remove", "all_minutes")
_MOST_LETTERS = 18  # in a line, beside its minutes
_MINUTES, _SMALL, _BIG, _ANTE = range(4)  # places in a level


class Editing:
    def __init__(self, ui: Ui, levels: list[Level], playing: int | None) -> None:
        self._ui, self.levels = ui, list(levels)
        self.playing = playing  # the place of the level that is being played, while it is kept

    def run(self, name: str, done: str) -> Flow[bool]:
        """False if it is left with `*`. Levels that are new may be saved under a `name`."""
        ui, before, at = self._ui, list(self.levels), self.playing or 0
        while True:
            places = list(range(1, len(self.levels) + 1))  # from 1, as a menu leaves out a 0
            at, title = min(at, len(places) - 1), ui.text("clock.pick")
            line = yield from choose(ui, title, places, at, done, lambda n: self._line(n - 1))
            if line is None:
                return False
            if line == len(places):
                break
            at = line
            yield from self._change(at)
        if self.levels != before or len(before) == 1 and not name:
            yield from aside(_keep, ui, self.levels, name)
        return True

    def _line(self, at: int) -> str:
        ui, level = self._ui, self.levels[at]
        name, bets, ante = "", ui.text("clock.break"), ""
        if level.big:
            name = ui.text("clock.short", level_number(self.levels, at)) + " "
            bets, ante = f"{level.small}/{level.big}", f"+{level.ante}" if level.ante else ""
        if len(name + bets + ante) > _MOST_LETTERS:  # The ante's figure goes, and then the name.
            ante = ante[:1]
            if len(name + bets) >= _MOST_LETTERS:
                name = ""
        minutes = ui.text("clock.minutes", level.minutes)
        return f"{SMALL}{name}{NORMAL}{bets}{SMALL}{ante}{TAB}{minutes}"

    def _change(self, at: int) -> Flow[None]:
        ui, levels = self._ui, self.levels
        title = self._line(at).split(TAB)[0].replace(NORMAL, "")
        line = yield from choose(ui, title, [ui.text_in("clock", way) for way in _WAYS], 0)
        way, played = "" if line is None else _WAYS[line], [row for row in levels if row.big]
        if way == "change":
            levels[at] = (yield from keyed_level(ui, levels[at])) or levels[at]
        elif way == "remove" and played == [levels[at]]:
            yield from notice(ui, ui.text("clock.too_short"))
        elif way == "remove":
            del levels[at]
            if self.playing is not None and self.playing >= at:
                self.playing = None if self.playing == at else self.playing - 1
        elif way == "all_minutes":
            title = ui.text("clock.all_minutes")
            if minutes := (yield from number(ui, title, 1, MOST_MINUTES, played[0].minutes)):
                levels[:] = [Level(minutes, *list(row)[1:]) if row.big else row for row in levels]
        elif way == "add_break":
            yield from self._add_after(at, Level(BREAK_MINUTES, 0, 0, 0))
        elif way == "add_level":
            last = played[max(0, level_number(levels, at) - 1)]
            doubled = [min(MOST_STAKE, 2 * stake) for stake in (last.small, last.big, last.ante)]
            yield from self._add_after(at, Level(last.minutes, *doubled))

    def _add_after(self, at: int, usual: Level) -> Flow[None]:
        if len(self.levels) >= MOST_LEVELS:
            yield from notice(self._ui, self._ui.text("clock.too_long", MOST_LEVELS))
        elif level := (yield from keyed_level(self._ui, usual)):
            self.levels.insert(at + 1, level)
            if self.playing is not None and self.playing > at:
                self.playing += 1


def keyed_level(ui: Ui, usual: Level) -> Flow[Level | None]:
    """Figure by figure, with `*` going back one. A break has only its minutes."""
    figures, at = list(usual), _MINUTES
    while _MINUTES <= at <= (_ANTE if usual.big else _MINUTES):
        least, most = 0, MOST_STAKE
        if at == _MINUTES:
            least, most = 1, MOST_MINUTES
        elif at == _BIG:
            least = max(1, figures[_SMALL])
        value = yield from number(ui, ui.text_in("clock", f"field_{at}"), least, most, figures[at])
        if value is None:
            at -= 1
            continue
        if at == _SMALL and value and value != figures[_SMALL]:
            figures[_BIG] = min(most, 2 * value)
        figures[at] = value
        at += 1
    return Level(*figures) if at > _MINUTES else None


def _keep(ui: Ui, levels: list[Level], name: str) -> Flow[None]:
    from .names import type_name

    ways = [ui.text("clock.not_now"), ui.text("clock.keep")]
    if (yield from choose(ui, ui.text("clock.ask_keep"), ways, 0)) != 1:
        return
    own = ui.table.documents.load("clocks", [])
    names = [clock["name"] for clock in own]
    spare = [ui.text("clock.own", count + 1) for count in range(len(own) + 1)]
    usual = name or [free for free in spare if free not in names][0]
    name = (yield from type_name(ui, usual)) or ""
    replaces = name in names and name != usual
    if not name or replaces and not (yield from confirm(ui, ui.text("night.replace", name))):
        return
    if not save_levels(ui.table, name, [list(level) for level in levels]):
        yield from notice(ui, ui.text("clock.too_many", MOST_CLOCKS))


def save_levels(table: Table, name: str, rows: list[list[int]]) -> bool:
    """In the place of any of the same name. False if there is no room for more."""
    own = table.documents.load("clocks", [])
    at = ([clock["name"] for clock in own] + [name]).index(name)
    if at == len(own) >= MOST_CLOCKS:
        return False
    table.documents.save("clocks", own[:at] + [{"name": name, "levels": rows}] + own[at + 1 :])
    return True
