"""What the table has to tell people: its last action, and who may have seen which cards."""

from oya_engine.data import Event
from oya_engine.events import event_of
from oya_engine.night import AFTER_UNDO, BEFORE_UNDO

from .sitting import Sitting
from .text.keys import TextKey


def headline(events: list[Event]) -> Event:
    """The one event that stands for a step."""
    if len(events) > 1:
        if events[1]["kind"] in ("check", "call", "fold"):
            return {"kind": "caught_up"}
        for kind in ("round", "tournament"):
            for event in events:
                if event["kind"] == kind:
                    return event
    return events[0]


def has_news(sitting: Sitting) -> bool:
    """False at the very start of a night, when nothing has been done that is worth naming."""
    journal = sitting.journal
    return bool(journal.undoable() or journal.head.secrecy.unfiled)


def has_fresh_warning(sitting: Sitting) -> bool:
    """Whether a warning is newer than the last action, or that action was a void."""
    journal = sitting.journal
    return bool(journal.head.secrecy.unfiled) or journal.last_step[-1][0] == "void"


def own_warning(sitting: Sitting, player: int) -> TextKey | None:
    """If this player has yet to hear that their hand was opened."""
    secrecy = sitting.journal.head.secrecy
    if not secrecy.is_told_opened(player) or sitting.alone is not None:
        return None
    when = secrecy.when_was_opened(player)
    if when == BEFORE_UNDO:
        return "ui.opened_before_undo"
    if when == AFTER_UNDO:
        return "ui.opened_after_undo"
    return "ui.opened_rewound" if ("rewound",) in secrecy.untold_notes(player) else "ui.opened"


def warnings(sitting: Sitting, player: int | None) -> list[Event]:
    """What this player has yet to be told; for None, what anyone has about this round."""
    secrecy, round_ = sitting.journal.head.secrecy, sitting.night.round
    if not secrecy.announced or sitting.alone is not None:
        return []
    if player is not None:
        notes = secrecy.untold_notes(player)
    elif secrecy.unfiled or round_ and secrecy.recent and secrecy.is_any_untold(round_.order):
        notes = secrecy.announced_notes()
    else:
        notes = []
    return [event_of(note) for note in notes]


def looks_so_far(sitting: Sitting, player: int) -> int:
    """Where Oya only deals there are no turns, so a hand's looks are counted for its owner."""
    return sitting.journal.head.secrecy.free_looks_at(player)


def may_hint(sitting: Sitting, player: int) -> bool:
    """In a player's turn, and while they could call a discard."""
    night, round_ = sitting.night, sitting.night.round
    if not (round_ and (player == sitting.alone or night.hints and night.suits_computers)):
        return False
    if round_.turn == player:
        return True
    if player == sitting.alone or player in sitting.remote:
        return round_.phase == "draw" and night.offer(player, "claim") is not None
    # On a screen that is passed round, the offer must not tell whether the hand has a call.
    return "claim" in round_.verbs(player)
