"""Hand ranks, pay tables and card points, best first."""

from collections.abc import Callable
from typing import Any

from oya_device.app import App
from oya_device.ui.dialogs import wrap
from oya_device.ui.screen import INVERT, NORMAL, SMALL, TAB, Row
from oya_engine.ranking.high import FIVE_OF_A_KIND, KIND_NAMES, STRAIGHT_FLUSH


def rows_for(app: App, parts: str, settings: dict[str, Any]) -> list[Row]:
    rows: list[Row] = []
    for part in parts.split():
        if part in _LISTS:
            rows += _LISTS[part](app, settings)
        else:
            note = app.text_in("help", "note_" + part.format(**settings))
            rows += wrap(app, note.format(**settings))
    return rows


def _name(app: App, kind: int) -> str:
    return app.words.hand({"kind": KIND_NAMES[kind]})[0]


def _five_cards(app: App, settings: dict[str, Any], home_names: bool = False) -> list[Row]:
    """With `home_names`, a language that has those gives the usual one beside each."""
    rows: list[Row] = []
    kinds = list(KIND_NAMES[: STRAIGHT_FLUSH + 1]) + ["royal-flush"]
    for kind in reversed(kinds + [KIND_NAMES[FIVE_OF_A_KIND]] * bool(settings.get("joker"))):
        name, example = app.words.hand({"kind": kind})[0], app.text_in("help", "like_" + kind)
        own = home_names and (app.words.find("home." + kind) or "").split(" // ")[-1]
        if own:
            rows += [own + TAB + example, TAB + name]
        else:
            rows.append((f"{name}{TAB}{example}", f"{name}{TAB}{SMALL}{example}", name))
    return rows


def _three_cards(app: App, _: dict[str, Any]) -> list[Row]:
    from oya_engine.ranking.three_cards import KINDS

    return [_name(app, kind) for kind in reversed(KINDS)]


def _multipliers(app: App, settings: dict[str, Any]) -> list[Row]:
    from oya_engine.ranking.blackjack import FIVE_CARD_21, multiplier

    return [
        app.text_in("help", f"jack_{kind}") + f"{TAB}x{multiplier(kind, settings)}"
        for kind in range(FIVE_CARD_21, 0, -1)
    ]


def _pay_tables(app: App, settings: dict[str, Any]) -> list[Row]:
    rows: list[Row] = []
    for name in ("ante_bonus", "pair_plus", "prime"):
        rows.append(INVERT + app.text_in("help", name))
        for at, odds in enumerate(settings[name]):
            hand = app.text_in("setting", f"{name}_{at}")
            rows.append((f"{hand}{TAB}{odds}:1", f"{SMALL}{hand}{TAB}{NORMAL}{odds}:1"))
    return rows


_LISTS: dict[str, Callable[[App, dict[str, Any]], list[Row]]] = {
    "FIVE": _five_cards,
    "HOME": lambda app, settings: _five_cards(app, settings, True),
    "THREE": _three_cards,
    "TIMES": _multipliers,
    "ODDS": _pay_tables,
}
