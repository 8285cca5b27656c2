"""A room's news: what everyone may know, and beside it what each screen may know and do."""

from typing import Any

from oya_host.coach.practice import Coach
from oya_host.web.room.calls import waiting_calls
from oya_host.web.room.news import LAPTOP, Cover, Hand, Hosting, News, Screen
from oya_host.web.room.reporter import Reporter
from oya_host.web.room.room import Room
from oya_table.data import Moves, TableView
from oya_table.plain import plain
from oya_table.roles import HOST
from oya_table.unplayable import unplayable


class Herald:
    def __init__(self, room: Room) -> None:
        self._room, self._table = room, room.table
        self._reporter = Reporter(room.table)
        self._coach = Coach(room.table)
        self._state: object = None
        self._news: News | None = None

    def work(self) -> bool:
        """A short piece of what the news still lacks. False once it lacks nothing."""
        return self._reporter.work() or (not self._room.app.scenes.failure and self._coach.work())

    def news(self) -> News | None:
        """It is made afresh only after a change. While a fault is showing, it is the last."""
        room, table, app = self._room, self._table, self._room.app
        if app.scenes.failure:
            return self._news
        room.follow_the_table()
        clock, is_held = table.clock, room.holding.is_held()
        of_table = (
            table.saves,
            clock and clock.view(),
            table.waits_for_calls(),
            self._coach.report(),
        )
        state = of_table, app.screen.typing, room.changes, is_held, self._reporter.stages
        if state != self._state:
            news = self._reporter.news(app.words.language, app.screen.typing)
            if room.practice.has_made_way():
                news = _with_an_empty_table(news)
            news.held, news.screens = is_held, self._screens(news.view)
            self._news = news
            self._state = (*state[:-1], self._reporter.stages)
        return self._news

    def _screens(self, public: TableView) -> dict[str, Screen]:
        room, roles, table = self._room, self._room.roles, self._table
        asking = [request.tag for request in room.door.requests if request.kind != "rebuy"]
        tags = [LAPTOP, roles.shared, roles.host, *roles.phones.values()]
        screens = {tag: Screen() for tag in [*tags, *asking, *room.taps.refusals] if tag}
        hosting = self._hosting()
        for tag, screen in screens.items():
            screen.is_asking, screen.refusal = tag in asking, room.taps.refusals.get(tag)
            if roles.is_host(tag):
                screen.hosting = hosting
        if room.practice.has_made_way():
            return screens
        for player, tag in roles.phones.items():
            hand = Hand(player, table.view(player), table.choices(player), "phone")
            screens[tag].hand = self._with_extras(hand, tag, hosting)
        self._share(screens[roles.shared], public, hosting)
        if report := self._coach.report():
            screens[roles.phones.get(report.player, roles.shared)].report = report
        return screens

    def _share(self, screen: Screen, public: TableView, hosting: Hosting) -> None:
        passing, table = self._room.passing, self._table
        player = passing.player()
        screen.people = {}
        if player is None or player != table.alone:
            screen.people = {person: passing.covered_choices(person) for person in passing.people()}
        if player is None:
            return
        if player == table.alone or passing.is_open(player):
            cover: Cover = "none" if player == table.alone else "open"
            hand = Hand(player, table.view(player), table.choices(player), cover)
        else:
            cover = "shut" if passing.has_secrets(player) else "none"
            view = public | {"opened": table.view(player)["opened"]}
            hand = Hand(player, view, screen.people[player], cover)
        screen.hand = self._with_extras(hand, self._room.roles.shared, hosting)

    def _with_extras(self, hand: Hand, tag: str, hosting: Hosting) -> Hand:
        room, table, player = self._room, self._table, hand.player
        is_own = hand.cover == "phone" or player == table.alone
        hand.may_hint = room.may_hint(player)
        if hand.cover != "shut":
            tap = room.taps.waiting.get(tag)
            hand.waiting = tap.choice if tap else waiting_calls(table).get(player)
            hand.hint = room.hints.get(player)
            hand.unplayable = unplayable(table.sitting, player)
        if is_own:
            hand.ahead, hand.last_cards = room.ahead.of(player), self._reporter.last_cards(player)
        view = hand.view
        is_allowed = player in view["may_rebuy"] or not view["tournament_won"]
        if "rebuy" in hosting.menu and is_allowed and not view["entries_closed"]:
            requests = room.door.requests
            has_asked = any(each.kind == "rebuy" and each.player == player for each in requests)
            hand.rebuy = "asked" if has_asked else "may-ask"
        return hand

    def _hosting(self) -> Hosting:
        room, table = self._room, self._table
        menu: Any = table.menu()
        moves: Any = dict(table.moves(HOST).items()) | {verb: {} for verb in table.pace_verbs(HOST)}
        offered: Moves = plain(moves)
        requests, roles = list(room.door.requests), room.roles
        has_tablet, is_in_the_way = roles.shared != LAPTOP, room.practice.is_in_the_way()
        return Hosting(menu, offered, requests, roles.phones, roles.host, has_tablet, is_in_the_way)


def _with_an_empty_table(news: News) -> News:
    """People who are about to join have no use for the standings of someone's practice."""
    view: TableView = {
        "version": news.view["version"],
        "waiting": {"why": "no-night", "players": [], "ways": []},
        "clock": None,
    }
    return News(view, news.language, news.typing, awaits_phones=True)
