"""Drawing cards for the first deal, and for seats."""

from oya_device.screens.asking import carry_out
from oya_device.ui.cards import card_text
from oya_device.ui.dialogs import browse, labels, number, until
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow, Screen
from oya_device.ui.seats import present
from oya_engine.first_dealer import turned_up
from oya_engine.seating import SEATS
from oya_table.roles import HOST

_CARD_MS = 400


def run(ui: Ui) -> Flow[None]:
    receipt = yield from carry_out(ui, ("draw-dealer",))
    if not (receipt and "turns" in receipt):
        return
    title = SMALL + ui.text_in("tools", "rule_" + (ui.table.spec.first_dealer or "high"))
    names, turns = ui.words.short(ui.table.glance()["names"]), receipt["turns"]

    def rows(player: int, card: int) -> list[str]:
        return [title, "", BIG + names[player] + TAB + card_text(card)]

    for turn in turns[:-1]:
        if (yield Screen(rows(*turn), labels(ui.text("ui.next")), False, _CARD_MS)) != TIMEOUT:
            break
    dealer, card = turns[-1]
    last = rows(dealer, card) + [ui.text("ui.dealer", names[dealer])]
    yield from until("*#", last, labels(ui.text("ui.ok")))


def seat_order(cards: list[int]) -> list[int]:
    """With a card each, the highest deals, and the rest sit to their left in order."""
    return [cards.index(card) for card in sorted(cards, reverse=True)]


def seats(ui: Ui) -> Flow[None]:
    players = present(ui) if ui.table.is_open else []
    if len(players) > 1:
        view = ui.table.glance()
        names = [ui.words.name(view["names"][player]) for player in players]
        places = [view["seats"][player] for player in players]
    else:
        count = yield from number(ui, ui.text("tools.players"), 2, SEATS, 4)
        if not count:
            return
        places = list(range(1, count + 1))
        names = [ui.text("tools.player", place) for place in places]
    cards = turned_up("", len(names), ui.table.fresh_seed())
    order = seat_order(cards)
    rows, mark = [], ui.text("tools.deals")
    for place, at in zip(places, order):
        rows.append(f"{place} {names[at]}{TAB}{mark} {card_text(cards[at])}")
        mark = ""
    usable = "draw-seats" in ui.table.menu()
    label = ui.text("tools.sit_so" if usable else "ui.ok")
    if (yield from browse(ui, ui.text("tools.seats"), rows, "#", label)) and usable:
        ui.submit(HOST, ("draw-seats", [players[at] for at in order]))
