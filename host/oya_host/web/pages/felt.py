"""The table as everyone sees it: who sits where, and what lies in front of them."""

from dataclasses import dataclass, field

from oya_engine.cards import JOKER, rank_of
from oya_engine.data import Outcome
from oya_engine.games import spec_of
from oya_engine.games.recipes.game import as_recipe
from oya_host.web.room.news import News
from oya_host.words import PageWords
from oya_table.data import TableView
from oya_table.text.wild import wild_text

_LONG_NAME, _LONGER_NAME = 9, 15  # in letters. A kanji, or a W, is as wide as two.


@dataclass
class Seat:
    player: int
    number: int
    name: str
    total: int | None
    dealer: bool
    turn: bool = False
    state: str = ""  # the key of its words
    has_checked: bool = False
    bet: int = 0
    stakes: list[int] = field(default_factory=list)  # in Three Card Poker
    drew: int | None = None
    paid: int = 0
    won: bool = False
    total_before: int | None = None  # the pots were paid
    cards: list[int] = field(default_factory=list)

    @property
    def length(self) -> str:
        width = sum(2 if letter in "MW" or letter >= "\u1100" else 1 for letter in self.name)
        return "longer" if width > _LONGER_NAME else "long" if width > _LONG_NAME else ""


def round_in(table: TableView) -> TableView:
    """The same view while a round is being played or its result is the news, or else nothing."""
    is_showing = "phase" in table and (table["in_round"] or table["outcome"]) and not table["ended"]
    return table if is_showing else {}


def is_wild(view: TableView, card: int) -> bool:
    return card < JOKER and rank_of(card) in view.get("wild", ())


def wild_words(view: TableView, words: PageWords) -> str:
    """It is empty unless a round with wild or extra cards is showing."""
    if "wild" not in view:
        return ""
    return wild_text(words, as_recipe(spec_of(view["game"])).parsed, view["wild"], view["real"])


def ran_short(view: TableView) -> bool:
    """Whether a game that deals no board has one, because the pack had too few cards left."""
    if not view.get("board") or "street" not in view:
        return False
    deals = [step for step in spec_of(view["game"]).script if not isinstance(step, str)]
    return bool(deals) and not any(deal.board for deal in deals)


def present_in(table: TableView) -> list[int]:
    """Clockwise from seat 1."""
    players = [player for player, status in enumerate(table.get("status", [])) if status != "gone"]
    return sorted(players, key=lambda player: table["seats"][player])


def total_of(table: TableView, player: int) -> int | None:
    return None if table["real_chips"] else table["totals"][player]


def shows_sheets(table: TableView) -> bool:
    """Whether the standings are what the table is looking at, in place of its seats."""
    if "game" not in table or table["in_round"]:
        return False
    is_decided = table["match_over"] or table["tournament_won"]
    just_over = [each for each in table["books"]["finished"] if each["end"] == table["round"]]
    if just_over and not table["outcome"]:
        return True
    return table["ended"] or is_decided or table["game"] == "ledger"


def seats_in(news: News) -> list[Seat]:
    table = news.view
    players = present_in(table)
    if shows_sheets(table):  # An all-in that ends a tournament is still worth watching.
        players = [player for player in players if news.stages and player in table["live"]]
    return [_seat(news, player) for player in players]


def winning_cards(outcome: Outcome | None) -> list[int]:
    """Those that play in the hands that took the main pot."""
    awards = [award for award in (outcome or {}).get("awards", []) if not award["pot"]]
    return [card for award in awards for card in award.get("value", {}).get("cards", [])]


def _seat(news: News, player: int) -> Seat:
    table = news.view
    view, outcome = round_in(table), table["outcome"]
    dealer = table["button"] if outcome else table["dealer"]
    number, name = table["seats"][player], table["labels"][player]
    seat = Seat(player, number, name, total_of(table, player), player == dealer)
    if player not in view.get("order", []):
        if table["status"][player] == "sitting-out":
            seat.state = "sitting_out"
        elif view:
            seat.state = "away"
        return seat
    if player in view.get("live", [player]):
        seat.cards = view["hands"][player]
    else:
        seat.state = "folded"
    if outcome:
        _settle(seat, outcome)
    else:
        _in_play(seat, view, news.checked)
    return seat


def _settle(seat: Seat, outcome: Outcome) -> None:
    shares = [share for award in outcome.get("awards", []) for share in award["shares"]]
    taken = [chips for player, chips in shares if player == seat.player]
    seat.paid = outcome["changes"][seat.player]
    seat.won = bool(taken) or seat.paid > 0 and not outcome.get("lowest_wins")
    seat.total_before = None if seat.total is None else seat.total - sum(taken)


def _in_play(seat: Seat, view: TableView, checked: list[int]) -> None:
    player = seat.player
    seat.turn = player == view["turn"]
    seat.bet = view["bets"][player] if "bets" in view else 0
    if "stakes" in view:
        seat.stakes = view["stakes"][player]
    if seat.state:
        return
    seat.drew = view["drawn"][player] if "drawn" in view else None
    if seat.total == 0 and "live" in view:
        seat.state = "all_in"
    seat.has_checked = view["phase"] == "bet" and player in checked and not (seat.bet or seat.turn)
