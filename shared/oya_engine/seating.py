"""Who sits where, and whose deal and blinds come next.

The button and blinds are remembered as seats, so they go on round the table whoever comes or goes.
"""

from .refusal import require

SEATS = 10
PLAYING, SITTING_OUT, GONE = 0, 1, 2
# A round's positions are a list of these three seats. Without blinds, it has only the first.
BUTTON, SMALL_BLIND, BIG_BLIND = 0, 1, 2


class Seating:
    def __init__(self) -> None:
        self.seats: list[int] = []  # by player, from 1 clockwise; those gone keep their last
        self.status: list[int] = []
        self.next_dealer: int | None = None  # who has earned or been given the next deal
        self.last: list[int] = []  # the positions of the last round
        self.now: list[int] = []  # the positions of the round in play
        self.paused_blinds: list[int] = []  # those kept while a mix plays games without blinds

    def present(self) -> list[int]:
        """Everyone who has not left, clockwise from seat 1."""
        players = [player for player, status in enumerate(self.status) if status != GONE]
        return self.from_left_of(SEATS, players)

    def from_left_of(self, seat: int, players: list[int], step: int = 1) -> list[int]:
        """These players in turn, from the one after `seat`. A `step` of -1 goes to the right."""

        def distance(player: int) -> int:
            # Someone who has left can share a seat, so the player's number breaks the tie.
            return (((self.seats[player] - seat) * step - 1) % SEATS) * 64 + player

        return sorted(players, key=distance)

    def occupant(self, seat: int) -> int | None:
        for player, status in enumerate(self.status):
            if status != GONE and self.seats[player] == seat:
                return player
        return None

    def owner(self, button: int, able: list[int]) -> int:
        """Who sits at the button; if nobody does, the last player before it."""
        owner = self.occupant(button)
        return self.from_left_of(button, able)[-1] if owner is None else owner

    def make_room(self, seat: int) -> int:
        """Free a seat by moving its neighbours along. Seat 0 means the one after the last taken."""
        taken = [self.seats[player] for player in self.present()]
        require(len(taken) < SEATS, "table-full", SEATS)
        require(0 <= seat <= SEATS, "no-such-seat", SEATS)
        if not seat:
            seat = max(taken + [0]) % SEATS + 1
            while seat in taken:
                seat = seat % SEATS + 1
        moved, at = [], seat
        while at in taken:
            moved.append(at)
            at = at % SEATS + 1
        for seats in (self.seats, self.last, self.now, self.paused_blinds):
            seats[:] = [old % SEATS + 1 if old in moved else old for old in seats]
        return seat

    def move(self, player: int, seat: int) -> None:
        """Whoever is there takes the mover's seat."""
        require(1 <= seat <= SEATS, "no-such-seat", SEATS)
        other = self.occupant(seat)
        if other is not None:
            self.seats[other] = self.seats[player]
        self.seats[player] = seat

    def pause_blinds(self) -> None:
        """Remember where the blinds stopped, if they have been posted at all."""
        if len(self.last) == 3:
            self.paused_blinds = list(self.last)

    def resume_blinds(self) -> None:
        """The button follows the blinds, whoever would have dealt next in the other game."""
        if self.paused_blinds:
            self.last, self.paused_blinds, self.next_dealer = self.paused_blinds, [], None

    def next_positions(self, able: list[int], blinds: bool, step: int) -> list[int]:
        """The next button's seat, and with `blinds` the small and big blind's."""

        def beyond(seat: int, step: int = 1) -> int:
            return self.seats[self.from_left_of(seat, able, step)[0]]

        if blinds and self.next_dealer is None and len(self.last) == 3:
            # The button goes where the small blind was, and that goes where the big blind was.
            button, small = self.last[SMALL_BLIND], self.last[BIG_BLIND]
            big = beyond(small)
            if len(able) == 2:
                return [beyond(big), beyond(big), big]
            if (button - small) % SEATS <= (big - small) % SEATS:
                button = beyond(small, -1)
            return [button, small, big]
        if self.next_dealer is not None:
            button = beyond(self.seats[self.next_dealer] - step, step)
        else:
            button = beyond(self.last[BUTTON], step) if self.last else beyond(1, -1)
        if not blinds:
            return [button]
        small = button if len(able) == 2 else beyond(button)
        return [button, small, beyond(small)]
