"""Who has missed the big blind, and how they have chosen to come in."""

from .seating import SEATS

_FREE_DELAY = 2  # hands by which changes of seat may put off a big blind that is not due yet


class MissedBlinds:
    def __init__(self) -> None:
        self.passed: list[int] = []  # by the big blind, or joined once it was moving
        self.delays: dict[int, int] = {}  # hands that changes of seat have put their big blind off
        self.posting: list[int] = []
        self.waiting: list[int] = []

    def owes(self, player: int) -> bool:
        """And has not chosen yet."""
        missed = player in self.passed or self.delays.get(player, 0) > _FREE_DELAY
        return missed and player not in self.posting + self.waiting

    def withdraw_choice(self, player: int) -> None:
        for players in (self.posting, self.waiting):
            if player in players:
                players.remove(player)

    def changed_place(self, player: int, before: int, after: int) -> None:
        """In the queue for the big blind, where 0 is next. Leaving that place always counts."""
        delay = after - before + _FREE_DELAY * (bool(after) - bool(before))
        self.delays[player] = self.delays.get(player, 0) + delay

    def blind_moved(self, start: int, end: int, seats: list[int]) -> None:
        """From one seat to another. Call it before `dealt_in`, which clears the big blind."""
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
