"""The whole view of a role, which is all that a page needs."""

from typing import Any

from oya_engine.accounts.standings import standings
from oya_engine.accounts.transfers import transfers
from oya_engine.data import Outcome, Standings
from oya_engine.events import event_of

from .data import Glance, Role, TableView
from .hosting.offers import may_rebuy, offers
from .mixes import passed_over
from .plain import plain
from .sitting import Sitting
from .telling import headline
from .waiting import waiting


def whole_view(
    sitting: Sitting, role: Role, glance: Glance, outcome: Outcome | None, gathers_calls: bool
) -> TableView:
    clock, why = sitting.clock, waiting(sitting, gathers_calls)
    offered = offers(sitting).offered
    why["ways"] = [verb for verb in why["ways"] if verb in offered]
    view: Any = {"version": sitting.version, "waiting": why, "clock": clock and clock.view()}
    if sitting.live:
        view.update(glance)
        view.update(_night(sitting, role, glance, outcome))
    return plain(view)  # type: ignore[no-any-return]


def with_transfers(now: Standings) -> dict[str, Any]:
    return dict(now, transfers=[] if now["miscount"] else transfers(now["owed"]))


def _night(sitting: Sitting, role: Role, glance: Glance, outcome: Outcome | None) -> dict[str, Any]:
    night, journal = sitting.night, sitting.journal
    secrecy, round_ = journal.head.secrecy, night.round
    untold = round_ and secrecy.is_any_untold(round_.order)
    notes = secrecy.announced_notes() if secrecy.recent or untold else []
    books = with_transfers(standings(night))
    return {
        "night": journal.head.night,
        "labels": sitting.labels,  # Those of a glance may be shortened for a display.
        "dealer": night.dealer if night.in_round else glance["next_dealer"],
        "events": journal.replay.events,
        "headline": headline(journal.replay.events) if journal.replay.events else None,
        "notes": [event_of(note) for note in notes],
        "opened": isinstance(role, int) and secrecy.is_told_opened(role),
        "outcome": outcome,
        "button": night.button if outcome else None,
        "books": books,
        "field": night.tournament.field(night) if night.tournament else None,
        "entries_closed": bool(sitting.entries_closed_after()),
        "match_over": night.match_over,
        "tournament_won": night.tournament_won,
        "may_rebuy": may_rebuy(sitting),
        "hints": night.hints,
        "passed_over": passed_over(sitting),
    }
