"""Hand ranks, pay tables and card points, best first."""

from collections.abc import Callable
from typing import Any

from oya_device.ui.dialogs import wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import INVERT, NORMAL, SMALL, TAB, Row
from oya_engine.ranking.high import FIVE_OF_A_KIND, FLUSH, FULL_HOUSE, KIND_NAMES, STRAIGHT_FLUSH


def rows_for(ui: Ui, parts: str, settings: dict[Any, Any]) -> list[Row]:
    rows: list[Row] = []
    for part in parts.split():
        if part in _LISTS:
            rows += _LISTS[part](ui, settings)
        else:
            note = ui.text_in("help", "note_" + part.format(**settings))
            rows += wrap(ui, note.format(**settings))
    return rows


def _name(ui: Ui, kind: int) -> str:
    return ui.words.hand({"kind": KIND_NAMES[kind]})[0]


def _five_cards(ui: Ui, settings: dict[Any, Any], variant: str = "") -> list[Row]:
    """For `HOME`, a language that has names of its own gives the usual one beside each."""
    rows: list[Row] = []
    kinds = list(KIND_NAMES[: STRAIGHT_FLUSH + 1]) + ["royal-flush"]
    if variant == "SHORT":
        kinds[FLUSH], kinds[FULL_HOUSE] = kinds[FULL_HOUSE], kinds[FLUSH]
    if settings.get("joker") or variant == "WILD":
        kinds.append(KIND_NAMES[FIVE_OF_A_KIND])
    for kind in reversed(kinds):
        name, example = ui.words.hand({"kind": kind})[0], ui.text_in("help", "like_" + kind)
        own = variant == "HOME" and (ui.words.find("home." + kind) or "").split(" // ")[-1]
        if own:
            rows += [own + TAB + example, TAB + name]
        else:
            rows.append((f"{name}{TAB}{example}", f"{name}{TAB}{SMALL}{example}", name))
    return rows


def _three_cards(ui: Ui, _: dict[Any, Any]) -> list[Row]:
    from oya_engine.ranking.three_cards import KINDS

    return [_name(ui, kind) for kind in reversed(KINDS)]


def _multipliers(ui: Ui, settings: dict[Any, Any]) -> list[Row]:
    from oya_engine.ranking.blackjack import FIVE_CARD_21, multiplier

    return [
        ui.text_in("help", f"jack_{kind}") + f"{TAB}x{multiplier(kind, settings)}"
        for kind in range(FIVE_CARD_21, 0, -1)
    ]


def _pay_tables(ui: Ui, settings: dict[Any, Any]) -> list[Row]:
    from oya_engine.games.three_card.returns import percent_text, winnings

    rows: list[Row] = []
    for name in ("ante_bonus", "pair_plus", "prime"):
        rows.append(INVERT + ui.text_in("help", name))
        for at, odds in enumerate(settings[name]):
            hand = ui.text_in("setting", f"{name}_{at}")
            rows.append((f"{hand}{TAB}{odds}:1", f"{SMALL}{hand}{TAB}{NORMAL}{odds}:1"))
        if name == "ante_bonus":  # It has no stake of its own.
            rows.append(ui.text("help.ante_bonus_with"))
        won = winnings(settings)[name]
        rows.append(ui.text("help.gains" if won > 0 else "help.costs", percent_text(won)))
    return rows


_LISTS: dict[str, Callable[[Ui, dict[Any, Any]], list[Row]]] = {
    "FIVE": _five_cards,
    "HOME": lambda ui, settings: _five_cards(ui, settings, "HOME"),
    "SHORT": lambda ui, settings: _five_cards(ui, settings, "SHORT"),
    "WILD": lambda ui, settings: _five_cards(ui, settings, "WILD"),
    "THREE": _three_cards,
    "TIMES": _multipliers,
    "ODDS": _pay_tables,
}
