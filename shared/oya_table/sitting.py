"""The open night with all that is kept around it. The table's own parts work on this.

A face may hand it to the functions that only read, such as those in `books`. It changes the night
only through `table.Table`, which checks who is asking.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from oya_engine.data import NewEntry
from oya_engine.night import Night

from .data import Files
from .seeds import Seeds
from .storage.documents import LONE_CLOCK, Documents
from .storage.journal import Journal, entry_in
from .text.keys import TextKey
from .text.words import Words, marked_names

if TYPE_CHECKING:
    from .clock import Clock


class Sitting:
    def __init__(
        self, files: Files, ticks: Callable[[], int], entropy: Callable[[int], bytes], words: Words
    ) -> None:
        self.files, self.ticks, self.words = files, ticks, words
        self.notices: list[TextKey] = []  # for the host, such as that a file was damaged
        self.documents = Documents(files, self.notices)
        self.seeds = Seeds(entropy, self.documents)
        self.live: Journal | None = None
        self.remote: list[int] = []  # players who have a screen of their own, such as a phone
        self.has_lone_clock = False
        self.storage_is_due = False  # for a look at the free space, which is slow
        self.last_stakes: tuple[object, dict[int, list[int]]] = (None, {})  # kept by `habits`
        self._clock: Clock | None = None
        self._alone: tuple[int, int | None] = (-1, None)  # at which version, and who

    @property
    def journal(self) -> Journal:
        assert self.live
        return self.live

    @property
    def night(self) -> Night:
        assert self.live
        return self.live.replay.night

    @property
    def is_open(self) -> bool:
        """Whether there is a night, and it has not been ended."""
        return self.live is not None and not self.night.ended

    @property
    def version(self) -> int:
        """It changes with every step, undo, redo and passing of the device, and never repeats."""
        return self.live.head.version if self.live else 0

    @property
    def labels(self) -> list[str]:
        night = self.night
        return marked_names(night.names, night.computers) if any(night.computers) else night.names

    def since(self, ticks: int) -> int:
        """Milliseconds, by a count that wraps."""
        return (self.ticks() - ticks) & 0x3FFFFFFF

    def record(self, *entries: NewEntry) -> None:
        """Save one step, which one undo takes back."""
        self.journal.add(*entries)

    @property
    def timer(self) -> Clock:
        """What keeps the time for any clock, whether or not one is set just now."""
        if self._clock is None:
            from .clock import Clock

            self._clock = Clock(self.documents, self.ticks)
        return self._clock

    @property
    def clock(self) -> Clock | None:
        """The open night's, or with no night open, one that runs alone."""
        if self.is_open and self.night.clock:
            self.timer.follow_night(self.journal.head.night, self.night)
        elif self.has_lone_clock and not self.is_open:
            self.timer.follow_lone_clock(LONE_CLOCK)
        else:
            if self._clock:
                self._clock.follow_nothing()
            return None
        return self._clock

    def drop_lone_clock(self) -> None:
        if self.has_lone_clock:
            self.documents.remove(LONE_CLOCK)
            self.has_lone_clock = False

    @property
    def alone(self) -> int | None:
        """The one person at a table of computers, who has nobody to hide their cards from."""
        night = self.night
        if not (any(night.computers) and night.suits_computers) or self.remote:
            return None
        if self._alone[0] != self.version:
            self._alone = self.version, self._only_person()
        return self._alone[1]

    def _only_person(self) -> int | None:
        night = self.night
        people = [player for player in night.seating.present() if not night.computers[player]]
        if len(people) != 1:
            return None
        if night.round and night.in_round:
            # If the others left during this round, one of them may still be holding the device.
            others_left = any(
                entry_in(step, "computer", "leave") for step in self.journal.steps[1:]
            )
            came_since_the_deal = people[0] >= len(night.round.hands)
            if others_left or came_since_the_deal:
                return None
        return people[0]

    @property
    def is_bots_turn(self) -> bool:
        turn = self.night.round.turn if self.night.round else None
        return turn is not None and self.night.computers[turn] > 0 and self.holder is None

    @property
    def holder(self) -> int | None:
        """Who keeps the device after their exchange, to see their new cards."""
        player, night = self.journal.head.secrecy.holder, self.night
        if player is None or night.computers[player] or player == self.alone:
            return None
        if player in self.remote or not night.in_round:
            return None
        return player if player in night.view().get("live", ()) else None

    def has_looked(self, player: int) -> bool:
        """In this round, or before its deal was undone."""
        secrecy = self.journal.head.secrecy
        if player in self.remote and secrecy.retraced:  # Their screen had the cards by then.
            return True
        return player == self.alone or secrecy.looked_this_round(player, len(self.journal.steps))

    def buy_in(self) -> int:
        """What a newcomer or a rebuy usually gets; 0 if the night has had no chips."""
        ledger = self.night.ledger
        if ledger.buy_in or not any(ledger.bought):
            return ledger.buy_in
        return min(chips for chips in ledger.bought if chips)

    def settles_real_chips(self) -> bool:
        """Whether real stacks decide who pays whom. Where Oya only deals, that is asked for."""
        night = self.night
        asked = not night.spec.rules_path or night.money.sign or night.ledger.miscount
        return bool(night.real_chips and asked and not night.tournament)

    def awaits_count(self) -> bool:
        ledger = self.night.ledger
        return self.settles_real_chips() and bool(any(ledger.chips) or ledger.miscount)

    def entries_closed_after(self) -> int:
        """The level after which the tournament took its last entry; 0 while it takes them."""
        tournament, clock = self.night.tournament, self.clock
        last_level = tournament.terms.last_level if tournament else 0
        level = clock.level if clock else self.night.level
        return last_level if level > last_level else 0
