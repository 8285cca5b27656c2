"""The top line of a turn: the last action, unless there is a warning."""

from oya_device.app import App
from oya_device.storage.secrecy import REWOUND, notes_in
from oya_device.text.keys import TextKey
from oya_device.ui.screen import Row
from oya_engine.data import Event, View
from oya_engine.events import event_of
from oya_engine.night import AFTER_UNDO, BEFORE_UNDO


def last_action(app: App, events: list[Event] | None = None) -> Row:
    events = events or app.table.events
    if len(events) > 1:
        if events[1]["kind"] in ("check", "call", "fold"):
            return app.text("did.caught_up")
        if "round" in [event["kind"] for event in events]:
            return app.text("did.round")
        events = [event for event in events if event["kind"] == "tournament"] or events
    return app.words.event(events[0], app.table.names)


def just_dealt(app: App) -> bool:
    return "round" in [event["kind"] for event in app.table.events]


def warning(app: App, player: int | None = None) -> Row:
    """What this player has yet to be told; for None, what anyone has about this round."""
    secrecy, round_ = app.journal.head.secrecy, app.night.round
    if app.table.alone is not None:
        return ""
    if player is None:
        players = round_.order if round_ and secrecy.recent else ()
        due = secrecy.unfiled or any(secrecy.untold >> other & 1 for other in players)
        notes = secrecy.announced if due else 0
    else:
        notes = secrecy.announced if secrecy.untold >> player & 1 else 0
        if secrecy.is_told_opened(player):
            return app.text(_own_warning(secrecy.when_was_opened(player), bool(notes & REWOUND)))
    if not notes:
        return ""
    return app.words.event(event_of(notes_in(notes, secrecy.when_opened)[0]), app.table.names)


def _own_warning(when: int, rewound: bool) -> TextKey:
    if when == BEFORE_UNDO:
        return "ui.opened_before_undo"
    if when == AFTER_UNDO:
        return "ui.opened_after_undo"
    return "ui.opened_rewound" if rewound else "ui.opened"


def top_line(app: App, player: int | None = None, at_the_deal: Row = "") -> Row:
    """`at_the_deal` says more than "new round"."""
    warns = player is not None or app.journal.head.secrecy.unfiled
    warns = warns or app.journal.last_step[-1][0] == "void"
    return warns and warning(app, player) or just_dealt(app) and at_the_deal or last_action(app)


def dealer_line(app: App, view: View) -> str:
    """Empty unless the cards have just been dealt."""
    if view["dealer"] is None or not just_dealt(app):
        return ""
    name = view["names"][view["dealer"]]
    card = app.night.spec.first_dealer
    if card and "dealer" in [event["kind"] for event in app.table.events]:
        return app.text_in("ui", "drew_" + card, name)
    return app.text("ui.dealer", name)
