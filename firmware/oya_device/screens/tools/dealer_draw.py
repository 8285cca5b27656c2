"""Drawing cards for the first deal, and for seats."""

from oya_device.app import App
from oya_device.ui.cards import card_text
from oya_device.ui.dialogs import browse, labels, number, until
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import BIG, SMALL, TAB, TIMEOUT, Flow, Screen
from oya_engine.data import NewEntry
from oya_engine.first_dealer import draw_for_dealer, turned_up
from oya_engine.refusal import require

_CARD_MS = 400


def run(app: App) -> Flow[None]:
    night, able = app.night, app.night.able()
    require(len(able) > 1, "too-few")
    rule = night.spec.first_dealer or "high"
    title = SMALL + app.text_in("tools", "rule_" + rule)
    if night.settings.get("cards") == "real":
        how = app.text("tools.each_draws" if rule == "high" else "tools.turn_up")
        choice = yield from pick_seat(app, [title, SMALL + how, app.text("tools.who_deals")], able)
        if isinstance(choice, int):
            app.table.record(("dealer", choice))
        return
    # By the coming round's seed, and saved before it is shown, so that no undo draws again.
    round_number = app.journal.head.night, night.rounds + 1
    seed = app.seeds.seed_for(*round_number)
    app.seeds.keep(round_number[0], round_number[1], seed)
    turns = draw_for_dealer(night, seed)
    dealer = turns[-1][0]
    app.table.record(("dealer", dealer))

    def rows(player: int, card: int) -> list[str]:
        return [title, "", BIG + night.names[player] + TAB + card_text(card)]

    for turn in turns[:-1]:
        if (yield Screen(rows(*turn), labels(app.text("ui.next")), False, _CARD_MS)) != TIMEOUT:
            break
    last = rows(*turns[-1]) + [app.text("ui.dealer", night.names[dealer])]
    yield from until("*#", last, labels(app.text("ui.ok")))


def seats(app: App) -> Flow[None]:
    """A card each: the highest deals, and the rest sit to their left in order."""
    night = app.night if app.live and not app.night.ended else None
    players = night.seating.present() if night else []
    if night and players[1:]:
        names = [night.names[player] for player in players]
        places = [night.seating.seats[player] for player in players]
    else:
        night = None
        count = yield from number(app, app.text("tools.players"), 2, 10, 4)
        if not count:
            return
        places = list(range(1, count + 1))
        names = [app.text("tools.player", place) for place in places]
    cards = turned_up("", len(names), app.seeds.fresh())
    order = [cards.index(card) for card in sorted(cards, reverse=True)]
    rows, mark = [], app.text("tools.deals")
    for place, at in zip(places, order):
        rows.append(f"{place} {names[at]}{TAB}{mark} {card_text(cards[at])}")
        mark = ""
    usable = night and not night.in_round
    label = app.text("tools.sit_so" if usable else "ui.ok")
    if (yield from browse(app, app.text("tools.seats"), rows, "#", label)) and usable:
        moves: list[NewEntry] = [("seat", players[at], place) for place, at in zip(places, order)]
        app.table.record(("dealer", players[order[0]]), *moves)
