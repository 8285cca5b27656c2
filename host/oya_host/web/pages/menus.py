"""The host's choices in groups, as a page lists them."""

from oya_engine.games import spec_of
from oya_table.data import HostVerb, TableView
from oya_table.text.keys import TextKey

# Each group's title is a line of host.txt. The choices that are left out have buttons elsewhere.
GROUPS: dict[str, tuple[HostVerb, ...]] = {
    "people": (
        "rebuy", "join", "sit-out", "back", "leave", "seat", "rename", "add-computer", "computer",
        "hints",
    ),
    "game": (
        "game", "dealers-choice", "stakes", "mode", "mix", "extras", "bomb-pot", "bounty", "chips",
        "match", "money", "count", "draw-dealer", "draw-seats", "dealer",
    ),
    "tournament": ("tournament", "knock-out", "add-on", "terms", "icm-deal", "end-tournament"),
    "clock": (
        "clock", "timer", "clock-pause", "clock-skip", "clock-back", "clock-minutes",
        "clock-levels", "clock-stakes", "clock-off",
    ),
    "slips": ("undo", "redo", "catch-up", "void", "drop", "correct", "correct-buy-in", "move"),
    "night": (
        "end", "reopen", "same-again", "new-night", "play-alone", "practice", "write-game",
    ),
}  # fmt: skip


def grouped(menu: dict[HostVerb, TextKey]) -> dict[str, list[HostVerb]]:
    groups = {name: [verb for verb in verbs if verb in menu] for name, verbs in GROUPS.items()}
    return {name: verbs for name, verbs in groups.items() if verbs}


def tools_for(view: TableView) -> dict[str, list[str]]:
    """Those of tools/using.py that have anything to show, in groups as well."""
    has_night = "game" in view
    is_open = has_night and not view["ended"]
    records = {
        "history": has_night,
        "scores": is_open and not spec_of(view["game"]).chips,
        "prizes": is_open and view["field"] and view["field"]["pool"],
        "nights": True,
        "all_time": True,
    }
    return {
        "records": [tool for tool, applies in records.items() if applies],
        "tools": ["hands", "pots", "seats", "deal", "icm", "saved", "settings"],
    }
