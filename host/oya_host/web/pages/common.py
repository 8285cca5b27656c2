"""The parts of a page that come from the public's view alone, in one language."""

from functools import cached_property

from oya_engine.seating import SEATS
from oya_host.web.pages.felt import (
    Seat,
    ran_short,
    round_in,
    seats_in,
    shows_sheets,
    wild_words,
    winning_cards,
)
from oya_host.web.pages.results import lines_of
from oya_host.web.pages.waiting import waiting_for
from oya_host.web.pages.wording import macros, words_in
from oya_host.web.room.news import News

_MOST_MOVES = 40  # that are listed


class Common:
    def __init__(self, news: News, trouble: str, language: str) -> None:
        self.news, self.language, self.words = news, language, words_in(language)
        self.has_stopped = trouble == "stopped"
        self._felt = macros(language, "felt.html")
        self._table, self._round = news.view, round_in(news.view)
        self._seats = seats_in(news)
        self._drawn_seats = [self._draw(seat) for seat in self._seats]
        self._middles: dict[int | None, str] = {}
        self.parts = {
            "trouble": self.words(f"tv.{trouble}") if trouble else "",
            "heading": self._felt.heading(self._table),
            "clock": self._felt.clock_bar(self._table),
            "notes": self._felt.notes(self._table),
        }

    @cached_property
    def classes(self) -> list[str]:
        classes = [f"n{len(self._seats)}"]
        if "game" in self._table or self.news.awaits_phones:
            classes.append("has-played")
        if self._round.get("outcome"):
            classes.append("settled")
        if "melds" in self._round or self._round.get("boards", [])[1:] or shows_sheets(self._table):
            classes.append("busy-middle")
        return classes

    def seats(self, reader: int | None, own_cards: list[int] | None = None) -> dict[str, str]:
        """Clockwise from the bottom, where the player who is reading sits."""
        players = [seat.player for seat in self._seats]
        first = players.index(reader) if reader in players else 0
        drawn = self._drawn_seats[first:] + self._drawn_seats[:first]
        if own_cards and reader in players:
            drawn[0] = self._draw(self._seats[first], own_cards)
        return {f"seat{at}": drawn[at] if at < len(drawn) else "" for at in range(SEATS)}

    def middle(self, reader: int | None) -> str:
        outcome = self._round.get("outcome")
        if not outcome:
            reader = None  # Only a result speaks to its reader.
        if reader not in self._middles:
            self._middles[reader] = self._felt.middle(
                self._table,
                self._round,
                self.news.stages,
                lines_of(outcome, reader) if outcome else [],
                reader,
                winning_cards(outcome),
                shows_sheets(self._table),
                bool(self._seats),
                wild_words(self._round, self.words),
                self.news.is_bomb_pot,
                ran_short(self._round),
            )
        return self._middles[reader]

    @cached_property
    def waiting(self) -> str:
        if self.news.awaits_phones:
            return self.words("tv.wait_phones")
        return waiting_for(self._table, self.words) if self._table else ""

    @cached_property
    def moves(self) -> str:
        panel = macros(self.language, "panel.html")
        return str(panel.moves(self.news.events[: -_MOST_MOVES - 1 : -1], self._table))

    @cached_property
    def standings(self) -> str:
        return str(macros(self.language, "panel.html").standings(self._table))

    def _draw(self, seat: Seat, own_cards: list[int] | None = None) -> str:
        playing = winning_cards(self._round.get("outcome"))
        cards = own_cards or seat.cards
        return str(self._felt.seat(seat, cards, self._table, playing, self.news.stages))
