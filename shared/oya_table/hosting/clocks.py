"""Setting a clock and running it. Its levels are steps of the night, and its time is not."""

from collections.abc import Callable
from typing import Any

from oya_engine.data import NewEntry, Settings
from oya_engine.games import spec_of
from oya_engine.schedule import FOR_CASH, MOST_MINUTES, SETS_STAKES, TIMES_ONLY, Level
from oya_table.clock import LONE, MINUTE, Clock
from oya_table.data import HostVerb, Question, Script
from oya_table.levels import PRESETS, preset_levels
from oya_table.sitting import Sitting
from oya_table.storage.documents import LONE_CLOCK

from . import asks
from .asks import READY


def _leading_stakes(sitting: Sitting, settings: Settings) -> Settings:
    """A mix has one set of levels, so one of its games has to stand for them all."""
    night = sitting.night
    if not (night.mix and night.game in night.mix.games):
        return settings
    from oya_table.plans import Plans

    from .mixing import plan_in_mix

    games = night.mix.games
    with_blinds = [game for game in games if spec_of(game).has_blinds]
    with_bets = [game for game in games if "small_bet" in spec_of(game).defaults()]
    game = (with_blinds or with_bets or games)[0]
    if game == night.game:
        return settings
    return plan_in_mix(sitting, Plans(sitting), game)["settings"]


def levels_question(sitting: Sitting, settings: Settings | None = None) -> Question:
    """For a new clock. It starts from these stakes, or those in force, or else common ones."""
    now = _leading_stakes(sitting, settings or sitting.night.settings) if sitting.is_open else {}
    big = now.get("big_blind") or now.get("big_bet") or now.get("max_bet") or 50
    small = now.get("small_blind", now.get("small_bet", big // 2))
    opening = [small, big, now.get("bb_ante") or now.get("ante", 0)]
    levels = [list(level) for level in preset_levels(PRESETS[0], opening)]
    return {
        "kind": "levels",
        "title": ("menu.clock",),
        "opening": opening,
        "usual": {"levels": levels},
    }


def purpose_question() -> Question:
    ways: list[Any] = [("tournament", ("clock.for_places",)), ("cash", ("clock.for_cash",))]
    return asks.option(("clock.purpose",), ways, "cash")


def purpose_entries(purpose: str) -> list[NewEntry]:
    return [("tournament",)] if purpose == "tournament" else [("clock-use", FOR_CASH)]


def starting(
    sitting: Sitting, levels: list[Level], use: str, place: list[Any] | None = None
) -> NewEntry:
    """The entry that sets a night's next clock, whose time this has saved already."""
    key = sitting.journal.head.night, sitting.night.clocks_set + 1
    sitting.timer.prepare(key, place or [0, levels[0].minutes * MINUTE, False])
    return ("clock", use, [list(level) for level in levels])


def _set(
    sitting: Sitting, levels: list[Level], use: str, place: list[Any], *more: NewEntry
) -> None:
    if sitting.is_open:
        sitting.record(starting(sitting, levels, use, place), *more)
        return
    sitting.documents.save(LONE_CLOCK, {"use": use, "levels": [list(level) for level in levels]})
    sitting.timer.prepare(LONE, place)
    sitting.has_lone_clock = True


def start(sitting: Sitting, use: str = SETS_STAKES) -> Script:
    levels, _ = yield levels_question(sitting)
    more: list[NewEntry] = []
    if use == SETS_STAKES and sitting.is_open:
        night = sitting.night
        if night.counts_chips and not (night.tournament or night.in_round or night.miscount):
            purpose = yield asks.optional(purpose_question())  # or else the next deal asks
            more = purpose_entries(purpose) if purpose else []
    yield READY
    _set(sitting, levels, use, [0, levels[0].minutes * MINUTE, False], *more)
    return None


def start_timer(sitting: Sitting) -> Script:
    """A clock that leaves the stakes alone."""
    return start(sitting, TIMES_ONLY)


def _running(sitting: Sitting) -> Clock:
    clock = sitting.clock
    assert clock
    return clock


def _touched(sitting: Sitting) -> Clock:
    """The clock, with the time up to this moment counted."""
    clock = _running(sitting)
    clock.pass_time()
    clock.is_stale = False
    return clock


def pause(sitting: Sitting) -> Script:
    yield READY
    clock = _touched(sitting)
    clock.paused = not clock.paused
    clock.save()
    return None


def skip(sitting: Sitting) -> Script:
    from oya_table.levels import figures

    clock = _running(sitting)
    at = clock.at + 1
    coming = figures(sitting, clock.levels[at])[0] if clock.levels[at].big else ("clock.break",)
    yield asks.confirm(("clock.ask_skip", coming))
    yield READY
    _touched(sitting).go_to(at)
    clock.save()
    return None


def go_back(sitting: Sitting) -> Script:
    yield READY
    clock = _touched(sitting)
    clock.go_to(max(0, clock.at - 1))
    clock.save()
    return None


def set_minutes(sitting: Sitting) -> Script:
    clock = _running(sitting)
    minutes = yield asks.number(("clock.left",), 1, MOST_MINUTES, clock.left // MINUTE or 1)
    yield READY
    _touched(sitting).go_to(clock.at, minutes * MINUTE)
    clock.save()
    return None


def edit_levels(sitting: Sitting) -> Script:
    """The level being played keeps the time that it has had."""
    clock = _running(sitting)
    usual = {"levels": [list(level) for level in clock.levels], "playing": clock.at}
    levels, playing = yield {"kind": "levels", "title": ("clock.levels",), "usual": usual}
    yield READY
    clock = _touched(sitting)
    if playing is None:
        at = min(clock.at, len(levels) - 1)
        left = levels[at].minutes * MINUTE
    else:
        added = (levels[playing].minutes - clock.levels[clock.at].minutes) * MINUTE
        at, left = playing, max(1, clock.left + added)
    if levels != clock.levels or at != clock.at:
        _set(sitting, levels, clock.use, [at, left, clock.paused])
    return None


def switch_stakes(sitting: Sitting) -> Script:
    yield READY
    clock = _touched(sitting)
    use = TIMES_ONLY if clock.use != TIMES_ONLY else SETS_STAKES
    if sitting.is_open:
        sitting.record(("clock-use", use))
    else:
        _set(sitting, clock.levels, use, clock.place())
    return None


def stop(sitting: Sitting) -> Script:
    yield asks.confirm(("clock.ask_stop",))
    yield READY
    if not sitting.is_open:
        sitting.drop_lone_clock()
        return None
    sitting.record(("clock-off", _touched(sitting).level))
    return {"notice": ("clock.goes_on",)} if sitting.night.tournament else None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "clock": start,
    "timer": start_timer,
    "clock-pause": pause,
    "clock-skip": skip,
    "clock-back": go_back,
    "clock-minutes": set_minutes,
    "clock-levels": edit_levels,
    "clock-stakes": switch_stakes,
    "clock-off": stop,
}
