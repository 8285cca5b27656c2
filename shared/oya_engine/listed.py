"""Rounds whose cards a record lists, and which may list too few or the wrong ones.

The device never plays one, so this is not installed on it.
"""

from typing import Any

from .cards import UNKNOWN
from .data import Entry, Event, Verb
from .deck import BOARD, SECOND_BOARD, Deck
from .refusal import Refused, require
from .round import Round


class Listed(Deck):
    """Deals from a list for each player, and then one for the board and any second board.

    A player whose list is None holds unknown cards.
    """

    def __init__(self, pack: list[int], lists: list[list[int] | None], players: int) -> None:
        require(len(lists) - players in (1, 2), "players")
        super().__init__(pack)
        self.source, self.available = (list(pack), lists), list(pack)
        self.real = all(cards is None for cards in lists[:players])
        first, second = (lists + [None])[players : players + 2]
        lists = lists[:players] + [second, first]
        self.lists = [None if cards is None else list(cards) for cards in lists]
        for board in (BOARD, SECOND_BOARD):
            if not self.real and lists[board] is None:
                self.lists[board] = []
        self.short = False  # whether a card has been due that is not listed

    def refill(self, cards: list[int]) -> None:
        super().refill(cards)
        self.available = list(range(UNKNOWN)) if UNKNOWN in cards else list(cards)

    def _next(self, to: int) -> int:
        self.stock.pop()
        cards = self.lists[to]
        if not cards:
            self.short = self.short or cards is not None
            return UNKNOWN
        card = cards.pop(0)
        if card != UNKNOWN:
            require(card in self.available, "not-in-stock", card)
            self.available.remove(card)
        return card


_MOST_KEPT = 20
_LISTED: dict[Any, type[Round]] = {}  # A new class for every round would slow a long replay.


def listed(rules: Any) -> type[Round]:
    """The same rules, which wait for a missing card and take back a move that misdeals."""
    if rules not in _LISTED:
        if len(_LISTED) > _MOST_KEPT:  # A recipe may put new rules together for every round.
            _LISTED.clear()
        _LISTED[rules] = _listing(rules)
    return _LISTED[rules]


def _listing(rules: Any) -> type[Round]:
    class ListedRound(rules):  # type: ignore[misc]
        def open(self) -> None:
            self.entries: list[Entry] = []
            rules.open(self)
            self._await_cards()

        def verbs(self, player: int | None) -> list[Verb]:
            return [] if self.phase == "card" else rules.verbs(self, player)

        def act(self, entry: Entry, events: list[Event] | None = None) -> None:
            require(self.phase != "card", "card-wanted")
            dealt = self.deck.dealt
            try:
                rules.act(self, entry, events)
            except Refused:
                if self.deck.dealt != dealt:
                    self._start_again()
                raise
            self._await_cards()
            self.entries.append(entry)

        def _await_cards(self) -> None:
            if self.deck.short and self.turn is not None:
                self.wait("card")

        def _start_again(self) -> None:
            pack, lists = self.deck.source
            table = self.spec, self.settings, self.order, self.opening, self.carry
            again = ListedRound(*table, Listed(list(pack), lists, len(self.opening)))
            again.blinds, again.posters, again.absent = self.blinds, self.posters, self.absent
            again.open()
            for entry in self.entries:
                again.act(entry)
            for name in list(self.__dict__):
                delattr(self, name)
            for name, value in again.__dict__.items():
                setattr(self, name, value)

    return ListedRound
