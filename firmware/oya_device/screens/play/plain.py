"""The score pad and free chips, for games whose rules Oya does not know."""

from oya_device.app import App
from oya_device.screens.kinds import Page, Section
from oya_device.storage.journal import entry_in
from oya_device.ui.dialogs import figure, number
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, TAB, Flow, Row
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.data import Outcome, Verb, View

from .last_action import top_line
from .payments import pages_of, pay_row
from .turns import ask, hints, hints_without_table, name_row

_VERBS: tuple[Verb, ...] = ("put", "collect", "pay")  # under A, B and C


def turn(app: App, view: View) -> Flow[None]:
    return (_score if view["phase"] == "score" else _chips)(app, view)


def private(app: App, view: View, player: int) -> list[Row]:
    return []


def _score(app: App, view: View) -> Flow[None]:
    """In the sheet's order every round, wherever the deal is."""
    player = [player for player in by_seat(app, view["order"]) if app.table.choices(player)][0]
    question = app.text("plain.points", view["round"])
    rows = [top_line(app), name_row(app, player, view["totals"][player]), question]
    rows.append(hints_without_table(app))
    key = yield from ask(app, rows, app.text("plain.score_keys"), zero=True)
    points = 0 if key == "#" else None
    if key.isdigit() or key == "A":
        _, least, most, _ = app.table.choices(player)["score"]["asks"][0]
        name, typed = view["names"][player], key.replace("A", "-")
        points = yield from number(app, name, least, most, None, typed, question)
    if points is not None:
        app.submit(player, ("score", points))


def _chips(app: App, view: View) -> Flow[None]:
    able = [[p for p in view["order"] if verb in app.table.choices(p)] for verb in _VERBS]
    keys = [app.text_in("plain", verb) if players else "" for verb, players in zip(_VERBS, able)]
    rows = [top_line(app), figure(app.text("plain.pot"), view["pot"], BIG), app.text("plain.done")]
    key = yield from ask(app, rows + [hints(app)], TAB.join(keys))
    if key == "#":
        app.submit(None, ("done",))
    elif key and key in "ABC" and able["ABC".index(key)]:
        yield from _move(app, view, _VERBS["ABC".index(key)], able["ABC".index(key)])


def _move(app: App, view: View, verb: Verb, able: list[int]) -> Flow[None]:
    """`#` takes the whole pot, or repeats the round's last amount of this kind."""
    player = yield from pick_player(app, app.text_in("plain", "who_" + verb), able)
    if player is None:
        return
    name, asks = view["names"][player], app.table.choices(player)[verb]["asks"]
    title, payee = app.text_in("plain", "does_" + verb, name), None
    if verb == "pay":
        payee = yield from pick_player(app, title, asks[0][3])
        if payee is None:
            return
        title = name + "→" + view["names"][payee]
    _, least, most, _ = asks[-1]
    earlier = [entry[-1] for step in app.journal.steps if (entry := entry_in(step, verb))]
    default = most if verb == "collect" else min(most, earlier[-1]) if earlier else None
    chips = yield from number(app, title, least, most, default)
    if chips is not None:
        app.submit(player, (verb, chips) if payee is None else (verb, payee, chips))


def table(app: App, view: View) -> list[Section]:
    pot = f"{app.text('plain.pot')} {view['pot']}" if app.night.spec.chips else ""
    rows = [
        pay_row(seat_label(app, player), f"{view['changes'][player]:+d}", view["totals"][player])
        for player in by_seat(app, view["order"])
    ]
    return [(pot + TAB + app.text("plain.columns"), rows)]


def result(app: App, view: View, outcome: Outcome) -> list[Page]:
    title, rows = table(app, view)[0]
    return pages_of(title, rows, lambda row: [row])
