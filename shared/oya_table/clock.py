"""The time on a tournament clock.

A clock's levels are in the journal, so that undo restores them. How far the time has got is not a
step, or undo would take back a minute in place of an action. It is kept in a small document, for
the last few clocks, so that a clock which an undo brings back is where it was.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from oya_engine.data import NewEntry, Settings
from oya_engine.night import Night
from oya_engine.schedule import TIMES_ONLY, Level, level_number

from .data import ClockView
from .storage.documents import CLOCK_PLACES, Documents

# A night's number and the number of its clock. Both are 0 for a clock with no night.
Key: TypeAlias = tuple[int, int]
Signal: TypeAlias = Literal["", "last-minute", "new-level"]

MINUTE = 60_000
LONE = (0, 0)
_SAVE_MS = 30_000
_MOST_PLACES = 4
_IF_DAMAGED = {"use": TIMES_ONLY, "levels": [[15, 25, 50, 0]]}


class Clock:
    def __init__(self, documents: Documents, ticks: Callable[[], int]) -> None:
        self._documents, self._ticks, self._ticked_at = documents, ticks, ticks()
        self._key: Key | None = None
        self._levels_of: object = None  # the plan that `levels` was taken from
        self.levels: list[Level] = []
        self.use = TIMES_ONLY
        self.at, self.left, self.paused = 0, 0, True  # `left` is in milliseconds
        self.is_stale = True  # untouched since power-on
        self.signal: Signal = ""  # for a face to ring, and then to clear
        # Each is a key's two numbers, and then the place. After a power cut all are paused.
        self._places: list[list[Any]] = [row + [True] for row in documents.load(CLOCK_PLACES, [])]
        self._saved = (0, 0)  # the place in the levels, and the time left

    def follow_night(self, number: int, night: Night) -> None:
        plan = night.clock
        if plan and (plan is not self._levels_of or self._key != (number, plan.number)):
            self._levels_of, self.use = plan, plan.use
            self._follow((number, plan.number), plan.levels, night.level)

    def follow_lone_clock(self, document: str) -> None:
        if self._key != LONE:
            plan = self._documents.load(document, _IF_DAMAGED)
            self._levels_of, self.use = None, plan["use"]
            self._follow(LONE, [Level(*level) for level in plan["levels"]], 0)

    def follow_nothing(self) -> None:
        if self._key is not None:
            self.pass_time()
            self._keep(self._key, self.place())
            self._key = None

    def _follow(self, key: Key, levels: list[Level], last_level_dealt: int) -> None:
        if key == self._key:
            self.levels = levels
            return
        self.follow_nothing()
        self._key, self.levels, self._ticked_at = key, levels, self._ticks()
        for row in self._places:
            if (row[0], row[1]) == key and row[2] < len(levels):
                self.take_place(row[2:])
                break
        else:
            starts = [
                at for at in range(len(levels)) if level_number(levels, at) < last_level_dealt
            ]
            self.go_to(min(len(starts), len(levels) - 1))
            self.paused = True
        self._saved = self.at, self.left

    def place(self) -> list[Any]:
        return [self.at, self.left, self.paused]

    def take_place(self, place: list[Any]) -> None:
        self.at, self.left, self.paused = place
        self._ticked_at = self._ticks()

    def handed_over(self) -> list[Any]:
        """Which clock this is and where it stands, for another table that takes the night over."""
        self.pass_time()
        return list(self._key or ()) + self.place()

    def take_over(self, handed: list[Any], passed: int = 0) -> None:
        """Go on from where another table had this clock, `passed` milliseconds ago."""
        if tuple(handed[:2]) == self._key and handed[2] < len(self.levels):
            self.take_place(handed[2:])
            self._ticked_at -= passed

    def prepare(self, key: Key, place: list[Any]) -> None:
        """Save the place of a clock that is about to be set."""
        self.follow_nothing()
        self._keep(key, place)
        self.is_stale = False
        self._write()

    def go_to(self, at: int, left: int | None = None) -> None:
        self.at = at
        self.left = self.levels[at].minutes * MINUTE if left is None else left

    def _keep(self, key: Key, place: list[Any]) -> None:
        others = [row for row in self._places if (row[0], row[1]) != key]
        self._places = others[1 - _MOST_PLACES :] + [list(key) + place]

    def _write(self) -> None:
        self._documents.save(CLOCK_PLACES, [row[:-1] for row in self._places])

    def save(self) -> None:
        assert self._key is not None
        self._saved = self.at, self.left  # This comes first, lest a full flash be tried for ever.
        self._keep(self._key, self.place())
        self._write()

    def tick(self) -> None:
        self.pass_time()
        saved_at, saved_left = self._saved
        if self.at != saved_at or abs(self.left - saved_left) > (0 if self.paused else _SAVE_MS):
            self.save()

    def pass_time(self) -> None:
        """Count the time up to this moment."""
        now = self._ticks()
        passed, self._ticked_at = (now - self._ticked_at) & 0x3FFFFFFF, now
        if self.paused or not self.left:
            return
        self.left -= passed
        if 0 < self.left <= MINUTE < self.left + passed:
            self.signal = "last-minute"
        if self.left <= 0:
            while self.left <= 0 and not self.is_last:
                self.go_to(self.at + 1, self.left + self.levels[self.at + 1].minutes * MINUTE)
            self.left, self.signal = max(0, self.left), "new-level"

    @property
    def sets_stakes(self) -> bool:
        return self.use != TIMES_ONLY

    @property
    def level(self) -> int:
        return level_number(self.levels, self.at)

    @property
    def is_last(self) -> bool:
        return self.at + 1 == len(self.levels)

    @property
    def in_break(self) -> bool:
        return not self.levels[self.at].big

    @property
    def on_a_break(self) -> bool:
        """One that is not over, so nobody deals without the host."""
        return self.in_break and self.left > 0

    def in_force(self) -> Level:
        """In a break, the level that follows it."""
        ahead = self.levels[self.at :] + list(reversed(self.levels))
        return [level for level in ahead if level.big][0]

    def minutes_to_break(self) -> int:
        """0 in a break, and with none ahead."""
        minutes = (self.left + MINUTE - 1) // MINUTE
        for level in [] if self.in_break else self.levels[self.at + 1 :]:
            if not level.big:
                return minutes
            minutes += level.minutes
        return 0

    def view(self) -> ClockView:
        self.pass_time()
        level = self.in_force()
        return {
            "level": self.level,
            "seconds": (self.left + 999) // 1000,
            "paused": self.paused,
            "small": level.small,
            "big": level.big,
            "ante": level.ante,
            "in_break": self.in_break,
            "to_break": self.minutes_to_break(),
            "sets_stakes": self.sets_stakes,
        }

    def stakes(self, night: Night, level: Level) -> Settings:
        """What a level means in tonight's game."""
        if not (self.sets_stakes and night.counts_chips):
            return {}
        now, small = night.settings, min(level.small, level.big)
        stakes: Settings = {}
        if night.spec.has_blinds:
            stakes = {"small_blind": small, "big_blind": level.big}
            if now["bb_ante"]:
                stakes["bb_ante"] = level.ante or level.big
            else:
                stakes["ante"] = level.ante
        elif "small_bet" in now:
            small = small or 1
            stakes = {"small_bet": small, "big_bet": level.big, "ante": level.ante}
            if "bring_in" in now:
                stakes["bring_in"] = min(small, now["bring_in"] * small // now["small_bet"] or 1)
        else:
            if now.get("max_bet"):
                stakes["max_bet"] = level.big
            if "ante" in now:
                stakes["ante"] = level.ante or small
        return stakes

    def changes(self, night: Night) -> list[NewEntry]:
        """The entries that put the level in force for the next hand."""
        self.pass_time()
        stakes = sorted(self.stakes(night, self.in_force()).items())
        return [("set", name, value) for name, value in stakes if night.settings[name] != value]
