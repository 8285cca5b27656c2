"""Letting phones in, and freeing their seats."""

from oya_device import screens
from oya_device.app import App
from oya_device.ui.dialogs import confirm, labels, until
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow, detached
from oya_engine.refusal import Refused, require
from oya_engine.seating import GONE

_PATIENCE_MS = 60_000  # The table waits meanwhile, so the question cannot stay for ever.
_READING_MS = 600  # in which a key may have been meant for the screen before


def let_in(app: App) -> Flow[None]:
    """One question for each that waits. A phone that asks again meanwhile is asked about afresh."""
    phones = app.phones
    while phones and phones.asking:
        request = tag, name, wanted = phones.asking[0]
        try:
            require(not phones.objection(name, wanted), "seat-taken")
            player = _seat_for(app, name, wanted)
            named = player is not None and not _is_numbered(app.night.names[player])
            name = app.night.names[player] if player is not None and (named or not name) else name
            require((yield from _ask(app, name, named, len(phones.asking) - 1)), "turned-away")
            if request in phones.asking:
                player, before = yield from _seat(app, name, player)
                app.table.seat_phone(player, tag, before)
        except Refused as refusal:
            phones.refuse(tag, *refusal.args)
        phones.asking[:] = [other for other in phones.asking if other != request]
        phones.news += 1


def _ask(app: App, name: str, named: bool, more: int) -> Flow[bool]:
    rows = [SMALL + app.text("people.phone") + f"{TAB}+{more}" * bool(more), TAB + BIG + name + TAB]
    rows.append(TAB + app.text("people.takes_seat" if named else "people.new_player") + TAB)
    app.panel.wake()
    app.beep(2600, 60)
    yield from until((TIMEOUT,), rows, "", _READING_MS)
    keys = labels(app.text("people.turn_away"), app.text("people.let_in"))
    key = yield from until(("*", "#", TIMEOUT), rows, keys, _PATIENCE_MS)
    app.ignore_double(key)
    return key == "#"


def _is_numbered(name: str) -> bool:
    return name.startswith("P") and name[1:].isdigit()


def _seat_for(app: App, name: str, wanted: int | None) -> int | None:
    """Of that name; or before the first round, one that nobody has named. None for a new one."""
    if not app.live or app.night.ended:
        return None
    night, held = app.night, app.table.phone_seats()
    namesakes = [p for p, known in enumerate(night.names) if known.lower() == name.lower()]
    if wanted is not None or namesakes:
        return namesakes[0] if wanted is None else wanted
    free = [p for p in night.seating.present() if p not in held and not night.computers[p]]
    unnamed = [player for player in free if _is_numbered(night.names[player])]
    return unnamed[0] if unnamed and not night.rounds else None


def _seat(app: App, name: str, player: int | None) -> Flow[tuple[int, str]]:
    """Returns the player, and the name that an undo would give them back."""
    if not app.live or app.night.ended:
        plan = screens.setup.plans.Plans(app).last(app.night.game if app.live else "stud")
        yield from detached(screens.setup.new_night.begin_night(app, plan, [name], []))
        return 0, name
    night = app.night
    if player is None:
        app.table.record(("join", name, 0, app.table.buy_in() or night.spec.chips))
        return len(night.names) - 1, name
    before = night.names[player]
    if night.seating.status[player] == GONE:
        app.table.record(screens.night.people.return_of(app, player))
    if name != before:
        app.table.record(("rename", player, name))
    return player, before


def free(app: App) -> Flow[bool]:
    player = yield from pick_player(
        app, app.text("people.whose_phone"), list(app.table.phone_seats())
    )
    if player is None:
        return False
    sure = yield from confirm(app, app.text("people.free_seat", app.night.names[player]))
    if sure:
        app.table.seat_phone(player, "")
    return sure
