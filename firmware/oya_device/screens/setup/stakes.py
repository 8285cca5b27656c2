"""Editing a game's settings, from the same table that the engine checks them against."""

from typing import Any

from oya_device.app import App
from oya_device.ui.dialogs import choose, notice, number
from oya_device.ui.screen import TAB, Flow, detached
from oya_engine.games import MOST_CHIPS, Setting, check_stakes, spec_of
from oya_engine.refusal import Refused

from .plans import Plan, save_rules

_BY_MODE: tuple[str, ...] = ("cards", "bets")
_CHIPS = ("chips", 1, (1, MOST_CHIPS))
# The settings on each line, from 1. No game shows two from one line.
_LINES = (
    ("chips", "target"),
    ("small_blind", "bring_in", "max_bet", "both_ends", "ace", "wins"),
    ("big_blind", "small_bet", "draw_min", "three_sevens", "ante_bonus", "sevens", "zero_sum"),
    ("limit", "big_bet", "pair_plus", "direction"),
    ("ante", "prime", "deals"),
    ("bb_ante", "open_pair", "seven"),
    ("raises", "straddle", "joker"),
    ("missed_blinds", "wrap"),
    (),  # saves them as house rules
    ("muck",),
)


def choose_mode(app: App, plan: Plan) -> Flow[bool | None]:
    """Whose cards, and for poker whose chips."""
    settings = plan["settings"]
    modes = [("oya", True), ("real", True), ("oya", False)][: 2 + ("bets" in settings)]
    items = [app.text_in("setting", f"mode_{at}") for at in range(len(modes))]
    now = modes.index((settings["cards"], True)) if settings.get("bets", True) else 2
    choice = yield from choose(app, app.text("setting.mode"), items, now)
    if choice is None:
        return None
    for name, value in zip(_BY_MODE, modes[choice]):
        if name in settings:
            settings[name] = value
    return True


def _editable(plan: Plan) -> list[Setting]:
    """Where Oya only deals, no stake matters."""
    settings, every = plan["settings"], spec_of(plan["game"]).settings
    if not settings.get("bets", True):
        return [setting for setting in every if setting[0] in ("joker", "draw_min", "muck")]
    hidden = _BY_MODE + ("straddle" if settings.get("limit", "fixed") == "fixed" else "raises",)
    hidden += ("muck",) * (settings.get("cards") == "real")
    return [setting for setting in every if setting[0] not in hidden]


def edit(app: App, plan: Plan, with_chips: bool = False) -> Flow[bool | None]:
    """Changes the plan in place until `#`."""
    settings = plan["settings"]
    with_chips = bool(with_chips and plan["chips"] and settings.get("bets", True))

    def word(line: Any) -> str:
        if isinstance(line, str):
            return line
        name, values = line[0][0], line[1]
        return app.text_in("setting", name) + TAB + app.words.setting(name, values[name])

    while True:
        editable: list[Setting] = [_CHIPS] if with_chips else []
        lines: list[Any] = ["" if names else app.text("night.save") for names in _LINES]
        for setting in editable + _editable(plan):
            at = [setting[0] in names for names in _LINES].index(True)
            lines[at] = setting, plan if setting is _CHIPS else settings
        title = app.text_in("game", plan["game"])
        choice = yield from choose(app, title, lines, None, app.text("ui.ok"), word)
        if choice is None:
            return None
        if choice < len(lines) and _LINES[choice]:
            yield from _change(app, *lines[choice])
        elif (yield from _agree(app, settings)):
            if choice == len(lines):
                return True
            yield from detached(save_rules(app, plan))


def _agree(app: App, settings: dict[str, Any]) -> Flow[bool]:
    try:
        check_stakes(settings)
    except Refused as refusal:
        yield from notice(app, app.words.refusal(refusal))
        return False
    return True


def _change(app: App, setting: Setting, settings: dict[str, Any]) -> Flow[None]:
    name, default, allowed = setting
    title, value = app.text_in("setting", name), settings[name]
    if isinstance(default, (bool, str)):
        items = [app.words.setting(name, choice) for choice in allowed]
        choice = yield from choose(app, title, items, allowed.index(value))
        value = None if choice is None else allowed[choice]
    elif isinstance(default, list):
        value = list(value)
        for at in range(len(value)):
            hint = app.text_in("setting", f"{name}_{at}")
            value[at] = yield from number(app, title, allowed[0], allowed[1], value[at], "", hint)
            if value[at] is None:
                return
    else:
        value = yield from number(app, title, allowed[0], allowed[1], value)
    if value is not None:
        settings[name] = value
