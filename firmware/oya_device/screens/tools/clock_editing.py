"""Editing a clock's levels, before or while they run."""

from oya_device import screens
from oya_device.app import App
from oya_device.clock import (
    MOST_CLOCKS,
    MOST_LEVELS,
    MOST_MINUTES,
    MOST_STAKE,
    Clock,
    Level,
    level_number,
)
from oya_device.screens.loader import visit
from oya_device.ui.dialogs import choose, confirm, notice, number
from oya_device.ui.screen import NORMAL, SMALL, TAB, Flow

BREAK_MINUTES = 10


def revise(app: App, clock: Clock) -> Flow[None]:
    """The level being played keeps the time that it has had."""
    playing = clock.levels[clock.at]
    levels = yield from edited(app, clock.levels, "", app.text("ui.ok"), clock.at)
    if levels:
        kept = [at for at, level in enumerate(levels) if _former_place(level) == clock.at]
        clock.levels = running(app, levels)
        if kept:
            clock.go_to(kept[0], max(1, clock.left + (levels[kept[0]][0] - playing[0]) * 60_000))
        else:
            clock.go_to(min(clock.at, len(levels) - 1))


def _former_place(changed: Level) -> int | None:
    return changed[4] if len(changed) > 4 else None


def running(app: App, changed: list[Level]) -> list[Level]:
    """Saved apart from the clock's place, which is rewritten often and so must stay small."""
    levels = [level[:4] for level in changed]
    app.documents.save("clock-levels", levels)
    return levels


def _line(app: App, levels: list[Level], at: int) -> str:
    minutes, small, big, ante = levels[at][:4]
    name = app.text("clock.short", level_number(levels, at)) + " " if big else ""
    bets = f"{small}/{big}" if big else app.text("clock.break")
    plus = f"+{ante}" if big and ante else ""
    if len(name + bets + plus) > 18:  # the ante's figure goes, and then the level's number
        name, plus = name * (len(name + bets) < 18), plus[:1]
    return f"{SMALL}{name}{NORMAL}{bets}{SMALL}{plus}{TAB}{app.text('clock.minutes', minutes)}"


def edited(
    app: App, before: list[Level], name: str, done: str, at: int = 0
) -> Flow[list[Level] | None]:
    """Each level that is kept gets its old place as a fifth figure."""
    levels = [level[:4] + [place] for place, level in enumerate(before)]
    while True:
        lines = [_line(app, levels, place) for place in range(len(levels))]
        at = min(at, len(lines) - 1)
        choice = yield from choose(app, app.text("clock.pick"), lines, at, done)
        if choice is None:
            return None
        if choice == len(lines):
            break
        at = choice
        yield from _change(app, levels, at)
    plain = [level[:4] for level in levels]
    if plain != before or len(plain) == 1 and not name:
        yield from _keep(app, plain, name)
    return levels


def _change(app: App, levels: list[Level], at: int) -> Flow[None]:
    names = ("change", "add_level", "add_break", "remove", "all_minutes")
    items = [app.text_in("clock", name) for name in names]
    title = _line(app, levels, at).split(TAB)[0].replace(NORMAL, "")
    choice = yield from choose(app, title, items, 0)
    played = [level for level in levels if level[2]]
    if choice in (1, 2) and len(levels) >= MOST_LEVELS:
        yield from notice(app, app.text("clock.too_long", MOST_LEVELS))
    elif choice == 3 and played == [levels[at]]:
        yield from notice(app, app.text("clock.too_short"))
    elif choice == 3:
        del levels[at]
    elif choice == 4:
        minutes = yield from number(app, items[4], 1, MOST_MINUTES, played[0][0])
        for level in played:
            level[0] = minutes or level[0]
    elif choice is not None:
        last = played[max(0, level_number(levels, at) - 1)]
        doubled = last[:1] + [min(MOST_STAKE, 2 * figure) for figure in last[1:4]]
        keyed = yield from keyed_level(app, (levels[at], doubled, [BREAK_MINUTES, 0, 0, 0])[choice])
        if keyed and choice:
            levels.insert(at + 1, keyed)
        elif keyed:
            levels[at] = keyed


def keyed_level(app: App, old: Level) -> Flow[Level | None]:
    """Figure by figure, with `*` going back one. A break has only its minutes."""
    level, at = list(old), 0
    while 0 <= at < (4 if old[2] else 1):
        least, most = (1, 0, level[1] or 1, 0)[at], MOST_STAKE if at else MOST_MINUTES
        value = yield from number(app, app.text_in("clock", f"field_{at}"), least, most, level[at])
        if value is None:
            at -= 1
            continue
        if at == 1 and value != level[1]:
            level[2] = min(most, 2 * value or level[2])
        level[at] = value
        at += 1
    return level if at > 0 else None


def _keep(app: App, levels: list[Level], name: str) -> Flow[None]:
    title = app.text("clock.ask_keep")
    if (yield from choose(app, title, [app.text("clock.not_now"), app.text("clock.keep")], 0)) != 1:
        return
    own = app.documents.load("clocks", [])
    names = [clock["name"] for clock in own]
    spare = [app.text("clock.own", count + 1) for count in range(len(own) + 1)]
    usual = name or [free for free in spare if free not in names][0]
    name = (yield from visit(app, lambda app: screens.setup.names.type_name(app, usual))) or ""
    replaces = name in names and name != usual
    if not name or replaces and not (yield from confirm(app, app.text("night.replace", name))):
        return
    if name in names:
        own[names.index(name)]["levels"] = levels
    elif len(own) >= MOST_CLOCKS:
        yield from notice(app, app.text("clock.too_many", MOST_CLOCKS))
        return
    else:
        own.append({"name": name, "levels": levels})
    app.documents.save("clocks", own)
