"""The score pad and free chips, for games whose rules Oya does not know."""

from oya_device.screens.kinds import Page, Section
from oya_device.ui.dialogs import figure, number
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import BIG, TAB, Flow, Row
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.data import Outcome, Verb
from oya_table.data import Glance
from oya_table.habits import last_amount
from oya_table.roles import HOST

from .last_action import top_line
from .payments import pages_of, pay_row
from .turns import ask, hints, hints_without_table, name_row

_VERBS: tuple[Verb, ...] = ("put", "collect", "pay")  # under A, B and C


def turn(ui: Ui, view: Glance) -> Flow[None]:
    return (_score if view["phase"] == "score" else _chips)(ui, view)


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    return []


def _score(ui: Ui, view: Glance) -> Flow[None]:
    """In the sheet's order every round, wherever the deal is."""
    player = [player for player in by_seat(ui, view["order"]) if "score" in ui.table.moves(player)][
        0
    ]
    question = ui.text("plain.points", view["round"])
    rows = [top_line(ui), name_row(ui, player, view["totals"][player]), question]
    rows.append(hints_without_table(ui))
    key = yield from ask(ui, rows, ui.text("plain.score_keys"), zero=True)
    points = 0 if key == "#" else None
    if key.isdigit() or key == "A":
        _, least, most, _ = ui.table.moves(player)["score"]["asks"][0]
        name, typed = view["labels"][player], key.replace("A", "-")
        points = yield from number(ui, name, least, most, None, typed, question)
    if points is not None:
        ui.submit(player, ("score", points))


def _chips(ui: Ui, view: Glance) -> Flow[None]:
    able = [[p for p in view["order"] if verb in ui.table.moves(p)] for verb in _VERBS]
    keys = [ui.text_in("plain", verb) if players else "" for verb, players in zip(_VERBS, able)]
    rows = [top_line(ui), figure(ui.text("plain.pot"), view["pot"], BIG), ui.text("plain.done")]
    key = yield from ask(ui, rows + [hints(ui)], TAB.join(keys))
    if key == "#":
        ui.submit(HOST, ("done",))
    elif key and key in "ABC" and able["ABC".index(key)]:
        yield from _move(ui, view, _VERBS["ABC".index(key)], able["ABC".index(key)])


def _move(ui: Ui, view: Glance, verb: Verb, able: list[int]) -> Flow[None]:
    """`#` takes the whole pot, or repeats the round's last amount of this kind."""
    player = yield from pick_player(ui, ui.text_in("plain", "who_" + verb), able)
    if player is None:
        return
    name, asks = view["labels"][player], ui.table.moves(player)[verb]["asks"]
    title, payee = ui.text_in("plain", "does_" + verb, name), None
    if verb == "pay":
        payee = yield from pick_player(ui, title, asks[0].pool)
        if payee is None:
            return
        title = name + "→" + view["labels"][payee]
    _, least, most, _ = asks[-1]
    usual = most if verb == "collect" else last_amount(ui.table.sitting, verb)
    chips = yield from number(ui, title, least, most, None if usual is None else min(most, usual))
    if chips is not None:
        ui.submit(player, (verb, chips) if payee is None else (verb, payee, chips))


def table(ui: Ui, view: Glance) -> list[Section]:
    pot = f"{ui.text('plain.pot')} {view['pot']}" if ui.table.spec.chips else ""
    rows = [
        pay_row(seat_label(ui, player), f"{view['changes'][player]:+d}", view["totals"][player])
        for player in by_seat(ui, view["order"])
    ]
    return [(pot + TAB + ui.text("plain.columns"), rows)]


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    title, rows = table(ui, view)[0]
    return pages_of(title, rows, lambda row: [row])
