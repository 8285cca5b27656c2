"""People come and go. What is asked during a round takes effect at the next."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Item
from oya_device.screens.loader import visit
from oya_device.screens.menu import run_items
from oya_device.text.keys import TextKey
from oya_device.text.money import money_text
from oya_device.ui.dialogs import choose, labels, notice, number, until, wrap
from oya_device.ui.picking import pick_place, pick_player
from oya_device.ui.screen import Flow, detached
from oya_device.ui.seats import numbered
from oya_device.ui.wizard import questions
from oya_engine.accounts.standings import stacks, standings
from oya_engine.data import NewEntry, Verb
from oya_engine.games import MOST_CHIPS
from oya_engine.seating import GONE, SEATS

from .menus import away, playing


def _who(app: App, question: TextKey, players: list[int] | None = None) -> Flow[int | None]:
    players = app.night.seating.present() if players is None else players
    return pick_player(app, app.text(question), players)


def _seat(app: App, question: str, label: str = "") -> Flow[int | None]:
    night, names = app.night, ["-"] * SEATS
    for player in night.seating.present():
        names[night.seating.seats[player] - 1] = night.names[player]
    return pick_place(app, question, names, label)


def _chips(app: App, name: str, least: int) -> Flow[int | None]:
    usual, price = app.table.buy_in() or app.night.spec.chips, app.night.entry_price
    hint = f"{app.text('books.term_0')} {app.night.money[0]}{price}" if price else ""
    return number(app, app.text("people.chips", name), least, MOST_CHIPS, usual, "", hint)


def _name(app: App, taken: list[str], usual: str) -> Flow[str | None]:
    return visit(app, lambda app: screens.setup.names.choose_name(app, taken, usual))


def _add(app: App, entry: NewEntry) -> Flow[bool]:
    in_round = app.night.in_round
    app.table.record(entry)
    if in_round:
        yield from notice(app, app.text("people.next_round"))
    return True


def rebuy(app: App, player: int | None = None) -> Flow[bool]:
    app.table.check_entries_open()
    entry = yield from ask_rebuy(app, player)
    return bool(entry and (yield from _add(app, entry)))


def ask_rebuy(app: App, player: int | None = None) -> Flow[Any]:
    answers = yield from questions(
        lambda: _who(app, "people.who_buys") if player is None else None,
        lambda who: _chips(app, app.night.names[player or who], 1),
    )
    return answers and ("rebuy", player or answers[0], answers[1])


def join(app: App) -> Flow[bool]:
    app.table.check_entries_open()
    night = app.night
    taken = [night.names[player] for player in night.seating.present()]
    known = [name.lower() for name in night.names]

    def is_new(name: str) -> bool:
        return name.lower() not in known

    asks_chips = night.counts_chips or app.table.settles_real_chips()
    where, last = app.text("people.where"), app.text("people.last_seat")
    answers = yield from questions(
        lambda: _name(app, taken, numbered(known)),
        lambda name: _seat(app, where, last) if is_new(name) else None,
        lambda name, _: _chips(app, name, 0) if is_new(name) and asks_chips else None,
    )
    if not answers:
        return False
    name, place, chips = answers
    if not is_new(name):
        return (yield from _add(app, return_of(app, known.index(name.lower()))))
    chips = chips if asks_chips else app.table.buy_in()
    return (yield from _add(app, ("join", name, place, chips)))


def sit_out(app: App) -> Flow[bool]:
    return _go(app, "sit-out", "people.who_sits", playing(app))


def leave(app: App) -> Flow[bool]:
    return _go(app, "leave", "people.who_leaves", None)


def _go(app: App, verb: Verb, question: TextKey, players: list[int] | None) -> Flow[bool]:
    night = app.night

    def fold(player: int) -> Flow[int | None] | None:
        """Whoever leaves a tournament is out at once, and is not asked."""
        if night.tournament and verb == "leave" or app.table.offer(player, "drop") is None:
            return None
        items = [app.text("people.play_on"), app.text("people.fold_now")]
        return choose(app, app.text("people.from_next"), items, 0)

    answers = yield from questions(lambda: _who(app, question, players), fold)
    if not answers:
        return False
    player, folds = answers
    if app.table.offer(player, "drop") is not None:
        entries: list[NewEntry] = [(verb, player), ("drop", player)]
        app.table.record(*entries[: 2 if folds or not fold(player) else 1])
        return True
    cashes_out = verb == "leave" and night.counts_chips and not night.tournament
    if verb == "leave" and app.table.awaits_count() and not night.in_round:
        counted = yield from screens.books.counting.ask_stack(app, player)
        if counted is None:
            return False
        app.table.record(("leave", player), ("count", player, counted))
        cashes_out = True
    else:
        yield from _add(app, (verb, player))
    if cashes_out and not night.in_round:
        name, chips = night.names[player], stacks(night)[player]
        yield from notice(app, app.text("people.left", name, chips, _net_text(app, player)))
    return True


def _net_text(app: App, player: int) -> str:
    now = standings(app.night)
    net = [row[-1] for row in now["accounts"] or now["cash"] if row[1] == player]
    return money_text(sum(net), now["currency"], "+")


def back(app: App) -> Flow[bool]:
    player = yield from _who(app, "people.who_is_back", away(app))
    return player is not None and (yield from _add(app, return_of(app, player)))


def return_of(app: App, player: int) -> NewEntry:
    """To their own chips, unless the table has had fresh stacks without them."""
    night = app.night
    renewed = night.seating.status[player] == GONE and player in night.ledger.missed_reset
    return ("back", player, app.table.buy_in()) if renewed else ("back", player)


def seat(app: App) -> Flow[bool]:
    answers = yield from questions(
        lambda: _who(app, "people.who_moves"),
        lambda player: _seat(app, app.text("people.to_seat", app.night.names[player])),
    )
    return bool(answers and (yield from _add(app, ("seat", answers[0], answers[1]))))


def rename(app: App) -> Flow[bool]:
    names = app.night.names
    answers = yield from questions(
        lambda: _who(app, "people.who_renames"),
        lambda player: _name(app, names[:player] + names[player + 1 :], names[player]),
    )
    if answers and answers[1] != names[answers[0]]:
        if tag := app.table.phone_seats().get(answers[0]):
            app.table.seat_phone(answers[0], tag, answers[1])
        app.table.record(("rename", answers[0], answers[1]))
    return bool(answers)


def before_deal(app: App) -> Flow[bool]:
    """Offer a way on when someone has just bust, or too few or many can play. True to deal."""
    night = app.night
    able = night.able()
    broke = [player for player in playing(app) if player not in able]
    change: Item = ("menu.game", lambda app: screens.night.change.game(app), True)
    leaving: Item = ("menu.leave", leave, not night.may_sit_out)
    if app.table.wrongly_sitting_out():
        ways: list[Item] = [("menu.back", back, True), change, leaving]
        yield from run_items(app, app.text("people.no_sitting_out"), ways, 0)
        return False
    if len(able) > night.spec.most:
        title = app.text("people.too_many", night.spec.most)
        ways = [("menu.sit_out", sit_out, night.may_sit_out), change, leaving]
        yield from run_items(app, title, ways, 0 if night.may_sit_out else 1)
        return False
    if len(able) < 2:
        places = visit(app, lambda app: screens.night.standings.last_places(app))
        if night.tournament_won and not (yield from places):
            return False
        items: list[Item] = [
            ("menu.rebuy", rebuy, broke),
            ("menu.join", join, len(night.seating.present()) < SEATS),
            ("menu.back", back, away(app)),
            ("menu.end", lambda app: screens.night.nights.end(app), True),
            ("menu.stacks", lambda app: screens.night.change.stacks(app), night.counts_chips),
        ]
        yield from run_items(app, app.text("people.too_few"), items)
        return False
    for player in broke:
        if night.ledger.knocked_out[player][:1] == [night.rounds] and not night.computers[player]:
            rebuys = app.text("people.rebuy_key") * (not app.table.closed_after())
            told = app.text("people.bust" if rebuys else "people.out", night.names[player])
            keys = labels(app.text("ui.back"), rebuys, app.text("ui.deal"))
            key = yield from until("*#" + "A" * bool(rebuys), [""] + wrap(app, told), keys)
            if key == "A":
                yield from detached(rebuy(app, player))
            if key != "#":
                return False
    return True
