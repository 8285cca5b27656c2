"""Who has missed the big blind, and how they have chosen to come in."""

from .seating import SEATS

# Changes of seat may put off a big blind that is not due yet by this many hands, at no cost.
_FREE_DELAY = 2


class MissedBlinds:
    def __init__(self) -> None:
        self.passed: list[int] = []  # who was away when the big blind passed, or joined late
        self.delays: dict[int, int] = {}  # by how many hands changes of seat have put off each
        self.posting: list[int] = []
        self.waiting: list[int] = []

    def owes(self, player: int) -> bool:
        """Whether they have missed a big blind, and have yet to choose to post or to wait."""
        missed = player in self.passed or self.delays.get(player, 0) > _FREE_DELAY
        return missed and player not in self.posting + self.waiting

    def withdraw_choice(self, player: int) -> None:
        for players in (self.posting, self.waiting):
            if player in players:
                players.remove(player)

    def changed_place(self, player: int, before: int, after: int) -> None:
        """Note a move within the queue for the big blind, in which place 0 is the next to post."""
        delay = after - before
        if before == 0 and after > 0:  # Dodging a blind that is due is never free.
            delay += _FREE_DELAY
        elif before > 0 and after == 0:
            delay -= _FREE_DELAY
        self.delays[player] = self.delays.get(player, 0) + delay

    def blind_moved(self, start: int, end: int, seats: list[int]) -> None:
        """Mark everyone whom the big blind reached or passed between these two seats.

        Call `dealt_in` afterwards, which clears the mark of those who play the hand.
        """
        for player, seat in enumerate(seats):
            if 0 < (seat - start) % SEATS <= (end - start) % SEATS and player not in self.passed:
                self.passed.append(player)

    def dealt_in(self, players: list[int], big_blind: int | None) -> None:
        self.passed = [player for player in self.passed if player not in players]
        self.waiting = [player for player in self.waiting if player not in players]
        self.delays = {
            player: hands
            for player, hands in self.delays.items()
            if hands > 0 and player != big_blind and (hands <= _FREE_DELAY or player not in players)
        }
        self.posting = []
