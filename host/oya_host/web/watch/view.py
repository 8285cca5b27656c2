"""The public's view, as the HTML that the TV and the phones both show."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import jinja2

from oya_host.web.phones.invitation import Invitation
from oya_host.web.watch.news import News
from oya_host.words import templates
from oya_table.data import TableView


@dataclass
class Seat:
    number: int
    name: str
    total: int | None
    dealer: bool
    turn: bool = False
    state: str = ""  # the key of its words
    bet: int = 0
    drew: int | None = None
    paid: int = 0
    cards: list[int] = field(default_factory=list)


def view_of(
    news: News | None, trouble: str = "", invitation: Invitation | None = None, language: str = ""
) -> dict[str, str]:
    """With `trouble`, the last table known stays in sight under a warning."""
    table: TableView = news.view if news else {}
    page = templates_in(language or news and news.language or "en")
    words: Any = page.globals["words"]
    return {
        "language": words.tag,
        "table": page.get_template("table.html").render(
            invitation=invitation,
            table=table,
            view=round_in(table),
            names=table.get("labels", []),
            seats=[_seat(table, player) for player in present_in(table)],
        ),
        "trouble": words(f"tv.{trouble}") if trouble else "",
        "stopped": words("tv.stopped"),
    }


def round_in(table: TableView) -> TableView:
    """The same view while a round is being played or its result is the news, or else nothing."""
    is_showing = "phase" in table and (table["in_round"] or table["outcome"]) and not table["ended"]
    return table if is_showing else {}


def present_in(table: TableView) -> list[int]:
    """Clockwise from seat 1."""
    players = [player for player, status in enumerate(table.get("status", [])) if status != "gone"]
    return sorted(players, key=lambda player: table["seats"][player])


def total_of(table: TableView, player: int) -> int | None:
    return None if table["real_chips"] else table["totals"][player]


def _seat(table: TableView, player: int) -> Seat:
    view, outcome = round_in(table), table["outcome"]
    dealer = table["button"] if outcome else table["dealer"]
    number, name = table["seats"][player], table["labels"][player]
    seat = Seat(number, name, total_of(table, player), player == dealer)
    if not view:
        return seat
    if player not in view["order"]:
        seat.state = "away"
        return seat
    if player not in view.get("live", [player]):
        seat.state = "folded"
    else:
        seat.cards = view["hands"][player]
    if outcome:
        seat.paid = outcome["changes"][player]
        return seat
    seat.turn = player == view["turn"]
    seat.bet = view["bets"][player] if "bets" in view else 0
    if not seat.state:
        seat.drew = view["drawn"][player] if "drawn" in view else None
        seat.state = "all_in" if seat.total == 0 and "live" in view else ""
    return seat


@cache
def templates_in(language: str) -> jinja2.Environment:
    return templates("oya_host.web", "templates", language)
