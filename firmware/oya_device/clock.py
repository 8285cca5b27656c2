"""The tournament clock, imported only when one is in use.

`app.clock` keeps it alive after its module is unloaded, so it may import only what boot does.
"""

from typing import Any, TypeAlias

from oya_engine.data import NewEntry

from .app import App
from .layout import PREFS
from .storage.sealed import FORMAT

Level: TypeAlias = list[int]  # minutes, small, big, ante; big is 0 in a break

MINUTE = 60_000
MOST_MINUTES, MOST_LEVELS, MOST_CLOCKS, MOST_STAKE = 999, 40, 8, 9_999_999
_SAVE_MS = 30_000


def open_night(app: App) -> int:
    return app.journal.head.night if app.live and not app.night.ended else 0


def level_number(levels: list[Level], at: int) -> int:
    """Breaks are not counted."""
    return len([level for level in levels[: at + 1] if level[2]])


def resume(app: App) -> bool:
    """At power-on, paused. True if it is a clock with no night."""
    levels, state = app.documents.load("clock-levels", None), app.documents.load("clock", None)
    if not (levels and state):
        return False
    at, left, night, sets_stakes = state[:4]
    clock = Clock(app, levels, sets_stakes)
    clock.go_to(min(at, len(levels) - 1), left)
    clock.night, clock.paused, clock.stale = night, True, True
    clock.for_cash = any(state[5:])
    if not state[4:] and night and clock.awaits_purpose():  # format 1's journal had no tournaments
        app.table.record(("tournament", "all-night"))
        clock.save()
    return clock.stays() and not night


class Clock:
    def __init__(self, app: App, levels: list[Level], sets_stakes: bool) -> None:
        self._app = app
        self.levels = levels
        self.sets_stakes = sets_stakes
        self.night = open_night(app)
        self.for_cash = False  # whether the table has said that it only raises a cash game's stakes
        self.paused = False
        self.stale = False  # untouched since power-on
        self._notes: list[int] = []
        self._ticked_at = app.board.ticks()
        self._saved: list[Any] = []
        self.go_to(0)
        app.clock = self
        app.jobs.append(self)

    def go_to(self, at: int, left: int | None = None) -> None:
        self.at = at
        self.left = self.levels[at][0] * MINUTE if left is None else left

    def stop(self) -> None:
        if self._app.documents.read("clock"):
            self._app.board.files.remove(PREFS + "/clock")
        self._app.clock = None
        self._app.jobs.remove(self)

    def __call__(self) -> bool:
        """The idle job: keep time, ring, and save the place."""
        if self.stays():
            self._tick()
            if self._notes:
                self._app.beep(self._notes.pop(), 250)
            else:
                self.save(0 if self.paused else _SAVE_MS)
        return False

    def is_tonights(self) -> bool:
        """An ended night keeps its clock, in case it is reopened."""
        return self.night == open_night(self._app)

    def stays(self) -> bool:
        """One night's blinds must not reach another. A clock just started alone joins one."""
        night = open_night(self._app)
        if night != self.night:
            if not night:
                self.paused = True
            elif self.night or self.stale:
                self.stop()
                return False
            else:
                self.night = night
        return True

    def save(self, slack: int = 0) -> None:
        state = [self.at, self.left, self.night, self.sets_stakes, FORMAT, self.for_cash]
        saved = self._saved
        if state[:1] + state[2:] != saved[:1] + saved[2:] or abs(self.left - saved[1]) > slack:
            self._saved = state  # first, so that a full flash is not tried at every tick
            self._app.documents.save("clock", state)

    def _tick(self) -> None:
        passed = self._app.since(self._ticked_at)
        self._ticked_at = self._ticked_at + passed & 0x3FFFFFFF
        if self.paused or not self.left:
            return
        self.left -= passed
        if 0 < self.left <= MINUTE < self.left + passed:
            self._notes = [2000]
        if self.left <= 0:
            while self.left <= 0 and self.at + 1 < len(self.levels):
                self.go_to(self.at + 1, self.left + self.levels[self.at + 1][0] * MINUTE)
            self.left = max(0, self.left)
            self._notes = [2600, 2000] * 3
            self._app.panel.wake()

    @property
    def level(self) -> int:
        return level_number(self.levels, self.at)

    @property
    def in_break(self) -> bool:
        return not self.levels[self.at][2]

    @property
    def on_a_break(self) -> bool:
        """One that is not over, so nobody deals without the host."""
        return bool(self.in_break and self.left)

    def in_force(self) -> Level:
        """In a break, the level that follows it."""
        ahead = self.levels[self.at :] + list(reversed(self.levels))
        return [level for level in ahead if level[2]][0]

    def minutes_to_break(self) -> int:
        """0 in a break, and with none ahead."""
        minutes = (self.left + MINUTE - 1) // MINUTE
        for level in [] if self.in_break else self.levels[self.at + 1 :]:
            if not level[2]:
                return minutes
            minutes += level[0]
        return 0

    def public(self) -> dict[str, Any]:
        self._tick()
        _, small, big, ante = self.in_force()
        return {
            "level": self.level,
            "seconds": (self.left + 999) // 1000,
            "paused": self.paused,
            "small": small,
            "big": big,
            "ante": ante,
            "break": self.in_break,
            "to_break": self.minutes_to_break(),
        }

    def time_text(self) -> str:
        seconds = self.public()["seconds"]
        return f"{seconds // 60}:{seconds % 60:02}"

    def next_second(self) -> int:
        """Milliseconds until the time shown changes, or 0 if it will not."""
        return (self.left % 1000 or 1000) if self.left and not self.paused else 0

    def _rules_the_game(self) -> bool:
        app = self._app
        return bool(self.sets_stakes and open_night(app) and app.night.counts_chips)

    def awaits_purpose(self) -> bool:
        """Whether the table has yet to say if its rising stakes are a tournament's."""
        if self.for_cash or not (self.stays() and self._rules_the_game()):
            return False
        return not self._app.night.tournament

    def stakes(self, level: Level) -> dict[str, int]:
        """What a level means in tonight's game."""
        app = self._app
        if not self._rules_the_game():
            return {}
        _, small, big, ante = level
        now, small = app.night.settings, min(small, big)
        if app.night.spec.has_blinds:
            stakes = {"small_blind": small, "big_blind": big}
            stakes.update({"bb_ante": ante or big} if now["bb_ante"] else {"ante": ante})
        elif app.night.spec.has_up_cards:
            small = small or 1
            bring_in = min(small, now["bring_in"] * small // now["small_bet"] or 1)
            stakes = {"small_bet": small, "big_bet": big, "ante": ante, "bring_in": bring_in}
        else:
            stakes = {"max_bet": big} if now.get("max_bet") else {}
            if "ante" in now:
                stakes["ante"] = ante or small
        return stakes

    def figures(self, level: Level) -> tuple[str, str]:
        """The blinds or bets, and the ante, as tonight's game will take them."""
        stakes, text = self.stakes(level), self._app.text
        ante = stakes.get("bb_ante") or stakes.get("ante", level[3])
        antes = text("clock.ante", ante) if ante else ""
        if len(stakes) not in (1, 2):
            return f"{level[1]}/{level[2]}", antes
        if "max_bet" in stakes:
            return text("clock.most", level[2]), antes if "ante" in stakes else ""
        return antes, ""

    def changes(self) -> list[NewEntry]:
        """The entries that put the level in force for the next hand."""
        self._tick()
        stakes = sorted(self.stakes(self.in_force()).items()) if self.stays() else []
        now = self._app.night.settings
        return [("set", name, value) for name, value in stakes if now[name] != value]
