"""A night as the table saw it: no seeds, and `??` for each card that was never shown."""

from collections.abc import Iterable, Iterator

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.deck import BOARD, SECOND_BOARD
from oya_engine.games.poker.showdown import Showdown
from oya_engine.night import Night
from oya_engine.round import Round
from oya_host.formats.record.heading import Source


def public(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Entries that replay to the same totals. One round at a time is held back."""
    night = Night()
    watch: _Watch | None = None
    for entry in entries:
        night.apply(entry)
        if entry[0] == "round" and night.round and entry[2]:
            watch = _Watch(night.round, entry[1], entry[2])
        elif watch:
            watch.note(entry)
        elif entry[0] == "bounty" and night.round and UNKNOWN not in night.round.hands[entry[1]]:
            yield ("bounty", entry[1], list(night.round.hands[entry[1]]))  # It shows the hand.
        else:
            yield entry
        if watch and not night.in_round:
            yield from watch.entries()
            watch = None
    if watch:
        yield from watch.entries()


class _Watch:
    """One round's entries, and which of its cards the table has seen."""

    def __init__(self, round_: Round, revision: int, source: Source) -> None:
        self.round, self.revision, self.source = round_, revision, source
        self.held: list[Entry] = []
        turned_up = round_.turned_up()[BOARD]
        self.dealt = [list(cards) for cards in [*round_.hands, round_.second_board, turned_up]]
        self.seen: list[set[int]] = [set() for _ in self.dealt]  # places in `dealt`
        self._deal = round_.deck.deal
        round_.deck.deal = self._noted_deal  # type: ignore[method-assign]
        self._show_hands_as_seen()

    def _noted_deal(self, to: int) -> int:
        """Stands in for the deck's own, to learn who is dealt what."""
        self.dealt[to].append(self._deal(to))
        return self.dealt[to][-1]

    def note(self, entry: Entry) -> None:
        if self.round.spec.recipe:
            self.held.append(self.round.public_entry(entry))
            self._show_hands_as_seen()
            return
        self.held.append(entry)
        if entry[0] in ("meld", "claim", "layoff", "discard"):
            self._show(entry[1], [entry[2]] if isinstance(entry[2], int) else entry[2])

    def _show(self, player: int, cards: list[int]) -> None:
        """A refilled stock can deal a card again, so only its latest deal is meant."""
        places = {card: at for at, card in enumerate(self.dealt[player])}
        self.seen[player].update(places[card] for card in cards if card in places)

    def _show_hands_as_seen(self) -> None:
        """A recipe needs this after every move, because an up card may be thrown away."""
        for player in self.round.order:
            self._show(player, self.round.seen(player))

    def entries(self) -> list[Entry]:
        self._show_hands_as_seen()
        boards = [BOARD, SECOND_BOARD] if self.dealt[SECOND_BOARD] else [BOARD]
        for board in boards:
            self.seen[board].update(range(len(self.dealt[board])))
        owners = [*range(len(self.round.hands)), *boards]
        lists = [self._list(owner) for owner in owners]
        entries: list[Entry] = [("round", self.revision, lists)]
        for entry in self.held:
            entries.append(entry if self.round.spec.recipe else self.round.public_entry(entry))
            if entries[-1][0] != entry[0] and (cards := lists[entry[1]]):
                cards.append(UNKNOWN)  # The table believed that a feint drew a card.
        if (
            isinstance(self.round, Showdown) and self.round.unseen
        ):  # End it as the table saw it end.
            entries += [("shows", p, list(self.round.hands[p])) for p in self.round.shown]
            entries += [("muck", player) for player in self.round.unseen]
        return entries

    def _list(self, owner: int) -> list[int] | None:
        seen = self.seen[owner]
        cards = [card if at in seen else UNKNOWN for at, card in enumerate(self.dealt[owner])]
        if isinstance(self.source, list):
            first, second = [*self.source, None][len(self.round.hands) :][:2]
            given = {BOARD: first, SECOND_BOARD: second}.get(owner, self.source[owner])
            return None if given is None else cards[: len(given)]
        return cards if owner in (BOARD, SECOND_BOARD, *self.round.order) else None
